package statespace

import (
	"context"
	"time"

	"boardwalk/solver/search"
)

// Result is a search's answer, or how far it has come.
type Result struct {
	Algorithm Algorithm
	Problem   Problem
	Outcome   search.Outcome // Stuck if it would go round Snapshot.Cycle for ever
	Snapshot
	Elapsed time.Duration
}

// Name is what a table calls the search.
func (r Result) Name() string { return r.Algorithm.TitleUnder(r.Problem.Rules) }

// Path lists the states from the start to the goal, or is nil if none has been found.
func (r Result) Path() []State {
	if r.Solution == nil {
		return nil
	}
	path := []State{r.Problem.Space.Start()}
	for _, edge := range r.Solution.Edges {
		path = append(path, edge.To)
	}
	return path
}

// Solve runs the algorithm, and stops one that would never end. It calls progress, if that is not nil, now and then.
func (a Algorithm) Solve(ctx context.Context, p Problem, progress func(Result)) Result {
	return a.solve(ctx, p, 0, search.Stopwatch(ctx), progress)
}

// solve stops after so many steps, unless that is 0.
func (a Algorithm) solve(
	ctx context.Context, p Problem, steps int64, clock func() time.Duration, progress func(Result),
) Result {
	p.StopsEndless = true
	var lost time.Duration // on attempts that gave up their memory
	result := func(state Snapshot, outcome search.Outcome) Result {
		return Result{Algorithm: a, Problem: p, Outcome: outcome, Snapshot: state, Elapsed: clock() - lost}
	}
	watch := search.Watch[Snapshot]{Steps: steps, Again: func() { lost = clock() }}
	if progress != nil {
		watch.Progress = func(state Snapshot) { progress(result(state, search.Running)) }
	}
	return result(a.For(p).Drive(ctx, p, watch))
}

// Entrant prepares the search for search.Race. It is stopped after so many steps, unless that is 0.
// Its rows leave out the history, so that one search at a time holds memory.
func (a Algorithm) Entrant(p Problem, steps int64) search.Entrant[Result] {
	run := func(ctx context.Context, clock func() time.Duration, progress func(Result)) Result {
		r := a.solve(ctx, p, steps, clock, func(now Result) { progress(now.summary()) }).summary()
		if r.Outcome == search.Found || r.Outcome == search.Exhausted {
			again := func() { a.solve(ctx, p, steps, clock, nil) }
			r.Elapsed = search.Retime(ctx, r.Elapsed, r.Generated, again)
		}
		return r
	}
	return search.Entrant[Result]{Start: Result{Algorithm: a, Problem: p}, Run: run}
}

func (r Result) summary() Result {
	r.Snapshot = Snapshot{Totals: r.Totals, Measure: r.Measure, Solution: r.Solution, Cycle: r.Cycle}
	return r
}
