package queens

import (
	"context"
	"slices"

	"boardwalk/solver/search"
)

// Growth is what one search tries before its first solution, at each size from SmallestCharted up.
type Growth struct {
	Algorithm Algorithm
	Tried     []int64
	LeftOff   bool // the next size took too many steps
}

// The sizes that MeasureGrowth covers, and the steps after which it leaves a search off.
const (
	SmallestCharted = 4
	LargestCharted  = 20
	growthSteps     = 10_000_000
)

// MeasureGrowth runs each search on larger and larger boards.
func MeasureGrowth(ctx context.Context, algorithms []Algorithm, seed uint64) []Growth {
	return WatchGrowth(ctx, algorithms, seed, func([]Growth) {})
}

// WatchGrowth is MeasureGrowth with a report after each run. It goes size by size, so the quick runs come first.
func WatchGrowth(ctx context.Context, algorithms []Algorithm, seed uint64, report func([]Growth)) []Growth {
	watch := search.Watch[Snapshot]{Steps: growthSteps, Solution: stopAtFirst}
	growth := NoGrowth(algorithms)
	for size := SmallestCharted; size <= LargestCharted; size++ {
		for i, algorithm := range algorithms {
			if growth[i].LeftOff {
				continue
			}
			last, _ := algorithm.Drive(ctx, Problem{Size: size, Seed: seed}, watch)
			switch {
			case ctx.Err() != nil:
				return growth
			case last.Solutions == 0:
				growth[i].LeftOff = true
			default:
				growth[i].Tried = append(growth[i].Tried, last.Tried)
			}
			report(slices.Clone(growth))
		}
	}
	return growth
}

// NoGrowth is the measurement before it has begun.
func NoGrowth(algorithms []Algorithm) []Growth {
	growth := make([]Growth, len(algorithms))
	for i, algorithm := range algorithms {
		growth[i].Algorithm = algorithm
	}
	return growth
}
