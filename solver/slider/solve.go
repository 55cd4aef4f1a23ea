package slider

import (
	"context"
	"slices"
	"time"

	"boardwalk/solver/internal/graph"
	"boardwalk/solver/search"
	"boardwalk/solver/slider/internal/pattern"
)

// Waiting is the result of a search that has not begun. Its problem names the heuristic that will be used,
// and keeps a weight, a depth limit or a rule only if the algorithm follows it.
func (a Algorithm) Waiting(problem Problem) Result {
	problem.Heuristic = a.heuristicFor(problem)
	if !a.Weighs {
		problem.Weight = Weight{}
	}
	if !a.Limits {
		problem.DepthLimit = DepthLimit{}
	}
	if !a.Follows(problem.Skip) {
		problem.Skip = graph.SkipReached
	}
	if !a.HasTies {
		problem.Ties = graph.LowerH
	}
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
	result := func(state Snapshot, outcome search.Outcome) Result {
		r = r.at(state, outcome)
		r.Elapsed = clock() - lost
		return r
	}
	report := func(state Snapshot) { progress(result(state, search.Running)) }
	problem = r.Problem
	problem.StopsEndless = true
	tuned := a.Deepening && steps == 0 && !problem.Forgets()
	if problem.Heuristic == Pattern && !r.ByParity {
		problem.Memory = problem.memory() - pattern.Bytes
		if problem.Memory <= 0 {
			return result(Snapshot{}, search.Limit)
		}
		databases := pattern.Load(ctx, problem.Goal.Find(Gap), search.Threads(problem.Threads))
		if databases == nil {
			return result(Snapshot{}, search.Stopped)
		}
		// The tuned IDA* takes no weight.
		if tuned && !problem.Weight.IsSet() {
			return result(solveByPattern(ctx, problem, databases, report))
		}
	}
	if tuned && !r.ByParity {
		return result(deepenUntraced(ctx, problem, report))
	}
	last, outcome := a.For(problem).Drive(ctx, problem, search.Watch[Snapshot]{
		Progress: report,
		Steps:    steps,
		Again:    func() { lost = clock() },
	})
	return result(last, outcome)
}

// atLeast is the fewest moves that a path can have, by what a search has shown.
func (r Result) atLeast(state Snapshot, outcome search.Outcome) int {
	switch problem := r.Problem; {
	case !problem.Admissible():
		return 0
	case outcome == search.Found && r.LosesPromise():
		return problem.estimate()
	case outcome == search.CutOff:
		return problem.DepthLimit.Moves() + 1
	case outcome == search.Found && problem.Weight.IsSet():
		byWeight := fewestMoves(problem.Weight, len(state.Moves))
		return max(state.atLeast, byWeight, problem.estimate())
	}
	return state.atLeast
}

// Endless runs a search that might go round a cycle for ever, for a short while, and reports whether it would.
// Only depth-first and greedy search can: under any other, each lap puts a node further back.
func (a Algorithm) Endless(ctx context.Context, problem Problem) (Result, bool) {
	const steps = 1 << 20
	if problem.Skip != graph.SkipNothing || a.Shortest || problem.replay != nil {
		return Result{}, false
	}
	r := a.solve(ctx, problem, steps, search.Stopwatch(ctx), func(Result) {})
	return r, r.Outcome == search.Stuck
}

// answersByParity reports whether searching an unsolvable board would never end,
// or would be cut off although no limit is to blame.
func (a Algorithm) answersByParity(problem Problem) bool {
	limited := a.Limits && problem.DepthLimit.IsSet()
	forgets := problem.Forgets() && a.Follows(problem.Skip)
	lacksValues := a.heuristicFor(problem) == Yours // which are only for boards that can reach the goal
	cannotExhaust := lacksValues || a.Deepening || limited || forgets || !problem.Start.Small()
	return cannotExhaust && problem.replay == nil && !ParityOf(problem.Start, problem.Goal).Solvable()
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
	if a.script != nil {
		traced = toldBy(traced, a.script(problem))
	}
	if h := a.Waiting(problem).Problem.Heuristic; a.Informed && a.script != nil && slices.Contains(byHand, h) {
		traced.Askers[search.AskH] = h.askH
	}
	if waiting := a.Waiting(problem); a.Shortest && !waiting.Shortest() {
		traced.Steps = withVerdict(traced.Steps, waiting)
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
