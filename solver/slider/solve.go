package slider

import (
	"context"
	"strings"
	"time"

	"boardwalk/solver/search"
	"boardwalk/solver/slider/internal/pattern"
	"boardwalk/solver/text"
)

// Result is a search's answer, or how far it has come.
type Result struct {
	Algorithm Algorithm
	Problem   Problem
	Outcome   search.Outcome
	Totals
	Moves    []Move
	ByParity bool // there is no solution, and no search was needed to know
	Elapsed  time.Duration
}

// Name is what a table calls the search.
func (r Result) Name() string {
	return strings.TrimSpace(r.Algorithm.Title + " " + r.Problem.Heuristic.String())
}

// LongName is what the handout's report calls it.
func (r Result) LongName() string {
	words := strings.Fields(r.Algorithm.Title + " search")
	for i, word := range words {
		words[i] = text.Capital(word)
	}
	if r.Algorithm.Informed {
		words = append(words, "with the", r.Problem.Heuristic.String(), "heuristic")
	}
	return strings.Join(words, " ")
}

// Waiting is the result of a search that has not begun. Its problem names the heuristic that will be used.
func (a Algorithm) Waiting(problem Problem) Result {
	problem.Heuristic = a.heuristicFor(problem)
	return Result{Algorithm: a, Problem: problem, ByParity: a.answersByParity(problem)}
}

// Solve runs the algorithm. It calls progress, if that is not nil, now and then.
func (a Algorithm) Solve(ctx context.Context, problem Problem, progress func(Result)) Result {
	if progress == nil {
		progress = func(Result) {}
	}
	return a.solve(ctx, problem, 0, search.Stopwatch(ctx), progress)
}

// solve stops after so many steps, unless that is 0.
func (a Algorithm) solve(
	ctx context.Context, problem Problem, steps int64, clock func() time.Duration, progress func(Result),
) Result {
	r := a.Waiting(problem)
	if !search.Proceed(ctx) {
		r.Outcome = search.Stopped
		return r
	}
	var lost time.Duration // on attempts that gave up their memory
	result := func(totals Totals, moves []Move, outcome search.Outcome) Result {
		r.Totals = totals
		r.Moves = moves
		r.Outcome = outcome
		r.Elapsed = clock() - lost
		return r
	}
	report := func(totals Totals) { progress(result(totals, nil, search.Running)) }
	problem = r.Problem
	if problem.Heuristic == Pattern && !r.ByParity {
		problem.Memory = problem.memory() - pattern.Bytes
		if problem.Memory <= 0 {
			return result(Totals{}, nil, search.Limit)
		}
		databases := pattern.Load(ctx, problem.Goal.Find(Gap), search.Threads(problem.Threads))
		if databases == nil {
			return result(Totals{}, nil, search.Stopped)
		}
		if a.Name == IDAStar.Name && steps == 0 { // the tuned search counts no steps
			return result(solveByPattern(ctx, problem, databases, report))
		}
	}
	last, outcome := a.For(problem).Drive(ctx, problem, search.Watch[Snapshot]{
		Progress: func(s Snapshot) { report(s.Totals) },
		Steps:    steps,
		Again:    func() { lost = clock() },
	})
	return result(last.Totals, last.Moves, outcome)
}

// answersByParity reports whether searching an unsolvable board would never end.
func (a Algorithm) answersByParity(problem Problem) bool {
	return (a.Deepening || !problem.Start.Small()) && !ParityOf(problem.Start, problem.Goal).Solvable()
}

// For returns the search to run on a problem: the algorithm, with the pseudocode of the
// problem's rules, or the parity argument where that is the only way to an answer.
func (a Algorithm) For(problem Problem) search.Algorithm[Problem, Snapshot] {
	if a.answersByParity(problem) {
		return parityCheck
	}
	traced := a.Algorithm
	traced.Title = a.Waiting(problem).Name()
	traced.New = func(p Problem) search.Run[Snapshot] { return a.New(a.Waiting(p).Problem) }
	if a.pseudocodeFor != nil {
		traced.Code, traced.Steps = a.pseudocodeFor(problem)
	}
	return traced
}

// Reachable is how many states a search of a small board can visit; 0 for a larger one.
func Reachable(shape Shape) int64 {
	if !shape.Small() {
		return 0
	}
	return int64(factorial(shape.Cells()) / 2)
}
