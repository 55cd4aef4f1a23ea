package search

import (
	"context"
	"slices"
	"sync"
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
	rows := make([]T, len(entrants))
	lanes := 0
	for i, entrant := range entrants {
		rows[i] = entrant.Start
		lanes = max(lanes, entrant.Lane+1)
	}
	var mu sync.Mutex
	update := func(i int, row T) {
		mu.Lock()
		defer mu.Unlock()
		rows[i] = row
		report(slices.Clone(rows))
	}
	core := make(chan struct{}, 1)
	run := func(ctx context.Context, i int) {
		turn := turns{core: core}
		turn.begin(ctx)
		defer turn.end()
		last := entrants[i].Run(ctx, turn.clock, func(row T) {
			if turn.justBegun() {
				update(i, row)
				return
			}
			turn.end()
			update(i, row)
			turn.begin(ctx)
		})
		update(i, last)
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

// turns is one entrant's share of the core.
type turns struct {
	core    chan struct{} // a semaphore: it is full while an entrant runs
	holding bool
	spent   time.Duration        // in earlier turns
	current func() time.Duration // of this turn
}

// begin waits for the core, but not behind a shut gate: there each entrant
// must reach its own wait, where it can give up its memory.
func (t *turns) begin(ctx context.Context) {
	select {
	case t.core <- struct{}{}:
		t.holding = true
	case <-gateOf(ctx).whenShut():
	}
	t.current = Stopwatch(ctx)
}

// justBegun tells a report that fell due while the entrant waited. If that one ended
// its turn, an entrant that had one full turn would keep the core nearly to itself.
func (t *turns) justBegun() bool { return t.holding && t.current() < ReportEvery/2 }

func (t *turns) end() {
	t.spent = t.clock()
	if t.holding {
		t.holding = false
		<-t.core
	}
}

func (t *turns) clock() time.Duration { return t.spent + t.current() }
