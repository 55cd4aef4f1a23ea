// Package screen says what a screen is given and what it must offer, and has the
// screens that every puzzle shares: Trace with Predict, Tree and Compare.
package screen

import (
	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/player"
	"boardwalk/model/internal/runner"
	"boardwalk/views"
)

// Scope is what the app lends to a screen.
type Scope struct {
	Window *dialog.Window
	Work   runner.Scope // the lifetime of its background work
	// Visit opens another mode of the same puzzle, at a position.
	Visit func(mode place.Mode, position int64)

	seed  func() uint64               // that a place of Trace would be written with
	modes []place.Mode                // that the puzzle has
	shown map[place.Mode][]views.Pane // the panes that were chosen, which outlast a new input
}

// Screen is one puzzle in one mode. The interfaces below it are optional.
type Screen interface {
	Actions() []action.Action
	// Sync follows every message. It starts whatever work the new state needs.
	Sync()
	// Stop answers Esc, and Busy says whether it would have anything to stop.
	Stop()
	Busy() bool
	Scene() views.Scene
}

// Sequenced is a screen that has a player.
type Sequenced interface{ Sequence() *player.Player }

// Clickable is a screen or an overlay with spots of its own.
type Clickable interface{ Click(views.Spot) }

// Questioning is a screen that can wait for the answer to a question.
type Questioning interface {
	RunningQuiz() *Quiz // nil unless Predict is on
}

// Restorable is a screen with more state than its puzzle's input and its player's position.
type Restorable interface {
	Save(*place.Place)
	Restore(place.Place)
}

// StepShower is a screen that can go to what a step of the trace has made.
type StepShower interface{ ShowStep(step int64) }

// EarlyFigure is a screen whose figure may be final while work goes on that the figure does not show.
type EarlyFigure interface{ FigureIsFinal() bool }

// Opening is the screen that the app opens on. While it is untouched, the app names the keys that a newcomer needs.
type Opening interface{ Untouched() bool }
