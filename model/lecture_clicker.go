package model

import "boardwalk/solver/text"

// clickForward goes through a scene's text, then its answers and steps, and then on to the next scene.
func (a *app) clickForward() {
	scene := a.scene()
	q := a.runningQuiz()
	switch {
	case a.away():
		a.openNextScene()
	case a.cue.part < a.page().SlideParts()-1:
		a.cue.part++
	case q != nil && q.Over:
		a.openNextScene()
	case q != nil && !q.Posed: // the question is on its way
	case q != nil && q.Open():
		q.Reveal()
	case q != nil && q.Question.Step < scene.To:
		a.player().Jump(q.Question.Step)
	case q == nil && a.stepsLeft() > 0:
		a.step(min(scene.By, a.stepsLeft()))
	default:
		a.openNextScene()
	}
}

func (a *app) openNextScene() {
	switch {
	case a.cue.scene < len(a.lecture.deck.Scenes)-1:
		a.openScene(a.cue.scene + 1)
	case a.setAside != nil:
		a.finishDeck()
	default:
		a.window.Notice = "This is the last scene. Press j for the list, or q to quit."
	}
}

// clickBack takes back what clickForward did.
func (a *app) clickBack() {
	scene := a.scene()
	q := a.runningQuiz()
	stepping := q == nil && scene.To > 0
	taken := a.player().At - max(a.player().First, scene.Place.At)
	switch {
	case a.away():
		a.returnToScene()
	case q != nil && q.Posed && q.Answered:
		q.Reopen()
	case stepping && a.player().At > scene.To:
		a.step(scene.To - a.player().At)
	case stepping && taken > 0:
		lastClick := (taken-1)%scene.By + 1 // the one that reached --to may have been short
		a.step(-lastClick)
	case a.cue.part > 0:
		shown := min(a.cue.part, a.page().SlideParts()-1) // a larger window needs fewer parts
		a.cue.part = max(0, shown-1)
	case a.cue.scene > 0:
		a.openSceneAtEnd(a.cue.scene - 1)
	default:
		a.window.Notice = "This is the first scene."
	}
}

// openSceneAtEnd opens a scene as the clicker left it, except that its questions are asked anew.
func (a *app) openSceneAtEnd(index int) {
	scene := a.lecture.deck.Scenes[index]
	if !scene.Place.Predict.On {
		scene.Place.At = max(scene.Place.At, scene.To)
	}
	a.enterScene(index, scene)
	a.cue.part = a.page().SlideParts() - 1
}

// lengthUnknown reports whether the screen's work has yet to say how long its sequence is.
func (a *app) lengthUnknown() bool { return a.player().Open || a.front.Busy() && !a.player().Usable() }

// stepsLeft is the way to the scene's --to, or to the end of the sequence if that comes first.
func (a *app) stepsLeft() int64 {
	last := a.scene().To
	if !a.lengthUnknown() {
		last = min(last, a.player().Last)
	}
	return max(0, last-a.player().At)
}

func (a *app) step(by int64) {
	if p := a.player(); p.Usable() {
		p.Move(by)
	} else {
		p.At += by // which waits for the sequence
	}
}

// coming says what the next click brings, unless that is the next scene.
func (a *app) coming() string {
	q := a.runningQuiz()
	switch {
	case q != nil && q.Open():
		return "answer"
	case q != nil && q.Posed && q.Question.Step < a.scene().To:
		return "next question"
	case q == nil && a.stepsLeft() > 0:
		return text.Number((a.stepsLeft()-1)/a.scene().By+1) + " more"
	}
	return ""
}
