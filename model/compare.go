package model

import (
	"context"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/runner"
	"boardwalk/solver/search"
)

// comparison is Compare mode's race, for any puzzle.
type comparison[T any] struct {
	scope
	entrants []search.Entrant[T]
	rows     []T
	job      runner.Job
}

func (c *comparison[T]) begin() {
	entrants := c.entrants
	c.rows = make([]T, len(entrants))
	for i, entrant := range entrants {
		c.rows[i] = entrant.Start
	}
	race := func(ctx context.Context, report func([]T)) []T { return search.Race(ctx, entrants, report) }
	runner.Start(c.work, &c.job, race, func(rows []T) { c.rows = rows })
}

func (c *comparison[T]) sync()      {}
func (c *comparison[T]) busy() bool { return c.job.Running() }
func (c *comparison[T]) stop()      { c.job.Stop() }

func (c *comparison[T]) keys(choices func() []dialog.Choice) []action.Action {
	offer := func() { c.window.Offer("Algorithms to compare", 0, choices) }
	return []action.Action{
		action.On("enter space", "run again", "run the race again", c.begin).Labelled("enter"),
		action.On("a", "algorithms", "pick the algorithms", offer),
	}
}
