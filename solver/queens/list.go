package queens

import (
	"context"

	"boardwalk/solver/queens/internal/classes"
	"boardwalk/solver/search"
)

// Find is a solution at the moment that a search finds it.
type Find struct {
	Solution
	Unique bool // it stands for its class in a list of unique solutions
	Search Snapshot
}

// Listener hears a search's solutions and progress. Either field may be nil.
type Listener struct {
	Found    func(Find) bool // false stops the search
	Progress func(Snapshot)
	// Keeps is how many bytes the listener stores for each solution. They
	// count toward the problem's memory.
	Keeps int64
}

// List runs the algorithm and labels each solution as it is found.
func (a Algorithm) List(ctx context.Context, problem Problem, listener Listener) (Snapshot, search.Outcome) {
	known := classes.NewMap()
	memory := search.Memory(problem.Memory)
	full := false
	watch := search.Watch[Snapshot]{Progress: listener.Progress}
	watch.Solution = func(s Snapshot) bool {
		var solution Solution
		if a.Ordered && len(problem.Fixed) == 0 {
			solution = known.Label(s.Board)
		} else {
			solution = Solution{Board: s.Board, Label: s.Board.Label()}
		}
		unique := !a.Complete || classes.StandsForClass(solution, problem.Fixed)
		if !listener.Found(Find{solution, unique, s}) {
			return false
		}
		full = known.Bytes()+s.Solutions*listener.Keeps > memory
		return !full
	}
	if listener.Found == nil {
		watch.Solution = nil
	}
	last, outcome := a.Drive(ctx, problem, watch)
	if full {
		outcome = search.Limit
	}
	return last, outcome
}

// stopAtFirst is a watch on solutions that wants no more than one.
func stopAtFirst(Snapshot) bool { return false }

// First returns any solution, quickly.
func First(ctx context.Context, problem Problem) (Board, bool) {
	last, _ := ForwardChecking.Drive(ctx, problem, search.Watch[Snapshot]{Solution: stopAtFirst})
	return last.Board, last.Solutions > 0
}
