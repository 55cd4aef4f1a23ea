package model

import (
	"fmt"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/place"
	"boardwalk/solver/queens"
	"boardwalk/views"
)

// queensInput is what the Queens screens share.
type queensInput struct {
	*puzzle
	place.Queens
	comparison place.Comparison
	noCounts   bool // Play is a puzzle
}

func newQueens(s scope, p place.Place) *puzzle {
	in := &queensInput{
		puzzle: newPuzzle(s, "queens"), Queens: p.Queens, comparison: p.Comparison, noCounts: p.Game.NoCounts,
	}
	in.input = in
	return in.puzzle
}

func (in *queensInput) open(s scope, mode place.Mode) screen {
	switch mode {
	case place.Trace:
		trace := newTrace(s, in.Algorithm.Algorithm, in.Problem, views.QueensTrace)
		trace.tree.build = queensTree(in.Algorithm, in.Problem)
		trace.own = []action.Action{in.algorithmKey()}
		return trace
	case place.Tree:
		return in.openTree(s)
	case place.Play:
		return newQueensPlay(s, in)
	case place.Compare:
		if in.comparison.Trials > 0 {
			return newQueensTrials(s, in)
		}
		return newQueensCompare(s, in)
	}
	return newQueensSolve(s, in)
}

func (in *queensInput) save(p *place.Place) { p.Queens = in.Queens }

func (in *queensInput) actions() []action.Action {
	return []action.Action{in.sizeKey("type the board's size; s too"), in.optionsKey()}
}

// sizeKey is shown as i, which asks for the input of every puzzle.
func (in *queensInput) sizeKey(help string) action.Action {
	return action.On("i s", "size", help, in.askInput).Labelled("i")
}

func (in *queensInput) prompt() dialog.Prompt {
	return dialog.Prompt{
		Title: "Board size",
		Hint:  fmt.Sprintf("From 1 to %d. It is %d now.", queens.MaxSize, in.Problem.Size),
		Brief: true,
		Accept: func(typed string) error {
			size, err := queens.ParseSize(typed, queens.MaxSize)
			if err != nil {
				return err
			}
			in.Problem.Size = size
			in.Problem.Fixed = nil
			in.Problem.Start = nil
			in.reset()
			return nil
		},
	}
}

func (in *queensInput) algorithmKey() action.Action {
	use := func(a queens.Algorithm) {
		in.Algorithm = a
		in.reset(place.Solve, place.Trace, place.Tree)
	}
	return action.On("a", "algorithm", "pick an algorithm", func() {
		dialog.OfferTable(in.window, "Algorithm", queens.Racers(), in.Algorithm, describeQueens, use)
	})
}

func describeQueens(a queens.Algorithm) (name, detail string) { return a.Title, a.About }
