package route

import (
	"context"
	"errors"

	"boardwalk/solver/internal/graph"
	"boardwalk/solver/route/internal/grid"
	"boardwalk/solver/route/internal/notation"
	"boardwalk/solver/route/internal/tuned"
	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
)

// Scenario is a start and a goal on a grid, as a Moving AI scenario file gives them.
type Scenario struct {
	Line        int
	Start, Goal statespace.State
	Published   float64 // the least cost
}

// ReadScenarios reads a Moving AI scenario file, and checks that it is one for this map.
func (m *Map) ReadScenarios(typed string) ([]Scenario, error) {
	if !m.IsGrid() {
		return nil, errors.New("scenarios are for a grid, such as a Moving AI .map, and this is a graph")
	}
	read, err := notation.ReadScenarios(typed, m.written.Grid)
	scenarios := make([]Scenario, len(read))
	for i, s := range read {
		scenarios[i] = Scenario{s.Line, statespace.State(s.Start), statespace.State(s.Goal), s.Published}
	}
	return scenarios, err
}

// ScenarioSolver returns a function that solves one scenario after another. Its results have
// the cost and the counts of nodes expanded and generated, but may lack the path and the history.
func (p Problem) ScenarioSolver(a statespace.Algorithm) func(context.Context, Scenario) statespace.Result {
	if !p.suitsTuned(a) {
		return func(ctx context.Context, s Scenario) statespace.Result {
			return a.Solve(ctx, p.between(s).ToSearch(), nil)
		}
	}
	solver := tuned.New(p.Map.written.Grid)
	return func(ctx context.Context, s Scenario) statespace.Result {
		clock := search.Stopwatch(ctx)
		found := solver.Solve(int32(s.Start), int32(s.Goal))
		r := statespace.Result{Algorithm: a, Problem: p.between(s).ToSearch(), Outcome: search.Exhausted}
		r.Unit = grid.StraightCost
		r.Expanded = found.Expanded
		r.Generated = found.Generated
		if found.Found {
			r.Outcome = search.Found
			r.Solution = &graph.Solution{Cost: statespace.Cost(found.Cost)}
		}
		r.Elapsed = clock()
		return r
	}
}

// suitsTuned is true of A* with the octile distance and the usual rules, over plain ground with eight moves.
func (p Problem) suitsTuned(a statespace.Algorithm) bool {
	return a.Name == statespace.AStar.Name && p.Heuristic.On(p.Map) == Octile &&
		p.Rules == statespace.Rules{} && p.Order.On(p.Map) == usualMoves && p.Memory == 0 &&
		tuned.Suits(p.Map.written.Grid)
}

func (p Problem) between(s Scenario) Problem {
	g := *p.Map.written.Grid
	g.Start = int32(s.Start)
	g.Goals = []int32{int32(s.Goal)}
	p.Map = newMap(notation.Map{Grid: &g}, nil)
	return p
}
