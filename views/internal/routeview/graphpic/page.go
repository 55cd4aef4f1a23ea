package graphpic

import (
	"math"
	"slices"

	"boardwalk/views/internal/routeview/layout"
)

// page is a graph fitted to paper, in points.
type page struct {
	ovals       []oval
	lines       [][]layout.Point // of each edge
	entry       []layout.Point   // the arrow into the start
	costs, tags []box
	least, most layout.Point

	traces [][]layout.Point // points a short step apart along each edge, and then along the entry
}

func (p *Picture) page() *page {
	pg := &page{ovals: p.ovals()}
	pg.lines = make([][]layout.Point, len(p.graph.Edges))
	pg.traces = make([][]layout.Point, len(p.graph.Edges))
	for edge, e := range p.graph.Edges {
		if e.From != e.To {
			pg.addArc(edge, e, hasTwin(p.graph.Edges, e))
		}
	}
	if p.graph.Start >= 0 {
		pg.addEntry(pg.ovals[p.graph.Start])
	}
	for edge, e := range p.graph.Edges {
		if e.From == e.To {
			pg.addLoop(edge, pg.ovals[e.From])
		}
	}
	for edge, e := range p.graph.Edges {
		pg.addCost(edge, e.Cost)
	}
	for _, o := range pg.ovals {
		pg.addTag(o)
	}
	pg.measure()
	return pg
}

// ovals places the nodes in the least room in which they are not crowded.
func (p *Picture) ovals() []oval {
	const unit, mostName = 6, 40 // the points in a length of the layout, and the characters in a name
	radius := 12.0
	if slices.ContainsFunc(p.graph.Nodes, func(n Node) bool { return n.Note != "" }) {
		radius = 16
	}
	var ovals []oval
	var sizes []layout.Point
	for i, name := range shortNames(p.graph.Nodes, mostName) {
		ovals = append(ovals, newOval(name, p.graph.Nodes[i].Note, radius, slices.Contains(p.graph.Goals, i)))
		sizes = append(sizes, ovals[i].half.Times(2.0/unit))
	}
	g := p.linked(sizes, func(e Edge) layout.Point {
		return layout.Point{X: max(30, costFont.Width(e.Cost)+14) / unit, Y: 24.0 / unit}
	})
	plan := p.leastPlan(g)
	plan.Settle(layout.Point{X: 1, Y: 1}, 2_000_000)
	for i := range ovals {
		ovals[i].at = plan.At[i].Times(unit)
	}
	return ovals
}

// leastPlan widens or heightens a room, whichever helps more, until it is not crowded or it fills a page.
func (p *Picture) leastPlan(g layout.Graph) *layout.Plan {
	const growth, pageWidth, crowdingOfNode = 1.08, 78, 0.5
	stretch := 2.0
	if p.placed {
		stretch = 1.15
	}
	planIn := func(across, down float64) *layout.Plan {
		return layout.NewPlan(g, p.shape, layout.Point{X: across, Y: down}, stretch)
	}
	nodes := float64(len(g.Sizes))
	widest := max(pageWidth, 22*math.Sqrt(nodes))
	across := min(widest, 17*math.Sqrt(nodes+1+float64(planIn(pageWidth, pageWidth).Crossings())))
	plan := planIn(across, 0.62*across)
	for plan.Crowding() > crowdingOfNode*nodes && plan.Room.Y*growth < widest {
		wider := planIn(min(widest, plan.Room.X*growth), plan.Room.Y*1.01)
		if plan = planIn(plan.Room.X, plan.Room.Y*growth); wider.Crowding() < plan.Crowding() {
			plan = wider
		}
	}
	return plan
}

func (pg *page) measure() {
	corners := slices.Concat(pg.traces...)
	for _, b := range slices.Concat(pg.costs, pg.tags) {
		if b.half.X > 0 {
			corners = append(corners, b.at.Minus(b.half), b.at.Plus(b.half))
		}
	}
	for _, o := range pg.ovals {
		corners = append(corners, o.at.Minus(o.half), o.at.Plus(o.half))
	}
	pg.least, pg.most = layout.Bounds(corners)
}
