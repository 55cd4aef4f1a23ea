package sliderui

import (
	"cmp"
	"slices"

	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/place"
	"boardwalk/solver/slider"
)

func (in *input) offerOptions() { options.Offer(in.Window, "Options", in) }

func (in *input) Parser() *parser { return newParser(place.NewReader(), Part{Setup: in.Setup}) }

func (in *input) Change(read func(*parser) error) error {
	p := in.Parser()
	if err := read(p); err != nil {
		return err
	}
	in.Setup = p.Setup
	in.rulesChanged()
	return nil
}

// rulesChanged keeps the rows of Solve mode, which each remember their own rules.
func (in *input) rulesChanged() { in.Reset(place.Trace, place.Tree, place.Compare) }

func (in *input) askGoal() {
	in.Window.Ask(dialog.Prompt{
		Title:   "Goal",
		Hint:    "last (the gap last), first (the gap first), spiral, or any board of the same shape.",
		Flatten: flattenBoard,
		Accept: func(typed string) error {
			goal, err := slider.ParseGoal(typed, in.Problem.Start.Shape)
			if err != nil {
				return err
			}
			if err := in.SetBoards(in.Problem.Start, goal); err != nil {
				return err
			}
			in.Reset()
			in.Window.Notice = cmp.Or(in.dropUnsuitedValues(), in.presetHint())
			return nil
		},
	})
}

func (in *input) askSize() {
	in.Window.Ask(dialog.Prompt{
		Title: "Size",
		Hint:  "Rows and columns, from 2 to 16 each, such as 4x4. You get a random solvable board.",
		Brief: true,
		Accept: func(typed string) error {
			shape, err := slider.ParseShape(typed)
			if err != nil {
				return err
			}
			in.use(slider.Random(shape, in.random)) // which gives the goal its shape
			in.useSolvable()
			return nil
		},
	})
}

func suitable(heuristics []slider.Heuristic, shape slider.Shape) []slider.Heuristic {
	return slices.DeleteFunc(slices.Clone(heuristics), func(h slider.Heuristic) bool { return h.Suits(shape) != nil })
}

func (in *input) offerHeuristics() {
	table := heuristicsFor(in.Problem)
	current := cmp.Or(in.Problem.Heuristic, slider.Manhattan)
	dialog.OfferTable(in.Window, "Heuristic", table, current, describeHeuristic, func(h slider.Heuristic) {
		in.Problem.Heuristic = h
		in.Field.Heuristics = nil
		in.rulesChanged()
	})
}
