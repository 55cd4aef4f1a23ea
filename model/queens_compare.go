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
	c.growth = queens.NoGrowth(setup.Racers)
	measure := func(ctx context.Context, report func([]queens.Growth)) []queens.Growth {
		return queens.WatchGrowth(ctx, setup.Racers, setup.Problem.Seed, report)
	}
	runner.Start(s.work, &c.measuring, measure, func(growth []queens.Growth) { c.growth = growth })
	return c
}

func (c *queensCompare) save(p *place.Place) { p.Comparison.Growth = c.input.comparison.Growth }

// restore has nothing to do, since the input opened this screen from the same place.
func (c *queensCompare) restore(place.Place) {}

func (c *queensCompare) actions() []action.Action {
	in := c.input
	trials := action.On("t", "trials", "run the random searches many times", func() { in.setTrials(usualTrials) })
	chart := action.On("c", "chart", "chart the work by size", func() { in.comparison.Growth = true })
	if in.comparison.Growth {
		chart = action.On("c", "race", "back to the race", func() { in.comparison.Growth = false })
	}
	own := []action.Action{trials.When(len(queens.RandomSearches(in.Racers)) > 0), chart}
	return append(own, c.keys(c.choices)...)
}

func (c *queensCompare) choices() []dialog.Choice {
	in := c.input
	return dialog.Ticks(queens.Racers(), in.Racers, describeQueens, func(ticked []queens.Algorithm) {
		in.Racers = ticked
		in.reset(place.Compare)
	})
}

func (c *queensCompare) scene() views.Scene {
	size := c.input.Problem.Size
	if c.input.comparison.Growth {
		return views.QueensGrowth{Size: size, Growth: c.growth}
	}
	return views.QueensCompare{Size: size, Results: c.rows, Growth: c.growth}
}
