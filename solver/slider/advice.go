package slider

import (
	"context"
	"time"

	"boardwalk/solver/internal/graph"
	"boardwalk/solver/search"
)

// patience is how long a shortest path may take before the quick way is offered.
const patience = 3 * time.Second

// Slow reports whether a search has gone on for long enough to offer the quick way.
func (r Result) Slow() bool {
	return r.Outcome == search.Running && r.Elapsed > patience && r.hasQuickerWay()
}

// hasQuickerWay is true of IDA* under any weight. A large one lets it wander far, and it has no memory to fill.
func (r Result) hasQuickerWay() bool {
	lighter := graph.Thousandths(r.Problem.Weight) < graph.Thousandths(quickWeight(r.Problem.Start.Shape))
	return r.Algorithm.Deepening || r.Problem.Forgets() || r.Algorithm.Shortest && lighter
}

// QuickWay is the search that answers a hard board in moments, with a path that may not be a shortest one.
func QuickWay(problem Problem) (Algorithm, Problem) {
	problem = problem.WithUsualRules()
	problem.Heuristic = LinearConflict
	problem.Weight = quickWeight(problem.Start.Shape)
	return AStar, problem
}

// quickWeight grows with the board, since h falls further short of the truth on a larger one.
func quickWeight(shape Shape) Weight {
	if shape.Cells() <= 5*5 {
		return graph.WholeWeight(2)
	}
	return graph.WholeWeight(5)
}

// Advise finds a way to the goal for someone who plays by hand: a shortest one if that
// can be had soon, or else the quick way's, or else a greedy one.
func Advise(ctx context.Context, problem Problem) Result {
	problem = problem.WithUsualRules()
	problem.Heuristic = 0
	problem.Weight = Weight{}
	problem.DepthLimit = DepthLimit{}
	algorithm, problem := Quickest(problem)
	shortest := algorithm.solveBriefly(ctx, problem)
	if shortest.Outcome != search.Stopped {
		return shortest
	}
	problem.Memory = min(problem.memory(), search.DefaultMemory/4)
	algorithm, problem = QuickWay(problem)
	way := algorithm.solveBriefly(ctx, problem)
	if way.Outcome != search.Found {
		way = Greedy.Solve(ctx, problem, nil)
	}
	way.AtLeast = max(way.AtLeast, shortest.AtLeast)
	return way
}

// solveBriefly goes by the search's own clock, which stands still while its screen is hidden.
func (a Algorithm) solveBriefly(ctx context.Context, problem Problem) Result {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	return a.Solve(ctx, problem, func(now Result) {
		if now.Elapsed > patience {
			cancel()
		}
	})
}
