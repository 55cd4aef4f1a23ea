package sliderui

import (
	"cmp"
	"fmt"
	"slices"

	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/place"
	"boardwalk/solver/slider"
)

func (in *input) offerOptions() {
	in.Window.Offer("Options", 0, func() []dialog.Choice {
		problem := in.Problem
		heuristic := cmp.Or(problem.Heuristic.String(), "manhattan, or the strongest for a large IDA*")
		return []dialog.Choice{
			dialog.Choose("Goal", in.Goal.String(), in.askGoal),
			dialog.Choose("Size", problem.Start.Shape.String(), in.askSize),
			dialog.Choose("Heuristic", heuristic, in.offerHeuristics),
			dialog.Choose("Move order", problem.Order.String()+": the ways the gap tries", in.askOrder),
			dialog.Choose("Goal test", "on "+problem.GoalTest.String()+", for BFS and DFS", in.nextGoalTest).Staying(),
			dialog.Choose("Weight", problem.Weight.String()+", on h in A* and IDA*", in.askWeight),
			dialog.Choose("Depth limit", problem.DepthLimit.String()+", for DFS", in.askDepthLimit),
		}
	})
}

// rulesChanged keeps the rows of Solve mode, which each remember their own rules.
func (in *input) rulesChanged() { in.Reset(place.Trace, place.Tree, place.Compare) }

func (in *input) nextGoalTest() {
	in.Problem.GoalTest = slider.GoalTests[(int(in.Problem.GoalTest)+1)%len(slider.GoalTests)]
	in.rulesChanged()
}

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
			in.Window.Notice = in.presetHint()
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

func (in *input) askOrder() {
	const hint = "The order in which the gap tries up, down, left and right, such as LRUD."
	askRule(in, "Move order", hint, slider.ParseOrder, &in.Problem.Order)
}

func (in *input) askWeight() {
	const hint = "A* and IDA* go by f = g + W·h. A weight such as 2 or 1.5 is quicker, " +
		"and its path is at most W times the shortest. 1 is no weight."
	askRule(in, "Weight", hint, slider.ParseWeight, &in.Problem.Weight)
}

func (in *input) askDepthLimit() {
	const hint = "The most moves that DFS may make, such as 20, or none."
	askRule(in, "Depth limit", hint, slider.ParseDepthLimit, &in.Problem.DepthLimit)
}

// askRule opens a prompt for one of the problem's rules.
func askRule[T fmt.Stringer](in *input, title, hint string, parse func(string) (T, error), rule *T) {
	accept := func(typed string) error {
		value, err := parse(typed)
		if err != nil {
			return err
		}
		*rule = value
		in.rulesChanged()
		return nil
	}
	in.Window.Ask(dialog.Prompt{Title: title, Hint: hint, Brief: true, Accept: accept})
}

func suitable(heuristics []slider.Heuristic, shape slider.Shape) []slider.Heuristic {
	return slices.DeleteFunc(slices.Clone(heuristics), func(h slider.Heuristic) bool { return h.Suits(shape) != nil })
}

func (in *input) offerHeuristics() {
	table := suitable(slider.Heuristics, in.Problem.Start.Shape)
	current := cmp.Or(in.Problem.Heuristic, slider.Manhattan)
	dialog.OfferTable(in.Window, "Heuristic", table, current, describeHeuristic, func(h slider.Heuristic) {
		in.Problem.Heuristic = h
		in.Field.Heuristics = nil
		in.rulesChanged()
	})
}
