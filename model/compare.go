package model

import (
	"context"

	"boardwalk/solver/search"
)

// comparison is Compare mode's race, for any puzzle.
type comparison[T any] struct {
	scope
	entrants []search.Entrant[T]
	rows     []T
	job      job
}

func (c *comparison[T]) begin() {
	entrants := c.entrants
	c.rows = make([]T, len(entrants))
	for i, entrant := range entrants {
		c.rows[i] = entrant.Start
	}
	start(c.scope, &c.job, func(ctx context.Context, report func([]T)) []T { return search.Race(ctx, entrants, report) }, func(rows []T) { c.rows = rows })
}

func (c *comparison[T]) sync()      {}
func (c *comparison[T]) busy() bool { return c.job.running }
func (c *comparison[T]) stop()      { c.job.stop() }

func (c *comparison[T]) keys(choices func() []choice) []action {
	return []action{
		on("enter space", "run again", "run the race again", c.begin).labelled("enter"),
		on("a", "searches", "choose the searches", func() { c.offer("Searches to compare", 0, choices) }),
	}
}
