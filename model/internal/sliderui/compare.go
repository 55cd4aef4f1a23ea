package sliderui

import (
	"cmp"
	"context"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/runner"
	"boardwalk/model/internal/screen"
	"boardwalk/solver/slider"
	"boardwalk/views"
)

// compareScreen races the chosen searches on one board.
type compareScreen struct {
	screen.Comparison[slider.Result]
	input    *input
	depths   views.Depths
	counting runner.Job
	truth
}

func newCompare(s screen.Scope, in *input) screen.Screen {
	problem := in.Problem
	c := &compareScreen{input: in}
	c.Comparison = screen.Comparison[slider.Result]{Scope: s, Entrants: in.Field.Entrants(problem)}
	c.Begin()
	countDepths := func(ctx context.Context) (depths views.Depths) {
		census := slider.TakeCensus(ctx, problem.Goal)
		depths.States = census.States
		depths.Here, depths.Reachable = census.Distance(problem.Start)
		return depths
	}
	if problem.Start.Small() {
		runner.Compute(s.Work, &c.counting, countDepths, func(depths views.Depths) { c.depths = depths })
	}
	return c
}

func (c *compareScreen) Actions() []action.Action {
	if c.input.showsTruth() {
		return c.truthKeys()
	}
	return append(c.Keys(c.choices), c.truthKey())
}

func (c *compareScreen) choices() []dialog.Choice {
	in := c.input
	shape := in.Problem.Start.Shape
	heuristics := in.Field.Heuristics
	if len(heuristics) == 0 {
		heuristics = []slider.Heuristic{cmp.Or(in.Problem.Heuristic, slider.Manhattan)}
	}
	useAlgorithms := func(ticked []slider.Algorithm) {
		in.Field.Algorithms = ticked
		in.Reset(place.Compare)
	}
	useHeuristics := func(ticked []slider.Heuristic) {
		in.Field.Heuristics = ticked
		in.Reset(place.Compare)
	}

	return append(
		dialog.Ticks(slider.Algorithms, in.Field.Searches(shape), describe, useAlgorithms),
		dialog.Ticks(heuristicsFor(in.Problem), heuristics, describeHeuristic, useHeuristics)...)
}

func (c *compareScreen) Scene() views.Scene {
	if c.input.showsTruth() {
		return c.truthScene()
	}
	return views.SliderCompare{Problem: c.input.Problem, Results: c.Rows, Depths: c.depths, Hint: c.input.hint()}
}
