package routeview

import (
	"maps"
	"slices"
	"sync/atomic"

	"boardwalk/solver/route"
	"boardwalk/solver/statespace"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/pathview"
	"boardwalk/views/internal/routeview/graphpic"
	"boardwalk/views/internal/vector"
)

const (
	alwaysWhole    = 20 // nodes
	mostWholeNodes = 60 // up to these, a graph is shown whole where it fits
	mostWholeEdges = 400
	nearNodes      = 14
)

// graphPicture shows a search on a graph, or on the part of a large one that is near the current node.
type graphPicture struct {
	problem route.Problem
	space   statespace.Space
	whole   *graphPart                // nil for a large graph
	latest  atomic.Pointer[graphPart] // laying one out takes some milliseconds
}

// graphPart is some nodes of a graph, laid out with the edges among them.
type graphPart struct {
	*graphpic.Picture
	nodes []statespace.State
}

func newGraphPicture(problem route.Problem, space statespace.Space) *graphPicture {
	g := &graphPicture{problem: problem, space: space}
	if problem.Map.Len() > mostWholeNodes {
		return g
	}
	var nodes []statespace.State
	var edges []statespace.Edge
	for node := range statespace.State(problem.Map.Len()) {
		nodes = append(nodes, node)
		edges = space.Successors(node, edges)
	}
	if len(edges) <= mostWholeEdges {
		g.whole = &graphPart{graphpic.New(g.graphOf(nodes)), nodes}
	}
	return g
}

func (g *graphPicture) fitsWhole(room canvas.Size) bool {
	return g.whole != nil && (len(g.whole.nodes) <= alwaysWhole || g.whole.Complete(room))
}

func (g *graphPicture) Draw(a canvas.Area, m pathview.Marks) {
	const tall = 16                          // rows, of which one can be spared
	if a.Canvas.HighContrast && a.H > tall { // no frame parts it from the title
		_, a = a.SplitTop(1)
	}
	if g.fitsWhole(a.Size) {
		g.whole.Draw(a, g.whole.marks(m))
		return
	}
	part := g.near(m)
	room, foot := a.SplitTop(a.H - 1)
	foot.Center(0, canvas.Dim(g.partNote(part)))
	part.Draw(room, part.marks(m))
	room.AddSpot(0, 0) // a click would name a place in the part, and not a state
}

func (g *graphPicture) partNote(part *graphPart) string {
	return text.Number(len(part.nodes)) + " of " + text.Count(g.problem.Map.Len(), "node")
}

func (g *graphPicture) Figure(m pathview.Marks) vector.Drawing {
	if g.whole != nil {
		return g.whole.Figure(g.whole.marks(m))
	}
	part := g.near(m)
	return diagram.Named(part.Figure(part.marks(m)), g.partNote(part))
}

func (g *graphPicture) Legend(a canvas.Area) []canvas.Span {
	return graphpic.Legend(a, graphpic.Waiting, graphpic.Expanded)
}

func (g *graphPicture) Key(m pathview.Marks) []vector.Drawing {
	part := g.whole
	if part == nil {
		part = g.near(m)
	}
	return part.Key(part.marks(m))
}

func (g *graphPicture) ShortName(node statespace.State, room canvas.Size) string {
	if g.fitsWhole(room) {
		return g.whole.ShortName(int(node), room)
	}
	return g.space.Name(node)
}

func (g *graphPicture) near(m pathview.Marks) *graphPart {
	nodes := g.nearest(m)
	if latest := g.latest.Load(); latest != nil && slices.Equal(latest.nodes, nodes) {
		return latest
	}
	part := &graphPart{graphpic.New(g.graphOf(nodes)), nodes}
	g.latest.Store(part)
	return part
}

// nearest takes the end of the way so far, and then the nodes that lie nearest beyond it.
func (g *graphPicture) nearest(m pathview.Marks) (nodes []statespace.State) {
	add := func(node statespace.State) {
		if len(nodes) < nearNodes && !slices.Contains(nodes, node) {
			nodes = append(nodes, node)
		}
	}
	for _, node := range m.Fault {
		add(node)
	}
	if m.Cursor != nil {
		add(*m.Cursor)
	}
	for _, node := range slices.Sorted(maps.Keys(m.Tags)) {
		add(node)
	}
	const behind = 3
	for _, node := range slices.Backward(m.Way[max(0, len(m.Way)-behind):]) {
		add(node)
	}
	if len(nodes) == 0 {
		add(g.space.Start())
	}
	for i := 0; i < len(nodes) && len(nodes) < nearNodes; i++ {
		for _, edge := range g.space.Successors(nodes[i], nil) {
			add(edge.To)
		}
	}
	slices.Sort(nodes)
	return nodes
}

func (g *graphPicture) graphOf(nodes []statespace.State) graphpic.Graph {
	m := g.problem.Map
	amount := statespace.Measure{Unit: g.space.Unit()}.Amount
	graph := graphpic.Graph{Start: slices.Index(nodes, m.Start())}
	for from, state := range nodes {
		node := graphpic.Node{Name: m.Name(state)}
		if g.problem.Heuristic.Guesses(m) {
			node.Note = "h=" + amount(g.space.H(state))
		}
		if x, y, placed := m.Position(state); placed {
			node.At = &graphpic.Point{X: x, Y: y}
		}
		graph.Nodes = append(graph.Nodes, node)
		if m.IsGoal(state) {
			graph.Goals = append(graph.Goals, from)
		}
		for _, edge := range g.space.Successors(state, nil) {
			if to, shown := slices.BinarySearch(nodes, edge.To); shown {
				graph.Edges = withEdge(graph.Edges, graphpic.Edge{From: from, To: to, Cost: amount(edge.Cost)})
			}
		}
	}
	// The layout must not depend on the order in which a search tries them.
	slices.SortFunc(graph.Edges, func(a, b graphpic.Edge) int { return (a.From-b.From)*len(nodes) + a.To - b.To })
	return graph
}

// withEdge makes one two-way edge of two that are opposite and cost the same.
func withEdge(edges []graphpic.Edge, edge graphpic.Edge) []graphpic.Edge {
	if at := slices.Index(edges, graphpic.Edge{From: edge.To, To: edge.From, Cost: edge.Cost}); at >= 0 {
		edges[at].TwoWay = true
		return edges
	}
	return append(edges, edge)
}
