package route

import (
	"cmp"
	"context"
	"fmt"

	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
)

// Audit is what is true of a problem, whichever search is run on it: its least cost, and how sound its h is.
type Audit struct {
	Done      bool // it was not stopped, and did not run out of memory
	Reachable bool
	Cheapest  statespace.Cost

	// TooHigh is the state whose h is furthest above its true cost, or nil if h is admissible.
	TooHigh *Overestimate
	// Inconsistent is the edge along which h falls furthest beyond its cost, or nil if there is none.
	Inconsistent *Drop
	// Nearest is, of the states whose h is too high, the one that is nearest to a goal.
	Nearest *Overestimate

	States, Edges        int // walls are no states, and an edge that runs both ways is two
	Overestimates, Drops int
	Mean                 float64 // of h, as costs are written

	space statespace.Space
}

// Overestimate is a state whose h is more than the least cost from it to a goal.
type Overestimate struct {
	State statespace.State
	True  statespace.Cost
}

// Drop is an edge along which h falls by more than the edge costs.
type Drop struct {
	From statespace.State
	Edge statespace.Edge
}

// Admissible reports whether h never guesses too much.
func (a Audit) Admissible() bool { return a.TooHigh == nil }

// Consistent reports whether h is 0 at each goal, and never falls along an edge by more than that costs.
// Such an h is admissible too.
func (a Audit) Consistent() bool { return a.Inconsistent == nil && a.Admissible() }

// Audit looks at every state and every edge.
func (p Problem) Audit(ctx context.Context) Audit {
	a := Audit{space: p.Space()}
	cheapest := statespace.UniformCost.Solve(ctx, statespace.Problem{Space: a.space, Memory: p.Memory}, nil)
	if cheapest.Outcome != search.Found && cheapest.Outcome != search.Exhausted {
		return a
	}
	if cheapest.Solution != nil {
		a.Reachable = true
		a.Cheapest = cheapest.Solution.Cost
	}
	a.Done = a.findDrop(ctx, p.Map)
	goalGuessed := false
	for _, goal := range p.Map.goals {
		goalGuessed = goalGuessed || a.space.H(goal) > 0
	}
	if a.Done && (a.Inconsistent != nil || goalGuessed) {
		a.Done = a.findOverestimate(ctx, p)
	}
	return a
}

func (a *Audit) findDrop(ctx context.Context, m *Map) (done bool) {
	const pollEvery = 1 << 14
	var edges []statespace.Edge
	var worst statespace.Cost
	var sum float64
	for from := range statespace.State(m.Len()) {
		if from%pollEvery == 0 && !search.Proceed(ctx) {
			return false
		}
		if m.IsGrid() && m.written.Grid.Costs[from] == Wall {
			continue
		}
		h := a.space.H(from)
		edges = a.space.Successors(from, edges[:0])
		a.States++
		a.Edges += len(edges)
		sum += float64(h)
		for _, edge := range edges {
			excess := h - a.space.H(edge.To) - edge.Cost
			if excess > 0 {
				a.Drops++
			}
			if excess > worst {
				worst = excess
				a.Inconsistent = &Drop{from, edge}
			}
		}
	}
	a.Mean = sum / float64(a.space.Unit()) / float64(a.States)
	return true
}

// findOverestimate learns every true cost from one uniform cost search, backward from the goals.
func (a *Audit) findOverestimate(ctx context.Context, p Problem) (done bool) {
	back := newBackward(p.Map, a.space)
	result := statespace.UniformCost.Solve(ctx, statespace.Problem{Space: back, Memory: p.Memory}, nil)
	var worst statespace.Cost
	for place, state := range result.History.States {
		if state == back.Start() {
			continue
		}
		cost := result.History.G[place]
		excess := a.space.H(state) - cost
		if excess > 0 {
			a.Overestimates++
		}
		if excess > worst {
			worst = excess
			a.TooHigh = &Overestimate{state, cost}
			a.Nearest = cmp.Or(a.Nearest, a.TooHigh)
		}
	}
	return result.Outcome == search.Exhausted
}

// Verdict says in one sentence how sound h is, and names the node or the edge that is at fault.
func (a Audit) Verdict() string {
	amount := statespace.Measure{Unit: a.space.Unit()}.Amount
	h := func(state statespace.State) string {
		return fmt.Sprintf("h(%s) = %s", a.space.Name(state), amount(a.space.H(state)))
	}
	switch {
	case !a.Done:
		return "h was not checked: that was stopped, or ran out of memory."
	case !a.Admissible() && a.space.IsGoal(a.TooHigh.State):
		return fmt.Sprintf("h is not admissible: %s, but that is a goal, where nothing is left.", h(a.TooHigh.State))
	case !a.Admissible():
		const format = "h is not admissible: %s, but the cheapest way from there costs only %s."
		return fmt.Sprintf(format, h(a.TooHigh.State), amount(a.TooHigh.True))
	case !a.Consistent():
		drop := a.Inconsistent
		const format = "h is admissible, but not consistent: it falls from %s to %s along an edge that costs only %s."
		return fmt.Sprintf(format, h(drop.From), h(drop.Edge.To), amount(drop.Edge.Cost))
	}
	return "h is admissible and consistent."
}
