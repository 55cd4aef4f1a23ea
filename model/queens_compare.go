package model

import (
	"context"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/runner"
	"boardwalk/solver/queens"
	"boardwalk/views"
)

// queensCompare races the chosen searches on one size, and charts them over many.
type queensCompare struct {
	comparison[queens.Result]
	input     *queensInput
	growth    []queens.Growth
	measuring runner.Job
}

func newQueensCompare(s scope, input *queensInput) *queensCompare {
	setup := input.Queens
	c := &queensCompare{input: input}
	c.comparison = comparison[queens.Result]{scope: s, entrants: queens.Entrants(setup.Racers, setup.Problem, 0)}
	c.begin()
	measure := func(ctx context.Context) []queens.Growth {
		return queens.MeasureGrowth(ctx, setup.Racers, setup.Problem.Seed)
	}
	runner.Compute(s.work, &c.measuring, measure, func(growth []queens.Growth) { c.growth = growth })
	return c
}

func (c *queensCompare) actions() []action.Action {
	in := c.input
	return c.keys(func() []dialog.Choice {
		return dialog.Ticks(queens.Racers(), in.Racers, aboutQueens, func(ticked []queens.Algorithm) {
			in.Racers = ticked
			in.reset(place.Compare)
		})
	})
}

func (c *queensCompare) scene() views.Scene {
	return views.QueensCompare{Size: c.input.Problem.Size, Results: c.rows, Growth: c.growth}
}
