package model

import (
	"context"
	"fmt"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/deck"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/runner"
	"boardwalk/solver/text"
	"boardwalk/views"
)

// lecture is a deck that is being given.
type lecture struct {
	source    deck.Source
	deck      deck.Deck
	projector bool         // the lecturer's choice, which holds for every scene
	arrows    bool         // the clicker sends arrows
	textWork  runner.Scope // in front on a page of text, so that the screens wait
	next      nextScene
	reading   runner.Job
}

// cue is where the user is in the deck.
type cue struct {
	scene   int
	part    int    // of a text that is too long to show at once
	subject string // of the scene's place; with any other, the user has left the scene
	onText  bool
	left    *place.Place // where the scene stood when the user left it; may be nil
}

// present opens a deck on one of its scenes.
func (a *app) present(source deck.Source, d deck.Deck, scene int) {
	textWork, _ := a.work.Child() // it ends with the app
	a.lecture = &lecture{source: source, deck: d, projector: a.projector, arrows: a.started.Arrows, textWork: textWork}
	if !source.BuiltIn {
		a.keepIn = source.Name
	}
	a.openScene(scene)
	if fatal, ok := d.Fatal(); ok {
		a.window.Notice = text.Sentence(fatal.Error())
	}
}

func (a *app) scene() deck.Scene { return a.lecture.deck.Scenes[a.cue.scene] }

// away reports whether the lecturer has followed a question to another screen.
func (a *app) away() bool {
	return a.lecture != nil && !a.cue.onText && a.place().Subject() != a.cue.subject
}

func (a *app) openScene(index int) { a.enterScene(index, a.lecture.deck.Scenes[index]) }

// returnToScene goes back to the step at which the scene was left. From within the scene, it starts over.
func (a *app) returnToScene() {
	was := a.cue
	scene := a.scene()
	if !a.away() || was.left == nil {
		a.enterScene(was.scene, scene)
		return
	}
	left := *was.left
	left.Projector = scene.Place.Projector // the lecturer may have pressed z since
	scene.Place = left
	a.enterScene(was.scene, scene)
	a.cue.part = was.part
}

func (a *app) enterScene(index int, scene deck.Scene) {
	l := a.lecture
	ready := l.next.take(index)
	a.projector = l.projector || scene.Place.Projector
	if !scene.Live() {
		a.player().Pause()
		a.cue = cue{scene: index, onText: true}
		a.sync()
		return
	}
	if ready == nil {
		ready = a.puzzleAt(scene.Place)
	}
	a.showPlain(a.install(ready), scene.Place.Mode)
	a.cue = cue{scene: index, subject: a.place().Subject()}
}

// lectureKeys come before the screen's own.
func (a *app) lectureKeys() []action.Action {
	if a.lecture == nil {
		return nil
	}
	forward := "pgdown"
	if a.cue.onText {
		forward = "pgdown space enter"
	}
	return []action.Action{
		action.On("0 f5", "back to the scene", "back to the scene, or its start", a.returnToScene).
			Labelled("0").HiddenUnless(a.away()),
		action.On(forward, "next", "on through the deck", a.clickForward).Labelled("pgdn"),
		action.On("pgup", "", "back through the deck", a.clickBack).Labelled("pgup"),
		action.On("j", "scenes", "jump to a scene", a.offerScenes),
		a.leaveDeckKey(),
	}
}

func (a *app) offerScenes() {
	a.window.Offer("Scenes", a.cue.scene, func() []dialog.Choice {
		scenes := a.lecture.deck.Scenes
		choices := make([]dialog.Choice, len(scenes))
		digits := len(fmt.Sprint(len(scenes)))
		for i, scene := range scenes {
			name := fmt.Sprintf("%*d  %s", digits, i+1, scene.Title)
			choices[i] = dialog.Choose(name, aboutScene(scene), func() { a.openScene(i) })
		}
		return choices
	})
}

func aboutScene(scene deck.Scene) string {
	switch {
	case scene.Fault != nil:
		return "has an error"
	case !scene.Live():
		return ""
	case scene.Place.Predict.On:
		return title(scene.Place.Puzzle()) + ": Predict"
	}
	return title(scene.Place.Puzzle()) + ": " + title(scene.Place.Mode)
}

// slide is what the deck adds to the page, or nil.
func (a *app) slide() *views.Slide {
	if a.lecture == nil {
		return nil
	}
	scene := a.scene()
	slide := &views.Slide{
		Deck: a.lecture.deck.Title, Title: scene.Title, Number: a.cue.scene + 1, Count: len(a.lecture.deck.Scenes),
		Caption: scene.Caption, Part: a.cue.part, Coming: a.coming(), Away: a.away(),
	}
	if scene.Fault != nil {
		fault := fmt.Sprintf("line %d: %v", scene.Line, scene.Fault)
		slide.Fault = text.Safe(text.Sentence(fault))
	}
	return slide
}

// rereadDeck follows an edit of the file. Whatever is wrong with the file, the lecture goes on.
func (a *app) rereadDeck() {
	type reading struct {
		deck deck.Deck
		err  error
	}
	if a.setAside != nil { // it is read when it comes back
		return
	}
	l := a.lecture
	source := l.source
	read := func(ctx context.Context) (r reading) {
		r.deck, r.err = source.Load(ctx)
		return r
	}
	runner.Compute(a.work, &l.reading, read, func(r reading) {
		if fatal, ok := r.deck.Fatal(); ok && len(r.deck.Scenes) < len(l.deck.Scenes) {
			r.err = fatal
		}
		if r.err != nil {
			a.window.Notice = text.Safe(fmt.Sprintf("The deck stays as it was; see the file: %v.", r.err))
			return
		}
		a.replaceDeck(r.deck)
	})
}

// replaceDeck keeps the lecturer on the same scene, which opens afresh only if its command or block has changed.
func (a *app) replaceDeck(edited deck.Deck) {
	l := a.lecture
	follow := l.deck.Follow(edited)
	was := a.scene()
	l.deck = edited
	l.next.drop()
	a.cue.scene = follow(a.cue.scene)
	for i := range a.history.past {
		past := &a.history.past[i].cue
		past.scene = follow(past.scene)
		past.left = nil // its scene may have changed
	}
	if now := a.scene(); now.SameInput(was) && now.Live() == was.Live() {
		return
	}
	a.cue.left = nil
	if !a.away() {
		a.openScene(a.cue.scene)
	}
}

// textScreen is in front on a page of text, which the page draws from the slide alone.
type textScreen struct{}

func (textScreen) Actions() []action.Action { return nil }
func (textScreen) Sync()                    {}
func (textScreen) Stop()                    {}
func (textScreen) Busy() bool               { return false }
func (textScreen) Scene() views.Scene       { return nil }
