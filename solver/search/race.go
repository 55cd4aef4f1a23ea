package search

import (
	"context"
	"slices"
	"time"
)

// Entrant is one search of a race.
type Entrant[T any] struct {
	Start T // its row before it has begun
	// Entrants of one lane run one after another, the last first, so that only one holds memory.
	Lane int
	// Run returns the last row. Its clock counts only the entrant's own turns.
	Run func(ctx context.Context, clock func() time.Duration, progress func(T)) T
}

// Race runs the lanes side by side. They take turns on one core, changing over
// at each report of progress, so their times compare however many there are.
func Race[T any](ctx context.Context, entrants []Entrant[T], report func([]T)) []T {
	rows, lanes := make([]T, len(entrants)), 0
	for i, entrant := range entrants {
		rows[i], lanes = entrant.Start, max(lanes, entrant.Lane+1)
	}
	baton := make(chan struct{}, 1)
	run := func(ctx context.Context, i int) {
		baton <- struct{}{}
		defer func() { <-baton }()
		spent, since := time.Duration(0), time.Now()
		clock := func() time.Duration { return spent + time.Since(since) }
		rows[i] = entrants[i].Run(ctx, clock, func(row T) {
			rows[i], spent = row, clock()
			report(slices.Clone(rows))
			<-baton
			baton <- struct{}{}
			since = time.Now()
		})
		report(slices.Clone(rows))
	}
	Parallel(ctx, lanes, func(ctx context.Context, lane int) {
		for i, entrant := range slices.Backward(entrants) {
			if entrant.Lane == lane {
				run(ctx, i)
			}
		}
	})
	return rows
}
