package model

import (
	"cmp"
	"slices"

	"boardwalk/solver/slider"
)

func (in *sliderInput) offerOptions() {
	in.offer("Options", 0, func() []choice {
		return []choice{
			choose("Goal", in.Goal.String(), in.askGoal),
			choose("Size", in.Problem.Start.Shape.String(), in.askSize),
			choose("Heuristic", cmp.Or(in.Problem.Heuristic.String(), "manhattan, or the strongest for a large IDA*"), in.offerHeuristics),
			choose("Move order", in.Problem.Order.String()+": the ways the gap tries", in.askOrder),
			choose("Goal test", "on "+in.Problem.GoalTest.String()+", for BFS and DFS", func() {
				in.Problem.GoalTest = slider.GoalTests[(int(in.Problem.GoalTest)+1)%len(slider.GoalTests)]
				in.rulesChanged()
			}).staying(),
		}
	})
}

// rulesChanged keeps the rows of Solve mode, which each remember their own rules.
func (in *sliderInput) rulesChanged() { in.reset(Trace, Compare) }

func (in *sliderInput) askGoal() {
	in.ask(prompt{
		title: "Goal", flatten: flattenBoard,
		hint: "last (the gap last), first (the gap first), spiral, or any board of the same shape.",
		accept: func(typed string) error {
			goal, err := slider.ParseGoal(typed, in.Problem.Start.Shape)
			if err != nil {
				return err
			}
			if err = in.Place(in.Problem.Start, goal); err == nil {
				in.reset()
			}
			return err
		},
	})
}

func (in *sliderInput) askSize() {
	in.ask(prompt{title: "Size", hint: "Rows and columns, from 2 to 16 each, such as 4x4. You get a random solvable board.", brief: true,
		accept: func(typed string) error {
			shape, err := slider.ParseShape(typed)
			if err == nil {
				in.use(slider.Random(shape, in.random), false)
				in.use(slider.RandomSolvable(in.Problem.Goal, in.random), false)
			}
			return err
		}})
}

func (in *sliderInput) askOrder() {
	in.ask(prompt{title: "Move order", hint: "The order in which the gap tries up, down, left and right, such as LRUD.", brief: true,
		accept: func(typed string) error {
			order, err := slider.ParseOrder(typed)
			if err == nil {
				in.Problem.Order = order
				in.rulesChanged()
			}
			return err
		}})
}

func suitable(heuristics []slider.Heuristic, shape slider.Shape) []slider.Heuristic {
	return slices.DeleteFunc(slices.Clone(heuristics), func(h slider.Heuristic) bool { return h.Suits(shape) != nil })
}

func (in *sliderInput) offerHeuristics() {
	table := suitable(slider.Heuristics, in.Problem.Start.Shape)
	offerTable(in.host, "Heuristic", table, cmp.Or(in.Problem.Heuristic, slider.Manhattan), slider.Heuristic.About, func(h slider.Heuristic) {
		in.Problem.Heuristic, in.Field.Heuristics = h, nil
		in.rulesChanged()
	})
}
