package graphpic

import (
	"math"
	"slices"
	"sync"

	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/routeview/layout"
)

// Picture is a graph that has been given a shape. It is safe for concurrent use.
type Picture struct {
	graph  Graph
	shape  []layout.Point
	placed bool // the shape is the user's own

	page, narrowPage func() *page // each is laid out once, for all the figures of a search

	mutex  sync.Mutex
	sheets map[sheetKey]*sheet
}

type sheetKey struct {
	room  canvas.Size
	large bool
}

// New finds a shape for a graph, which takes some milliseconds.
func New(g Graph) *Picture {
	p := &Picture{graph: safe(g), sheets: map[sheetKey]*sheet{}}
	p.page = sync.OnceValue(func() *page { return p.newPage(p.leastPlan) })
	p.narrowPage = sync.OnceValue(func() *page { return p.newPage(p.narrowPlan) })
	p.placed = !slices.ContainsFunc(g.Nodes, func(n Node) bool { return n.At == nil })
	if p.placed {
		for _, node := range g.Nodes {
			p.shape = append(p.shape, layout.Point{X: node.At.X, Y: -node.At.Y})
		}
		p.shape = normalized(p.shape)
		return p
	}
	// The shape is made for the smallest window, where it matters most.
	const mostNodes = 20
	room := layout.Point{X: 54, Y: 17 * rowHeight}.Times(math.Sqrt(max(1, float64(len(g.Nodes))/mostNodes)))
	p.shape = layout.Arrange(p.boxes(p.cards(p.typicalStyle()), canvas.Numerals{}), room)
	return p
}

// safe copies a graph, with no character that a terminal would act on.
func safe(g Graph) Graph {
	g.Nodes, g.Edges, g.Goals = slices.Clone(g.Nodes), slices.Clone(g.Edges), slices.Clone(g.Goals)
	for i, node := range g.Nodes {
		g.Nodes[i] = Node{Name: text.Safe(node.Name), Note: text.Safe(node.Note)}
	}
	for i, edge := range g.Edges {
		g.Edges[i].Cost = text.Safe(edge.Cost)
	}
	g.Goals = slices.DeleteFunc(g.Goals, func(goal int) bool { return goal < 0 || goal >= len(g.Nodes) })
	if g.Start >= len(g.Nodes) {
		g.Start = -1
	}
	return g
}

// normalized scales positions, which may be in any unit, to a longer side of 1.
func normalized(shape []layout.Point) []layout.Point {
	least, most := layout.Bounds(shape)
	side := max(most.X-least.X, most.Y-least.Y)
	for i, at := range shape {
		shape[i] = at.Minus(least).Times(1 / side)
		if math.IsNaN(shape[i].X + shape[i].Y) {
			shape[i] = layout.Point{}
		}
	}
	return shape
}

// linked is the graph for the layout, from the size of each node and the gap that each edge needs.
func (p *Picture) linked(sizes []layout.Point, need func(Edge) layout.Point) layout.Graph {
	g := layout.Graph{Sizes: sizes, Start: p.graph.Start, Goals: p.graph.Goals}
	index := map[[2]int]int{}
	for _, e := range p.graph.Edges {
		if e.From == e.To {
			continue
		}
		ends := [2]int{min(e.From, e.To), max(e.From, e.To)}
		if i, twin := index[ends]; twin {
			g.Links[i].OneWay = false
			g.Links[i].Need = g.Links[i].Need.Times(1.3)
			continue
		}
		index[ends] = len(g.Links)
		g.Links = append(g.Links, layout.Link{From: e.From, To: e.To, OneWay: !e.TwoWay, Need: need(e)})
	}
	return g
}

func (p *Picture) sheet(room canvas.Size) *sheet { return p.sheetFor(sheetKey{room: room}) }

// sheetFor fits the graph to a room, or remembers how it did.
func (p *Picture) sheetFor(key sheetKey) *sheet {
	const mostKept = 8
	p.mutex.Lock()
	s := p.sheets[key]
	p.mutex.Unlock()
	if s != nil {
		return s
	}
	if key.large {
		s = p.fitLarge(key.room)
	}
	if s == nil {
		s = p.fit(key.room)
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if len(p.sheets) == mostKept {
		clear(p.sheets)
	}
	p.sheets[key] = s
	return s
}

// Prepare does the work that the first Draw in a room would do, so that it can be done in the background.
func (p *Picture) Prepare(room canvas.Size) { p.sheet(room) }

// ShortName is the name that Draw gives a node in a room. No other node has it.
func (p *Picture) ShortName(node int, room canvas.Size) string { return p.sheet(room).cards[node].name }

// Complete reports whether a room shows every node, note, edge and cost.
func (p *Picture) Complete(room canvas.Size) bool { return p.sheet(room).complete }
