package queensui

import (
	"slices"

	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/place"
	"boardwalk/solver/queens"
	"boardwalk/solver/text"
)

// offerToCarry lists the ways in which a played position can go on into the other modes.
func (in *input) offerToCarry(placed []queens.Square) {
	in.Window.Offer("Carry this position on", in.firstWayToCarry(placed), func() []dialog.Choice {
		return append(in.waysAsFixed(placed), in.waysAsStart(placed)...)
	})
}

// firstWayToCarry skips the row that only says why the queens cannot be fixed, if they can be a start.
func (in *input) firstWayToCarry(placed []queens.Square) int {
	if _, full := fullBoard(placed, in.Problem.Size); full && queens.CheckPeace(placed, in.Problem.Size) != nil {
		return 1
	}
	return 0
}

func (in *input) waysAsFixed(placed []queens.Square) (choices []dialog.Choice) {
	if err := queens.CheckPeace(placed, in.Problem.Size); err != nil {
		explain := func() { in.Window.Notice = text.Sentence(err.Error()) + " Lift one to fix the rest." }
		return []dialog.Choice{dialog.Choose("Fixed queens", "not while two attack each other", explain)}
	}
	detail := "with " + text.Count(len(placed), "queen") + " fixed"
	for _, mode := range []place.Mode{place.Solve, place.Trace, place.Tree} {
		choices = append(choices, dialog.Choose(text.Capital(mode.String()), detail, func() {
			in.Problem.Fixed = placed
			in.Problem.Start = nil
			if !in.Algorithm.Complete && mode == place.Tree { // a local search keeps no tree
				in.Algorithm = queens.Backtracking
			}
			in.carry(placed, mode)
		}))
	}
	return choices
}

func (in *input) waysAsStart(placed []queens.Square) (choices []dialog.Choice) {
	board, full := fullBoard(placed, in.Problem.Size)
	if !full {
		explain := func() { in.Window.Notice = "A local search starts from one queen in every row. They may attack." }
		return []dialog.Choice{dialog.Choose("Local search", "once each row has one queen", explain)}
	}
	lifted := func(queen queens.Square) bool { return !slices.Contains(placed, queen) }
	for _, algorithm := range queens.RandomSearches(queens.Racers()) {
		choices = append(choices, dialog.Choose(algorithm.Title, "trace it from this board", func() {
			in.Problem.Fixed = slices.DeleteFunc(slices.Clone(in.Problem.Fixed), lifted)
			in.Problem.Start = board
			in.Problem.Greedy = false
			in.Algorithm = algorithm
			in.carry(placed, place.Trace)
		}))
	}
	return choices
}

// fullBoard returns the queens as a board, if each row has exactly one.
func fullBoard(placed []queens.Square, size int) (queens.Board, bool) {
	board := queens.NewBoard(size, placed...)
	return board, len(placed) == size && !slices.Contains(board, queens.Empty)
}

// carry goes to a mode of the changed problem. Play opens on its fixed queens, so the others are placed again.
func (in *input) carry(placed []queens.Square, mode place.Mode) {
	in.Reset()
	isFixed := func(queen queens.Square) bool { return slices.Contains(in.Problem.Fixed, queen) }
	if play, ok := in.Screen(place.Play).(*playScreen); ok {
		play.game.Restore(slices.DeleteFunc(slices.Clone(placed), isFixed), false)
	}
	in.Visit(mode, 0)
}
