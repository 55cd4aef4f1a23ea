package model

import (
	"time"

	"boardwalk/model/internal/runner"
	"boardwalk/model/internal/screen"
)

// headStart is the longest that the next scene works before it is shown.
const headStart = 3 * time.Second

// nextScene is the one exception to the rule that only the screen in front works. It starts
// when that screen is idle, and waits once it is ready, or that screen is busy again, or its head start is over.
type nextScene struct {
	index   int
	puzzle  *screen.Puzzle // nil if no scene is being made ready
	screen  screen.Opened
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
	idle := !a.front.Busy() && !a.animator.Moving()
	if n.puzzle == nil && idle && index < len(l.deck.Scenes) && l.deck.Scenes[index].Live() {
		at := l.deck.Scenes[index].Place
		n.index = index
		n.puzzle = a.puzzleAt(at)
		n.screen = n.puzzle.Open(at.Mode)
		n.working = true
		runner.After(a.work, &n.timer, headStart, n.hold)
	}
	if !n.working {
		return
	}
	n.screen.Sync()
	if a.front.Busy() || !n.screen.Busy() {
		n.hold()
	}
}

// hold makes the scene's work wait until it is shown.
func (n *nextScene) hold() {
	n.working = false
	n.timer.Drop()
	n.screen.Work.Hide()
}

// take hands over the puzzle of a scene, or nil if another was made ready.
func (n *nextScene) take(index int) *screen.Puzzle {
	var ready *screen.Puzzle
	if n.index == index {
		ready = n.puzzle
		n.puzzle = nil
	}
	n.drop()
	return ready
}

func (n *nextScene) drop() {
	if n.puzzle != nil {
		n.puzzle.Reset()
	}
	n.timer.Drop()
	*n = nextScene{timer: n.timer}
}
