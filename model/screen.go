package model

import (
	"context"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/player"
	"boardwalk/model/internal/runner"
	"boardwalk/views"
)

// scope is what the app lends to a screen: the window, and a lifetime for its background work.
type scope struct {
	window *dialog.Window
	work   runner.Scope
	visit  func(mode place.Mode, position int64)
}

func (s scope) child() (scope, context.CancelFunc) {
	work, cancel := s.work.Child()
	return scope{s.window, work, s.visit}, cancel
}

// screen is one puzzle in one mode.
type screen interface {
	actions() []action.Action
	// sync follows every message. It starts whatever work the new state needs.
	sync()
	// stop answers Esc, and busy says whether it would have anything to stop.
	stop()
	busy() bool
	scene() views.Scene
}

// sequenced is a screen that has a player.
type sequenced interface{ Sequence() *player.Player }

// clickable is a screen or an overlay with spots of its own.
type clickable interface{ Click(views.Spot) }

// questioning is a screen that can wait for the answer to a question.
type questioning interface {
	runningQuiz() *quiz // nil unless Predict is on
}

// restorable is a screen with more state than its puzzle's input and its player's position.
type restorable interface {
	save(*place.Place)
	restore(place.Place)
}

// filterKeys switch a list between all its items and the unique ones.
func filterKeys(items string, unique bool, filter func(unique bool)) []action.Action {
	return []action.Action{
		action.On("u", "unique", "unique "+items+" only", func() { filter(true) }).When(!unique),
		action.On("d", "all", "display all "+items, func() { filter(false) }).When(unique),
	}
}
