package queensui

import (
	"cmp"
	"context"
	"slices"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/runner"
	"boardwalk/model/internal/screen"
	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/views"
)

// compareScreen races the chosen searches on one size, and charts them over many.
type compareScreen struct {
	screen.Comparison[queens.Result]
	input     *input
	growth    []queens.Growth
	measuring runner.Job
}

func newCompare(s screen.Scope, in *input) screen.Screen {
	if in.comparison.Trials > 0 {
		return newTrials(s, in)
	}
	setup := in.Setup
	c := &compareScreen{input: in}
	c.Comparison = screen.Comparison[queens.Result]{Scope: s, Entrants: in.entrants()}
	c.Begin()
	c.growth = queens.NoGrowth(setup.Racers)
	measure := func(ctx context.Context, report func([]queens.Growth)) []queens.Growth {
		return queens.WatchGrowth(ctx, setup.Racers, setup.Problem.Seed, report)
	}
	runner.Start(s.Work, &c.measuring, measure, func(growth []queens.Growth) { c.growth = growth })
	return c
}

func isComplete(a queens.Algorithm) bool { return a.Complete }

// entrants are the rows of the race that --find keeps.
func (in *input) entrants() []search.Entrant[queens.Result] {
	find := in.comparison.Find
	return slices.DeleteFunc(queens.Entrants(in.Racers, in.Problem, 0), func(e search.Entrant[queens.Result]) bool {
		return find != "" && e.Start.Whole != (find == findAll)
	})
}

// findKey goes from both races to the one for the first solution, to the one for all, and back.
func (in *input) findKey() action.Action {
	next := map[string]string{"": findFirst, findFirst: findAll}[in.comparison.Find]
	return action.On("f", "find "+cmp.Or(next, "both"), "find the first solution, all, or both", func() {
		in.comparison.Find = next
		in.Reset(place.Compare)
	}).When(slices.ContainsFunc(in.Racers, isComplete) && !in.comparison.Growth)
}

func (c *compareScreen) Save(p *place.Place) {
	part := place.PartOf[Part](*p)
	part.Comparison.Growth = c.input.comparison.Growth
	part.Comparison.Find = c.input.comparison.Find
	p.Part = part
}

// Restore has nothing to do, since the input opened this screen from the same place.
func (c *compareScreen) Restore(place.Place) {}

func (c *compareScreen) Actions() []action.Action {
	in := c.input
	trials := action.On("t", "trials", "run the random searches many times", func() { in.setTrials(usualTrials) })
	chart := action.On("c", "chart", "chart the work by size", func() { in.comparison.Growth = true })
	if in.comparison.Growth {
		chart = action.On("c", "race", "back to the race", func() { in.comparison.Growth = false })
	}
	own := []action.Action{trials.When(len(queens.RandomSearches(in.Racers)) > 0), chart}
	return slices.Concat(own, c.Keys(c.choices), []action.Action{in.findKey()})
}

func (c *compareScreen) choices() []dialog.Choice {
	in := c.input
	return dialog.Ticks(queens.Racers(), in.Racers, describe, func(ticked []queens.Algorithm) {
		in.Racers = ticked
		if !slices.ContainsFunc(ticked, isComplete) {
			in.comparison.Find = ""
		}
		in.Reset(place.Compare)
	})
}

func (c *compareScreen) Scene() views.Scene {
	size := c.input.Problem.Size
	if c.input.comparison.Growth {
		return views.QueensGrowth{Size: size, Growth: c.growth}
	}
	return views.QueensCompare{Size: size, Results: c.Rows, Growth: c.growth}
}
