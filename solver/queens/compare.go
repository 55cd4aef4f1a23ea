package queens

import (
	"cmp"
	"context"
	"slices"
	"time"

	"boardwalk/solver/search"
)

// RaceSteps is how many steps a search may take in a comparison, unless it is told otherwise.
const RaceSteps = 400_000_000

// Result is one search of a comparison.
type Result struct {
	Algorithm Algorithm
	Whole     bool // it looks for every solution, not only the first
	Search    Snapshot
	Outcome   search.Outcome
	Elapsed   time.Duration
}

// Racers lists the searches that a comparison has unless others are named.
func Racers() []Algorithm {
	return slices.DeleteFunc(slices.Clone(Algorithms), func(a Algorithm) bool { return a.CommandOnly })
}

// Entrants prepares a race to the first solution, and one to all for the complete searches.
func Entrants(algorithms []Algorithm, problem Problem, steps int64) (entrants []search.Entrant[Result]) {
	steps = cmp.Or(steps, RaceSteps)
	for _, whole := range []bool{false, true} {
		for _, algorithm := range algorithms {
			if whole && !algorithm.Complete {
				continue
			}
			start := Result{Algorithm: algorithm, Whole: whole}
			run := func(ctx context.Context, clock func() time.Duration, progress func(Result)) Result {
				return start.run(ctx, problem, steps, clock, progress)
			}
			entrants = append(entrants, search.Entrant[Result]{Start: start, Lane: len(entrants), Run: run})
		}
	}
	return entrants
}

func (r Result) run(
	ctx context.Context, problem Problem, steps int64, clock func() time.Duration, progress func(Result),
) Result {
	watch := search.Watch[Snapshot]{Steps: steps, Progress: func(s Snapshot) {
		r.Search = s
		r.Elapsed = clock()
		progress(r)
	}}
	if !r.Whole {
		watch.Solution = stopAtFirst
	}
	r.Search, r.Outcome = r.Algorithm.Drive(ctx, problem, watch)
	r.Elapsed = clock()
	if !r.Whole && r.Search.Solutions > 0 {
		r.Outcome = search.Found
	}
	if r.Outcome != search.Stopped {
		watch.Progress = nil
		r.Elapsed = search.Retime(ctx, r.Elapsed, r.Search.Tried, func() { r.Algorithm.Drive(ctx, problem, watch) })
	}
	return r
}
