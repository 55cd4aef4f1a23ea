package slider

import (
	"context"
	"math"
	"slices"
	"time"

	"boardwalk/solver/search"
)

// Field is who takes part in a comparison.
type Field struct {
	Algorithms []Algorithm // nil for all that can be expected to end
	Heuristics []Heuristic // each informed search runs with each; nil for the problem's own
	Steps      int64       // after which each search is stopped; 0 for no limit
}

// Searches lists the field's algorithms for a shape. Beyond a small board, blind
// deepening could run for years with no memory limit to stop it, so it is left out.
func (f Field) Searches(shape Shape) []Algorithm {
	if f.Algorithms != nil {
		return f.Algorithms
	}
	endless := func(a Algorithm) bool { return a.Deepening && !a.Informed && !shape.Small() }
	return slices.DeleteFunc(slices.Clone(Algorithms), endless)
}

// Entrants prepares the field for search.Race.
func (f Field) Entrants(problem Problem) (entrants []search.Entrant[Result]) {
	problem.Threads = max(1, problem.Threads)
	unsuited := func(h Heuristic) bool { return h.Suits(problem.Start.Shape) != nil }
	for _, algorithm := range f.Searches(problem.Start.Shape) {
		heuristics := slices.DeleteFunc(slices.Clone(f.Heuristics), unsuited)
		if !algorithm.Informed || len(heuristics) == 0 {
			heuristics = []Heuristic{problem.Heuristic}
		}
		for _, heuristic := range heuristics {
			own := problem
			own.Heuristic = heuristic
			lane := 0
			if algorithm.Deepening || problem.Start.Small() { // these hold little memory
				lane = len(entrants) + 1
			}
			run := func(ctx context.Context, clock func() time.Duration, progress func(Result)) Result {
				r := algorithm.solve(ctx, own, f.Steps, clock, progress)
				if r.Outcome != search.Stopped && r.Outcome != search.Limit {
					again := func() { algorithm.solve(ctx, own, f.Steps, clock, func(Result) {}) }
					r.Elapsed = search.Retime(ctx, r.Elapsed, r.Generated, again)
				}
				return r
			}
			entrants = append(entrants, search.Entrant[Result]{Start: algorithm.Waiting(own), Lane: lane, Run: run})
		}
	}
	return entrants
}

// Branching is the effective branching factor: the b for which a full tree of the
// solution's depth, b + b² + … + bᵈ, has as many nodes as the search generated.
func (r Result) Branching() (float64, bool) {
	depth := float64(len(r.Moves))
	nodes := float64(r.Generated)
	if depth == 0 {
		return 0, false
	}
	low, high := 1.0, nodes+1
	for range 60 {
		b := (low + high) / 2
		fullTree := b * (math.Pow(b, depth) - 1) / (b - 1)
		if fullTree < nodes {
			low = b
		} else {
			high = b
		}
	}
	return low, true
}
