package model

import (
	"context"

	"boardwalk/solver/queens"
	"boardwalk/views"
)

// queensCompare races the chosen searches on one size, and charts them over many.
type queensCompare struct {
	comparison[queens.Result]
	input     *queensInput
	growth    []queens.Growth
	measuring job
}

func newQueensCompare(s scope, input *queensInput) *queensCompare {
	c, setup := &queensCompare{input: input}, input.QueensSetup
	c.scope, c.entrants = s, queens.Entrants(setup.Racers, setup.Problem, 0)
	c.begin()
	compute(s, &c.measuring, func(ctx context.Context) []queens.Growth {
		return queens.MeasureGrowth(ctx, setup.Racers, setup.Problem.Seed)
	},
		func(growth []queens.Growth) { c.growth = growth })
	return c
}

func (c *queensCompare) actions() []action {
	in := c.input
	return c.keys(func() []choice {
		return ticks(queens.Racers(), in.Racers, aboutQueens, func(ticked []queens.Algorithm) {
			in.Racers = ticked
			in.reset(Compare)
		})
	})
}

func (c *queensCompare) scene() views.Scene {
	return views.QueensCompare{Size: c.input.Problem.Size, Results: c.rows, Growth: c.growth}
}
