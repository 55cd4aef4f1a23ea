package model

import (
	"time"

	"boardwalk/model/internal/runner"
)

// headStart is the longest that the next scene works before it is shown.
const headStart = 3 * time.Second

// nextScene is the one exception to the rule that only the screen in front works. It starts
// when that screen is idle, and waits once it is ready, or that screen is busy again, or its head start is over.
type nextScene struct {
	index   int
	puzzle  *puzzle // nil if no scene is being made ready
	screen  openScreen
	working bool
	timer   runner.Job
}

// prepareNext follows every message in a lecture.
func (a *app) prepareNext() {
	l := a.lecture
	n := &l.next
	index := a.cue.scene + 1
	if n.index != index {
		n.drop()
	}
	notice := a.window.Notice
	defer func() { a.window.Notice = notice }() // a scene that is not on show has nothing to say
	idle := !a.front.busy() && !a.animator.Moving()
	if n.puzzle == nil && idle && index < len(l.deck.Scenes) && l.deck.Scenes[index].Live() {
		at := l.deck.Scenes[index].Place
		n.index = index
		n.puzzle = a.puzzleAt(at)
		n.screen = n.puzzle.opened(at.Mode)
		n.working = true
		runner.After(a.work, &n.timer, headStart, n.hold)
	}
	if !n.working {
		return
	}
	n.screen.sync()
	if a.front.busy() || !n.screen.busy() {
		n.hold()
	}
}

// hold makes the scene's work wait until it is shown.
func (n *nextScene) hold() {
	n.working = false
	n.timer.Drop()
	n.screen.work.Hide()
}

// take hands over the puzzle of a scene, or nil if another was made ready.
func (n *nextScene) take(index int) *puzzle {
	var ready *puzzle
	if n.index == index {
		ready = n.puzzle
		n.puzzle = nil
	}
	n.drop()
	return ready
}

func (n *nextScene) drop() {
	if n.puzzle != nil {
		n.puzzle.reset()
	}
	n.timer.Drop()
	*n = nextScene{timer: n.timer}
}
