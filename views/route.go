package views

import (
	"boardwalk/solver/route"
	"boardwalk/solver/statespace"
	"boardwalk/views/internal/routeview"
	"boardwalk/views/internal/scene"
)

// RouteMap is a graph or a grid, made ready to draw.
type RouteMap = routeview.Map

// NewRouteMap prepares a problem for every screen of Route.
func NewRouteMap(problem route.Problem, title string) *RouteMap {
	return routeview.NewMap(problem, title)
}

// RouteSolve is the Route screen in Solve mode.
type RouteSolve routeview.Solve

// RoutePlay is the Route screen in Play mode.
type RoutePlay routeview.Play

// RouteCompare is the Route screen in Compare mode.
type RouteCompare routeview.Compare

func (r RouteSolve) body() scene.Scene   { return routeview.Solve(r) }
func (r RoutePlay) body() scene.Scene    { return routeview.Play(r) }
func (r RouteCompare) body() scene.Scene { return routeview.Compare(r) }

// RouteTrace is the Route screen in Trace mode. The rules are those that the search follows, in a few words.
func RouteTrace(m *RouteMap, rules string, t Trace[statespace.Snapshot]) Scene {
	return opaque{routeview.Trace(m, rules, t)}
}

// RouteTree makes the tree of a search of a space ready to draw.
func RouteTree(m *RouteMap, t *statespace.Tree, title string, space statespace.Space) *SearchTree {
	return routeview.Tree(m, t, title, space)
}

// RouteFigure draws a map alone, at some scale. It may have tags on its states, a path, and a fault of h,
// which is one state or the two ends of an edge.
func RouteFigure(
	problem route.Problem, scale float64, tags map[statespace.State]string, path, fault []statespace.State,
) Figure {
	return Figure{drawing: routeview.MarkedMap(problem, tags, path, fault).Scaled(scale)}
}
