package bugs

import (
	"context"
	"slices"

	"boardwalk/solver/statespace"
)

// The usual bugs of a search for the cheapest route.
const (
	BackwardEdge  = "a one-way edge is taken backward; add an edge both ways only if the map has it so"
	CountsMoves   = "the cost counts the moves; add up the costs of the edges"
	FewestMoves   = "this is the path of BFS, which has the fewest moves but not the least cost"
	EarlyGoalTest = "the goal is tested when it is generated; test it when it is taken from the frontier"
	NeverReopens  = "a closed set never reopens a node; with an h that is not consistent, a cheaper way must reopen it"
	NeverImproves = "a waiting node is never improved; a cheaper way to it must replace the old one"
	IgnoresG      = "this is the path of greedy search; order the frontier by g + h, not by h alone"
)

// Route is a path, and the order of expansion without the goal. The order is nil if it is not known.
type Route struct{ Path, Order []statespace.State }

func (r Route) explains(printed Route) bool {
	return slices.Equal(r.Path, printed.Path) && (printed.Order == nil || slices.Equal(r.Order, printed.Order))
}

// WrongRoutes is what each bug makes of one problem.
type WrongRoutes map[string]Route

// RoutesOf runs each bug of uniform cost search or A*.
func RoutesOf(ctx context.Context, a statespace.Algorithm, problem statespace.Problem) WrongRoutes {
	run := func(a statespace.Algorithm, skip statespace.Skip, space statespace.Space) statespace.Result {
		changed := problem
		changed.Rules.Skip = skip
		changed.Space = space
		return a.Solve(ctx, changed, nil)
	}
	routeOf := func(r statespace.Result) Route { return Route{r.Path(), r.History.States} }
	space := problem.Space
	unimproved := firstWays{space, map[statespace.State]statespace.State{}}
	wrong := WrongRoutes{
		FewestMoves:   routeOf(run(statespace.BFS, statespace.SkipReached, space)),
		EarlyGoalTest: untilGoalIsGenerated(run(a, statespace.SkipReached, space)),
		NeverReopens:  routeOf(run(a, statespace.SkipExpanded, space)),
		NeverImproves: routeOf(run(a, statespace.SkipReached, unimproved)),
	}
	if a.Informed {
		wrong[IgnoresG] = routeOf(run(statespace.Greedy, statespace.SkipReached, space))
	}
	return wrong
}

// Explaining lists the bugs that would print a route. A search that improves nothing reopens nothing either,
// so it is listed only where a closed set does not explain as much.
func (w WrongRoutes) Explaining(printed Route) (causes []string) {
	for cause, route := range w {
		if route.explains(printed) && (cause != NeverImproves || !w[NeverReopens].explains(printed)) {
			causes = append(causes, cause)
		}
	}
	return causes
}

func untilGoalIsGenerated(r statespace.Result) Route {
	space := r.Problem.Space
	for step, state := range r.History.States {
		for _, edge := range space.Successors(state, nil) {
			if space.IsGoal(edge.To) {
				goal := statespace.Node{State: edge.To, From: int32(step + 1)}
				return Route{r.History.WayTo(goal), r.History.States[:step+1]}
			}
		}
	}
	return Route{}
}

// firstWays is a space in which only the edge that first reached a state leads to it.
type firstWays struct {
	statespace.Space
	parents map[statespace.State]statespace.State
}

func (s firstWays) Successors(of statespace.State, edges []statespace.Edge) []statespace.Edge {
	for _, edge := range s.Space.Successors(of, nil) {
		if parent, reached := s.parents[edge.To]; !reached || parent == of {
			s.parents[edge.To] = of
			edges = append(edges, edge)
		}
	}
	return edges
}
