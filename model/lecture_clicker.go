package model

import "boardwalk/solver/text"

// A click goes through a scene's text, then its answers and steps, and then on to the next scene.

func (a *app) clickForward() {
	switch {
	case !a.away() && a.advanceInScene():
	case a.cue.scene+1 < len(a.lecture.deck.Scenes):
		a.openScene(a.cue.scene + 1)
	default:
		a.window.Notice = "This is the last scene. Press j for the list, or q to quit."
	}
}

func (a *app) clickBack() {
	switch {
	case a.away():
		a.openScene(a.cue.scene)
	case a.retreatInScene():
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

// runningQuiz returns the quiz of the screen in front, or nil.
func (a *app) runningQuiz() *quiz {
	if s, ok := a.front.(questioning); ok {
		return s.runningQuiz()
	}
	return nil
}

// advanceInScene reports whether the scene had more to show.
func (a *app) advanceInScene() bool {
	q := a.runningQuiz()
	switch {
	case a.cue.part < a.page().SlideParts()-1:
		a.cue.part++
	case q != nil && !q.posed: // the question is on its way
	case q != nil && q.open():
		q.reveal()
	case q != nil && q.Question.Step < a.scene().To:
		a.player().Jump(q.Question.Step)
	case q == nil && a.stepsLeft() > 0:
		a.step(min(a.scene().By, a.stepsLeft()))
	default:
		return false
	}
	return true
}

// retreatInScene reports whether the scene had anything to take back.
func (a *app) retreatInScene() bool {
	scene := a.scene()
	q := a.runningQuiz()
	taken := a.player().At - max(a.player().First, scene.Place.At)
	switch {
	case q != nil && q.posed && q.Answered:
		q.Answered = false
		q.Chosen = 0
	case q == nil && scene.To > 0 && a.player().At > scene.To:
		a.step(scene.To - a.player().At)
	case q == nil && scene.To > 0 && taken > 0:
		a.step(-((taken-1)%scene.By + 1))
	case a.cue.part > 0:
		a.cue.part = max(0, min(a.cue.part, a.page().SlideParts()-1)-1)
	default:
		return false
	}
	return true
}

// lengthUnknown reports whether the screen's work has yet to say how long its sequence is.
func (a *app) lengthUnknown() bool { return a.player().Open || a.front.busy() && !a.player().Usable() }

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
	case q != nil && q.open():
		return "answer"
	case q != nil && q.posed && q.Question.Step < a.scene().To:
		return "next question"
	case q == nil && a.stepsLeft() > 0:
		return text.Number((a.stepsLeft()-1)/a.scene().By+1) + " more"
	}
	return ""
}
