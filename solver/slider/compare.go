package slider

import (
	"context"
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
// So is uniform cost, which would only repeat BFS.
func (f Field) Searches(shape Shape) []Algorithm {
	if f.Algorithms != nil {
		return f.Algorithms
	}
	leftOut := func(a Algorithm) bool {
		return a.Name == UniformCost.Name || a.Deepening && !a.Informed && !shape.Small()
	}
	return slices.DeleteFunc(slices.Clone(Algorithms), leftOut)
}

// Entrants prepares the field for search.Race.
func (f Field) Entrants(problem Problem) (entrants []search.Entrant[Result]) {
	problem.Threads = max(1, problem.Threads)
	for _, algorithm := range f.Searches(problem.Start.Shape) {
		for _, heuristic := range f.heuristicsFor(algorithm, problem) {
			own := problem
			own.Heuristic = heuristic
			entrant := f.entrant(algorithm, own)
			if f.Algorithms == nil && algorithm.Deepening && entrant.Start.Problem.guessesAtGoal() {
				continue
			}
			holdsLittle := (algorithm.Deepening || problem.Start.Small()) && !entrant.Start.Problem.Forgets()
			if holdsLittle { // the rest share lane 0
				entrant.Lane = len(entrants) + 1
			}
			entrants = append(entrants, entrant)
		}
	}
	return entrants
}

func (f Field) heuristicsFor(algorithm Algorithm, problem Problem) []Heuristic {
	unsuited := func(h Heuristic) bool { return h.Suits(problem.Start.Shape) != nil }
	heuristics := slices.DeleteFunc(slices.Clone(f.Heuristics), unsuited)
	if !algorithm.Informed || len(heuristics) == 0 {
		return []Heuristic{problem.Heuristic}
	}
	return heuristics
}

func (f Field) entrant(algorithm Algorithm, problem Problem) search.Entrant[Result] {
	run := func(ctx context.Context, clock func() time.Duration, progress func(Result)) Result {
		r := algorithm.solve(ctx, problem, f.Steps, clock, progress)
		if r.Outcome != search.Stopped && r.Outcome != search.Limit {
			again := func() { algorithm.solve(ctx, problem, f.Steps, clock, func(Result) {}) }
			r.Elapsed = search.Retime(ctx, r.Elapsed, r.Generated, again)
		}
		return r
	}
	return search.Entrant[Result]{Start: algorithm.Waiting(problem), Run: run}
}
