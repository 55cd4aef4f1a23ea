package model

import (
	"cmp"
	"context"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/runner"
	"boardwalk/solver/slider"
	"boardwalk/views"
)

// sliderCompare races the chosen searches on one board.
type sliderCompare struct {
	comparison[slider.Result]
	input    *sliderInput
	depths   views.Depths
	counting runner.Job
}

func newSliderCompare(s scope, input *sliderInput) *sliderCompare {
	problem := input.Problem
	c := &sliderCompare{input: input}
	c.comparison = comparison[slider.Result]{scope: s, entrants: input.Field.Entrants(problem)}
	c.begin()
	countDepths := func(ctx context.Context) (depths views.Depths) {
		census := slider.TakeCensus(ctx, problem.Goal)
		depths.States = census.States
		depths.Here, depths.Reachable = census.Distance(problem.Start)
		return depths
	}
	if problem.Start.Small() {
		runner.Compute(s.work, &c.counting, countDepths, func(depths views.Depths) { c.depths = depths })
	}
	return c
}

func (c *sliderCompare) actions() []action.Action { return c.keys(c.choices) }

func (c *sliderCompare) choices() []dialog.Choice {
	in := c.input
	shape := in.Problem.Start.Shape
	heuristics := in.Field.Heuristics
	if len(heuristics) == 0 {
		heuristics = []slider.Heuristic{cmp.Or(in.Problem.Heuristic, slider.Manhattan)}
	}
	useAlgorithms := func(ticked []slider.Algorithm) {
		in.Field.Algorithms = ticked
		in.reset(place.Compare)
	}
	useHeuristics := func(ticked []slider.Heuristic) {
		in.Field.Heuristics = ticked
		in.reset(place.Compare)
	}

	return append(
		dialog.Ticks(slider.Algorithms, in.Field.Searches(shape), describeSlider, useAlgorithms),
		dialog.Ticks(suitable(slider.Heuristics, shape), heuristics, describeHeuristic, useHeuristics)...)
}

func (c *sliderCompare) scene() views.Scene {
	return views.SliderCompare{Problem: c.input.Problem, Results: c.rows, Depths: c.depths, Hint: c.input.hint()}
}
