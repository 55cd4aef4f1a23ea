package player

import (
	"slices"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/runner"
	"boardwalk/views"
)

// Game is the history of a puzzle that is played by hand: a move gives a new
// state. Undo steps back in it, and "finish from here" adds the rest and plays it.
type Game[State, Move any] struct {
	Helped bool // the app made some of the moves

	player *Player
	apply  func(State, Move) State
	moves  []Move
	states []State // the first, and the one after each move
}

// NewGame returns a game in which no move is made yet.
func NewGame[State, Move any](scope runner.Scope, first State, apply func(State, Move) State) *Game[State, Move] {
	g := &Game[State, Move]{player: New(scope, "move", 0), apply: apply, states: []State{first}}
	g.player.Speed++
	return g
}

// Now is the state on the screen.
func (g *Game[State, Move]) Now() State { return g.states[g.player.Shown] }

// Moves lists the moves that led to it.
func (g *Game[State, Move]) Moves() []Move { return slices.Clip(g.moves[:g.player.Shown]) }

// Motion is the way from the state before, or nil at rest.
func (g *Game[State, Move]) Motion() *views.Motion[State] {
	return Motion(g.player, func(move int64) (State, bool) { return g.states[move], true })
}

// Finishing reports whether the app is making the moves.
func (g *Game[State, Move]) Finishing() bool { return g.player.Playing() }

// Stop ends the finishing where it stands.
func (g *Game[State, Move]) Stop() { g.player.Halt() }

// Sync shows the move that the finishing has come to.
func (g *Game[State, Move]) Sync() { g.player.Arrive() }

// Make makes moves at once.
func (g *Game[State, Move]) Make(moves ...Move) {
	g.extend(moves)
	g.goTo(len(g.moves))
}

// Restore makes the moves of an earlier game, with no motion.
func (g *Game[State, Move]) Restore(moves []Move, helped bool) {
	g.extend(moves)
	g.player.Jump(g.player.Last)
	g.player.Arrive()
	g.Helped = helped
}

// Finish plays moves one by one.
func (g *Game[State, Move]) Finish(rest []Move) {
	g.extend(rest)
	if len(rest) > 0 {
		g.Helped = true
		g.player.Play()
	}
}

// extend puts moves in place of any that were undone.
func (g *Game[State, Move]) extend(moves []Move) {
	g.player.Halt()
	g.player.endMotion() // it may come from a state that is about to go
	g.moves = append(g.Moves(), moves...)
	g.states = g.states[:g.player.Shown+1]
	for _, move := range moves {
		g.states = append(g.states, g.apply(g.states[len(g.states)-1], move))
	}
	g.player.Bound(int64(len(g.moves)), false)
}

func (g *Game[State, Move]) goTo(move int) {
	g.player.Halt()
	g.player.Move(int64(move) - g.player.Shown)
	g.player.Arrive()
	g.Helped = g.Helped && move > 0
}

// Keys lists the keys that every Play mode has, around the puzzle's own hint and finish.
func (g *Game[State, Move]) Keys(unsolved bool, hint, finish func()) []action.Action {
	made := len(g.Moves())
	return []action.Action{
		action.On("backspace u", "undo", "undo", func() { g.goTo(made - 1) }).Labelled("bksp").When(made > 0),
		action.On("t", "hint", "a hint", hint).When(unsolved),
		action.On("f", "finish", "finish from here", finish).When(unsolved),
		action.On("home", "", "back to the start", func() { g.goTo(0) }).When(made > 0),
	}
}
