package statespace_test

import (
	"cmp"
	"math"
	"slices"

	"boardwalk/solver/internal/graph"
	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
)

// table is a small random graph. It has zero costs, loops, any h, and often no way to a goal.
type table struct {
	edges [][]statespace.Edge
	h     []statespace.Cost
	goals []statespace.State
	names []string
}

func randomTable(random *search.Random) table {
	size := 1 + random.Below(7)
	g := table{edges: make([][]statespace.Edge, size), names: []string{"A", "B", "C", "D", "E", "F", "G"}}
	search.Shuffle(random, g.names)
	for from := range size {
		g.h = append(g.h, statespace.Cost(random.Below(5)))
		for to := range statespace.State(size) {
			if random.Chance(0.3) {
				g.edges[from] = append(g.edges[from], statespace.Edge{To: to, Cost: statespace.Cost(random.Below(4))})
			}
		}
		search.Shuffle(random, g.edges[from])
	}
	for range 1 + random.Below(2) {
		g.goals = append(g.goals, statespace.State(size-1-random.Below(min(size, 2))))
	}
	return g
}

func (g table) Start() statespace.State              { return 0 }
func (g table) IsGoal(s statespace.State) bool       { return slices.Contains(g.goals, s) }
func (g table) H(s statespace.State) statespace.Cost { return g.h[s] }
func (g table) Unit() statespace.Unit                { return 1 }
func (g table) Name(s statespace.State) string       { return g.names[s] }
func (g table) Compare(a, b statespace.State) int    { return cmp.Compare(g.names[a], g.names[b]) }

func (g table) Successors(s statespace.State, edges []statespace.Edge) []statespace.Edge {
	return append(edges, g.edges[s]...)
}

// way is a node as the oracles keep it: with its whole path.
type way struct {
	states []statespace.State
	g      float64
	born   int
}

func (w way) last() statespace.State { return w.states[len(w.states)-1] }

func (w way) then(edge statespace.Edge) way {
	return way{states: append(slices.Clone(w.states), edge.To), g: w.g + float64(edge.Cost)}
}

// oracle is each search as the rules state it, written with no thought for speed and no code of the product.
type oracle struct {
	table
	name, skip, ties string
	weight           float64

	expanded []statespace.State
	found    *way
	children []child              // in the order in which they were made
	waiting  [][]statespace.State // after each expansion
}

// child is a way that an oracle made, and the word for what became of it.
type child struct {
	way
	fate string
}

// consult runs the oracle on a table.
func consult(algorithm statespace.Algorithm, problem statespace.Problem) *oracle {
	rules := problem.Rules
	o := &oracle{
		table: problem.Space.(table), name: algorithm.Name, skip: rules.Skip.String(), ties: rules.Ties.String(),
		weight: float64(graph.Thousandths(rules.Weight)) / 1000,
	}
	if algorithm.Deepening {
		o.deepen()
	} else {
		o.searchFrontier()
	}
	return o
}

// patience is how many expansions the oracle makes before it gives up.
const patience = 100

func (o *oracle) gaveUp() bool { return len(o.expanded) >= patience }

func (o *oracle) f(w way) float64 {
	h := float64(o.h[w.last()])
	switch o.name {
	case "bfs":
		return float64(w.born)
	case "dfs":
		return -float64(w.born)
	case "iddfs":
		return float64(len(w.states) - 1)
	case "ucs":
		return w.g
	case "greedy":
		return h
	}
	return w.g + o.weight*h
}

func (o *oracle) order(a, b way) int {
	tie := 0
	switch {
	case o.ties == "newest":
		tie = b.born - a.born
	case o.ties == "alphabetical":
		tie = o.Compare(a.last(), b.last())
	case o.ties == "lower-h" && o.name == "astar":
		tie = cmp.Compare(o.h[a.last()], o.h[b.last()])
	}
	return cmp.Or(cmp.Compare(o.f(a), o.f(b)), tie, a.born-b.born)
}

func (o *oracle) searchFrontier() {
	frontier := []way{{states: []statespace.State{0}}}
	best := map[statespace.State]float64{0: 0}
	for born := 1; len(frontier) > 0 && !o.gaveUp(); {
		slices.SortFunc(frontier, o.order)
		node := frontier[0]
		frontier = frontier[1:]
		if o.IsGoal(node.last()) {
			o.found = &node
			return
		}
		if o.skip == "expanded" && slices.Contains(o.expanded, node.last()) {
			continue
		}
		o.expanded = append(o.expanded, node.last())
		edges := slices.Clone(o.edges[node.last()])
		if o.name == "dfs" {
			slices.Reverse(edges)
		}
		for _, edge := range edges {
			made := node.then(edge)
			g, reached := best[edge.To]
			improves := made.g < g && (o.name == "ucs" || o.name == "astar")
			if o.skip == "reached" && reached && !improves ||
				o.skip == "cycles" && slices.Contains(node.states, edge.To) {
				o.children = append(o.children, child{made, "skipped"})
				continue
			}
			fate := "added"
			isRival := func(w way) bool { return w.last() == edge.To }
			if o.skip == "reached" && slices.ContainsFunc(frontier, isRival) {
				frontier = slices.DeleteFunc(frontier, isRival)
				fate = "replaces"
			}
			best[edge.To] = made.g
			made.born = born
			born++
			frontier = append(frontier, made)
			o.children = append(o.children, child{made, fate})
		}
		var waiting []statespace.State
		for _, w := range frontier {
			waiting = append(waiting, w.last())
		}
		o.waiting = append(o.waiting, waiting)
	}
}

func (o *oracle) deepen() {
	start := way{states: []statespace.State{0}}
	for bound := o.f(start); !math.IsInf(bound, 1) && o.found == nil && !o.gaveUp(); {
		bound = o.within(start, bound)
	}
}

// within returns the least f that it cut.
func (o *oracle) within(node way, bound float64) float64 {
	switch {
	case o.found != nil || o.gaveUp():
		return bound
	case o.f(node) > bound:
		return o.f(node)
	case o.IsGoal(node.last()):
		o.found = &node
		return bound
	}
	o.expanded = append(o.expanded, node.last())
	least := math.Inf(1)
	for _, edge := range o.edges[node.last()] {
		if o.skip == "nothing" || !slices.Contains(node.states, edge.To) {
			made := child{node.then(edge), "visit it"}
			if o.f(made.way) > bound {
				made.fate = "cut it"
			}
			o.children = append(o.children, made)
			least = min(least, o.within(made.way, bound))
		}
	}
	return least
}
