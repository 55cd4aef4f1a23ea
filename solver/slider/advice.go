package slider

import (
	"context"
	"time"

	"boardwalk/solver/search"
)

// patience is how long Advise looks for a shortest path on a board beyond 4x4.
const patience = 2 * time.Second

// Advise finds a way to the goal for someone who plays by hand: a shortest one
// if that can be had, and otherwise any.
func Advise(ctx context.Context, problem Problem) Result {
	problem.Heuristic = 0
	algorithm, quick := Quickest(problem)
	if problem.Start.Small() || problem.Start.Shape == fifteen {
		return algorithm.Solve(ctx, quick, nil)
	}
	brief, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if result := algorithm.Solve(brief, quick, nil); result.Outcome != search.Stopped {
		return result
	}
	problem.Heuristic = LinearConflict
	problem.Memory = min(problem.memory(), search.DefaultMemory/4)
	return Greedy.Solve(ctx, problem, nil)
}
