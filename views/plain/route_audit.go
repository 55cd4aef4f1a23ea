package plain

import (
	"fmt"
	"strings"

	"boardwalk/solver/route"
	"boardwalk/solver/statespace"
	"boardwalk/solver/text"
	"boardwalk/views/internal/routeview/routewords"
)

// RouteAudit writes how sound a map's h is, as text or as JSON. The way is a cheapest one from a.Nearest.
func RouteAudit(p route.Problem, a route.Audit, way []statespace.State, asJSON bool) string {
	s := soundness{
		heuristic: p.Heuristic.On(p.Map).String(), state: "node", move: "edge", states: a.States, moves: a.Edges,
		tooHigh: a.Overestimates, inconsistent: a.Drops, mean: a.Mean,
		admissible: a.Admissible(), consistent: a.Consistent(),
	}
	if p.Map.IsGrid() {
		s.state = "square"
		s.move = "move"
	}
	if asJSON {
		return s.object(routeExamples(p, a, way)).String()
	}
	space := p.Space()
	amount := statespace.Measure{Unit: space.Unit()}.Amount
	h := func(state statespace.State) string {
		return fmt.Sprintf("h(%s) = %s", p.Map.Name(state), amount(space.H(state)))
	}
	var out strings.Builder
	fmt.Fprintf(&out, "The %s heuristic on %s, toward %s\n",
		s.heuristic, text.Count(a.States, s.state), routewords.Goals(p.Map))
	fmt.Fprintf(&out, "%sMean: %.2f\n", s.verdicts("the cost"), a.Mean)
	switch over := a.Nearest; {
	case over != nil && p.Map.IsGoal(over.State):
		fmt.Fprintf(&out, "\nToo high: %s, but that is a goal, where nothing is left.\n", h(over.State))
	case over != nil:
		fmt.Fprintf(&out, "\nToo high: %s, but this way costs only %s:\n  %s\n",
			h(over.State), amount(over.True), strings.Join(routewords.Names(p.Map, way), " -> "))
	}
	if drop := a.Inconsistent; drop != nil {
		fmt.Fprintf(&out, "\nInconsistent: %s and %s, but the %s between them costs only %s.\n",
			h(drop.From), h(drop.Edge.To), s.move, amount(drop.Edge.Cost))
	}
	return out.String()
}

func routeExamples(p route.Problem, a route.Audit, way []statespace.State) (tooHigh, inconsistent *object) {
	space := p.Space()
	number := func(cost statespace.Cost) string { return exactNumber(statespace.Measure{Unit: space.Unit()}, cost) }
	at := func(state statespace.State) *object {
		return new(object).text("state", p.Map.Name(state)).raw("h", number(space.H(state)))
	}
	if over := a.Nearest; over != nil {
		tooHigh = encoded(at(over.State).raw("truth", number(over.True)), "path", routewords.Names(p.Map, way))
	}
	if drop := a.Inconsistent; drop != nil {
		inconsistent = at(drop.From).text("next", p.Map.Name(drop.Edge.To))
		inconsistent.raw("next_h", number(space.H(drop.Edge.To))).raw("cost", number(drop.Edge.Cost))
	}
	return tooHigh, inconsistent
}
