package model

import (
	"boardwalk/model/internal/action"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/screen"
)

// workspace is all that the user has open. While a deck from the course runs in its place, its screens are hidden,
// so their searches wait.
type workspace struct {
	puzzles   []*screen.Puzzle
	current   int
	mode      place.Mode
	projector bool
	history   history
	lecture   *lecture
	cue       cue
}

// enterDeck sets the user's workspace aside, and presents a built-in deck on puzzles of its own.
func (a *app) enterDeck(name string) {
	a.leaveDeck()
	a.window.Close()
	a.player().Pause()
	if own := a.lecture; own != nil {
		own.next.drop()
		own.reading.Drop()
	}
	a.setAside = &workspace{
		puzzles: a.puzzles, current: a.current, mode: a.mode, projector: a.projector,
		history: a.history, lecture: a.lecture, cue: a.cue,
	}
	a.puzzles = a.usualPuzzles()
	a.showPlain(0, place.Solve)        // a page of text too has a screen behind it
	a.history = history{undoing: true} // what came before is not the deck's to undo
	a.present(a.builtInDeck(name), a.course.decks[name], a.course.leftAt[name])
}

// leaveDeck brings back the workspace that was set aside, if there is one.
func (a *app) leaveDeck() {
	own := a.setAside
	if own == nil {
		return
	}
	l := a.lecture
	a.course.leftAt[l.source.Name] = a.cue.scene
	if a.cue.scene == len(l.deck.Scenes)-1 {
		delete(a.course.leftAt, l.source.Name)
	}
	l.next.drop()
	a.player().Pause()
	for _, p := range a.puzzles {
		p.Reset()
	}
	a.setAside = nil
	a.puzzles = own.puzzles
	a.current = own.current
	a.mode = own.mode
	a.projector = own.projector
	a.history = own.history
	a.history.undoing = true // coming back is no change to undo
	a.lecture = own.lecture
	a.cue = own.cue
	a.sync()
	if a.lecture != nil && !a.lecture.source.BuiltIn {
		a.rereadDeck() // it may have been edited meanwhile
	}
}

// backToCourse leaves the deck for the course's list, behind which the user's own screen stands again.
func (a *app) backToCourse() {
	a.leaveDeck()
	a.offerCourse()
}

// finishDeck goes on from the last scene to what follows the deck in the course.
func (a *app) finishDeck() {
	name := a.lecture.source.Name
	a.leaveDeck()
	for i, u := range a.course.units() {
		if u.deck == name {
			a.course.current = i
		}
	}
	a.openNextUnit()
}

// leaveDeckKey gives way to any other use of esc, such as to stop a search or a quiz that is not the scene's own.
func (a *app) leaveDeckKey() action.Action {
	sceneVotes := a.scene().Place.Predict.On && !a.away()
	free := !a.stoppable() && (a.runningQuiz() == nil || sceneVotes)
	return action.On("esc", "leave deck", "leave the deck", a.backToCourse).When(a.setAside != nil && free)
}
