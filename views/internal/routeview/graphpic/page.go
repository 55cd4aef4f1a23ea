package graphpic

import (
	"math"
	"slices"

	"boardwalk/views/internal/routeview/layout"
	"boardwalk/views/internal/vector"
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

// planner places a graph's boxes in a room of its choice.
type planner func(layout.Graph) *layout.Plan

// unit is the points in a length of the layout.
const unit = 6

func (p *Picture) newPage(plan planner) *page {
	pg := &page{ovals: p.ovals(plan)}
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

func (p *Picture) ovals(planFor planner) []oval {
	const mostName = 40 // characters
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
	plan := planFor(g)
	plan.Settle(layout.Point{X: 1, Y: 1}, 2_000_000)
	for i := range ovals {
		ovals[i].at = plan.At[i].Times(unit)
	}
	return ovals
}

// crowdingOfNode is how much crowding a plan may have for each node.
const crowdingOfNode = 0.5

// narrowPlan keeps to a phone's width, and grows taller until it is not crowded. A graph of many nodes gets a little
// more width, and one whose positions are free stands on end.
func (p *Picture) narrowPlan(g layout.Graph) *layout.Plan {
	const growth, tallest, stretch = 1.08, 1.35, 3
	nodes := float64(len(g.Sizes))
	across := max(vector.NarrowWidth/unit-3, 12.5*math.Sqrt(nodes))
	shape := slices.Clone(p.shape)
	if !p.placed {
		for i, at := range shape {
			shape[i] = layout.Point{X: at.Y, Y: at.X}
		}
	}
	plan := layout.NewPlan(g, shape, layout.Point{X: across, Y: 0.8 * across}, stretch)
	for plan.Crowding() > crowdingOfNode*nodes && plan.Room.Y*growth < tallest*across {
		plan = layout.NewPlan(g, shape, layout.Point{X: across, Y: plan.Room.Y * growth}, stretch)
	}
	return plan
}

// leastPlan widens or heightens a room, whichever helps more, until it is not crowded or it fills a page.
func (p *Picture) leastPlan(g layout.Graph) *layout.Plan {
	const growth, pageWidth = 1.08, 78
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
