package queensui

import (
	"cmp"
	"fmt"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/screen"
	"boardwalk/solver/queens"
)

// input is what the Queens screens share.
type input struct {
	*screen.Puzzle
	Setup
	comparison Comparison
	noCounts   bool // Play is a puzzle
}

func newInput(p *screen.Puzzle, at place.Place) *input {
	part := place.PartOf[Part](at)
	part.Problem.Memory = cmp.Or(part.Problem.Memory, at.Memory)
	return &input{Puzzle: p, Setup: part.Setup, comparison: part.Comparison, noCounts: part.NoCounts}
}

func (in *input) Part(mode place.Mode) place.Part {
	part := Part{Setup: in.Setup}
	if mode == screen.AllModes { // it decides which screen Compare opens
		part.Comparison = in.comparison
	}
	return part
}

func (in *input) Actions() []action.Action {
	return []action.Action{in.sizeKey(), in.optionsKey()}
}

// sizeKey is shown as i, which asks for the input of every puzzle.
func (in *input) sizeKey() action.Action {
	return action.On("i s", "size", "type the board's size; s too", in.AskInput).Labelled("i")
}

func (in *input) Prompt() dialog.Prompt {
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
			in.Reset()
			return nil
		},
	}
}

func (in *input) algorithmKey() action.Action {
	use := func(a queens.Algorithm) {
		in.Algorithm = a
		in.Reset(place.Solve, place.Trace, place.Tree)
	}
	return action.On("a", "algorithm", "pick an algorithm", func() {
		dialog.OfferTable(in.Window, "Algorithm", queens.Racers(), in.Algorithm, describe, use)
	})
}

func describe(a queens.Algorithm) (name, detail string) { return a.Title, a.About }
