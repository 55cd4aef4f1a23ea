package queensui

import (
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
	place.Queens
	comparison place.Comparison
	noCounts   bool // Play is a puzzle
}

func newInput(p *screen.Puzzle, at place.Place) *input {
	return &input{Puzzle: p, Queens: at.Queens, comparison: at.Comparison, noCounts: at.Game.NoCounts}
}

func (in *input) Save(p *place.Place) { p.Queens = in.Queens }

func (in *input) Actions() []action.Action {
	return []action.Action{in.sizeKey("type the board's size; s too"), in.optionsKey()}
}

// sizeKey is shown as i, which asks for the input of every puzzle.
func (in *input) sizeKey(help string) action.Action {
	return action.On("i s", "size", help, in.AskInput).Labelled("i")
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
