package model

import (
	"cmp"
	"context"

	"boardwalk/solver/slider"
	"boardwalk/views"
)

// sliderCompare races the chosen searches on one board.
type sliderCompare struct {
	comparison[slider.Result]
	input    *sliderInput
	depths   views.Depths
	counting job
}

func newSliderCompare(s scope, input *sliderInput) *sliderCompare {
	c, problem := &sliderCompare{input: input}, input.Problem
	c.scope, c.entrants = s, input.Field.Entrants(problem)
	if c.begin(); problem.Start.Small() {
		compute(s, &c.counting, func(ctx context.Context) (depths views.Depths) {
			census := slider.TakeCensus(ctx, problem.Goal)
			depths.States = census.States
			depths.Here, depths.Reachable = census.Distance(problem.Start)
			return depths
		}, func(depths views.Depths) { c.depths = depths })
	}
	return c
}

func (c *sliderCompare) actions() []action { return c.keys(c.input.fieldChoices) }

func (in *sliderInput) fieldChoices() []choice {
	shape, heuristics := in.Problem.Start.Shape, in.Field.Heuristics
	if len(heuristics) == 0 {
		heuristics = []slider.Heuristic{cmp.Or(in.Problem.Heuristic, slider.Manhattan)}
	}
	return append(
		ticks(slider.Algorithms, in.Field.Searches(shape), func(a slider.Algorithm) string { return a.About }, func(ticked []slider.Algorithm) {
			in.Field.Algorithms = ticked
			in.reset(Compare)
		}),
		ticks(suitable(slider.Heuristics, shape), heuristics, func(h slider.Heuristic) string { return "h: " + h.About() }, func(ticked []slider.Heuristic) {
			in.Field.Heuristics = ticked
			in.reset(Compare)
		})...)
}

func (c *sliderCompare) scene() views.Scene {
	return views.SliderCompare{Problem: c.input.Problem, Results: c.rows, Depths: c.depths, Hint: c.input.hint()}
}
