package screen

import (
	"context"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/runner"
	"boardwalk/solver/search"
)

// Comparison is Compare mode's race, for any puzzle.
type Comparison[T any] struct {
	Scope
	Entrants []search.Entrant[T]
	Rows     []T
	job      runner.Job
}

// Begin starts the race, or starts it again.
func (c *Comparison[T]) Begin() {
	entrants := c.Entrants
	c.Rows = make([]T, len(entrants))
	for i, entrant := range entrants {
		c.Rows[i] = entrant.Start
	}
	race := func(ctx context.Context, report func([]T)) []T { return search.Race(ctx, entrants, report) }
	runner.Start(c.Work, &c.job, race, func(rows []T) { c.Rows = rows })
}

// Sync has nothing to do, since the race starts with the screen.
func (c *Comparison[T]) Sync() {}

// Busy reports whether the race is running.
func (c *Comparison[T]) Busy() bool { return c.job.Running() }

// Stop ends the race where it stands.
func (c *Comparison[T]) Stop() { c.job.Stop() }

// Keys run the race again, and offer the choices of who runs in it.
func (c *Comparison[T]) Keys(choices func() []dialog.Choice) []action.Action {
	offer := func() { c.Window.Offer("Algorithms to compare", 0, choices) }
	return []action.Action{
		action.On("enter space", "run again", "run the race again", c.Begin).Labelled("enter"),
		action.On("a", "algorithms", "pick the algorithms", offer),
	}
}
