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

// box is the room of a label.
type box struct {
	at, half layout.Point
	onLine   bool
}

func (b box) distance(p layout.Point) float64 {
	return max(math.Abs(p.X-b.at.X)-b.half.X, math.Abs(p.Y-b.at.Y)-b.half.Y)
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
	stretch := 1.5
	if p.placed {
		stretch = 1
	}
	var plan *layout.Plan
	width := 18 * math.Sqrt(float64(len(ovals))+1)
	for range 7 {
		plan = layout.NewPlan(g, p.shape, layout.Point{X: width, Y: width * 0.68}, stretch)
		if plan.Crowding() < 0.5*float64(len(ovals)) {
			break
		}
		width *= 1.08
	}
	plan.Settle(layout.Point{X: 1, Y: 1}, 2_000_000)
	for i := range ovals {
		ovals[i].at = plan.At[i].Times(unit)
	}
	return ovals
}

// trace lists the points of a curve that lie outside two ovals, a short step apart.
func trace(curve layout.Curve, from, to oval) (points []layout.Point) {
	const step, fine = 3, 6 // the ends are found more finely
	count := fine * (1 + int(curve.Speed()/step))
	var last layout.Point
	outside := 0
	for i := range count {
		if at := curve.At(float64(i) / float64(count)); from.distance(at) > 0 && to.distance(at) > 0.4 {
			if outside%fine == 0 {
				points = append(points, at)
			}
			last = at
			outside++
		}
	}
	if outside%fine > 1 {
		points = append(points, last)
	}
	return points
}

// lack is the square of how far a distance falls short.
func lack(distance, wanted float64) float64 {
	short := max(0, wanted-distance)
	return short * short
}

// clutter is the cost of some points that lie near other nodes and other lines.
func (pg *page) clutter(points []layout.Point, from, to oval) (cost float64) {
	least, most := layout.Bounds(points)
	around := box{at: least.Plus(most).Times(0.5), half: most.Minus(least).Times(0.5)}
	for _, o := range pg.ovals {
		if o.at == from.at || o.at == to.at {
			continue
		}
		for _, at := range points {
			cost += lack(o.distance(at), 7)
		}
	}
	for _, line := range pg.traces {
		for _, other := range line {
			if around.distance(other) < 4 {
				cost += lack(nearest(points, other), 4)
			}
		}
	}
	return cost
}

func nearest(points []layout.Point, to layout.Point) float64 {
	least := math.Inf(1)
	for _, at := range points {
		way := at.Minus(to)
		least = min(least, way.X*way.X+way.Y*way.Y)
	}
	return math.Sqrt(least)
}

// addArc takes the straight way, unless a bent one is much clearer. Opposite edges each bend to their left.
func (pg *page) addArc(edge int, e Edge, hasTwin bool) {
	const bendCost, bulgeCost = 45, 1.5
	from, to := pg.ovals[e.From], pg.ovals[e.To]
	bulges := []float64{0, 10, -10, 18, -18, 28, -28, 40, -40, 55, -55}
	if hasTwin {
		bulges = []float64{10, 18, 28, 40, -28, -40}
	}
	least := math.Inf(1)
	for _, bulge := range bulges {
		cost := min(bendCost, bendCost*math.Abs(bulge)) + bulgeCost*math.Abs(bulge)
		if cost >= least {
			continue
		}
		points := trace(layout.Arc(from.at, to.at, bulge), from, to)
		if cost += pg.clutter(points, from, to); cost < least && len(points) > 1 {
			least = cost
			pg.traces[edge], pg.lines[edge] = points, points
			if bulge == 0 {
				pg.lines[edge] = []layout.Point{points[0], points[len(points)-1]}
			}
		}
	}
}

// compass lists directions, from a first one outward to both sides.
func compass(first layout.Point) (directions []layout.Point) {
	const count = 16
	for i := range count {
		sin, cos := math.Sincos(2 * math.Pi * float64((i+1)/2*(i%2*2-1)) / count)
		directions = append(directions, first.Times(cos).Plus(first.Normal().Times(-sin)))
	}
	return directions
}

// clearest picks, of the lines that leave a node in each direction, the one that is furthest from all else.
func (pg *page) clearest(o oval, first layout.Point, line func(direction layout.Point) []layout.Point) (best []layout.Point) {
	least := math.Inf(1)
	for i, direction := range compass(first) {
		points := line(direction)
		cost := float64(i) + pg.clutter(points, o, o)
		for _, other := range pg.traces {
			cost += lack(nearest(other, o.rim(direction, 20)), 20)
		}
		if cost < least {
			best, least = points, cost
		}
	}
	return best
}

func (pg *page) addEntry(start oval) {
	points := pg.clearest(start, layout.Point{X: -1}, func(direction layout.Point) []layout.Point {
		return trace(layout.Arc(start.rim(direction, 20), start.at, 0), start, start)
	})
	pg.entry = []layout.Point{points[0], points[len(points)-1]}
	pg.traces = append(pg.traces, points)
}

func (pg *page) addLoop(edge int, o oval) {
	pg.lines[edge] = pg.clearest(o, layout.Point{Y: -1}, func(direction layout.Point) []layout.Point {
		return trace(layout.Loop(o.rim(direction, -11), direction.Times(31), 20), o, o)
	})
	pg.traces[edge] = pg.lines[edge]
}

// boxClutter is the cost of a label that lies near a node, another label, or a line that is not its own.
func (pg *page) boxClutter(b box, own int) (cost float64) {
	for _, o := range pg.ovals {
		cost += 4 * lack(o.distance(b.nearestTo(o.at)), 3)
	}
	for _, labels := range [][]box{pg.costs, pg.tags} {
		for _, other := range labels {
			if other.half.X > 0 {
				cost += 8 * lack(box{at: b.at, half: b.half.Plus(other.half)}.distance(other.at), 4)
			}
		}
	}
	for edge, line := range pg.traces {
		least := math.Inf(1)
		for _, at := range line {
			least = min(least, b.distance(at))
		}
		if edge != own {
			cost += lack(least, 7)
		} else if !b.onLine {
			cost += 8 * lack(least, 0.5)
		}
	}
	return cost
}

func (b box) nearestTo(p layout.Point) layout.Point {
	return layout.Point{
		X: max(b.at.X-b.half.X, min(p.X, b.at.X+b.half.X)),
		Y: max(b.at.Y-b.half.Y, min(p.Y, b.at.Y+b.half.Y)),
	}
}

// addCost sets a cost beside its line, near the middle, or on the line where other lines leave a doubt.
func (pg *page) addCost(edge int, cost string) {
	const onLineCost, belowCost, offCenterCost = 8, 0.3, 30
	line := pg.traces[edge]
	if cost == "" || len(line) < 2 {
		pg.costs = append(pg.costs, box{})
		return
	}
	half := layout.Point{X: costFont.Width(cost)/2 + 0.5, Y: costFont.Size / 2}
	var best box
	least := math.Inf(1)
	for _, part := range []float64{0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18} {
		i := min(len(line)-2, int(part*float64(len(line)-1)))
		normal := line[i+1].Minus(line[i]).Unit().Normal()
		aside := normal.Times(math.Abs(normal.X)*half.X + math.Abs(normal.Y)*half.Y + 1.8)
		for _, side := range []float64{1, -1, 0} {
			b := box{line[i].Plus(line[i+1]).Times(0.5).Plus(aside.Times(side)), half, side == 0}
			penalty := offCenterCost * math.Abs(part-0.5)
			if b.onLine {
				penalty += onLineCost + 8*lack(b.distance(line[len(line)-1]), 9)
			} else if side*normal.Y > 0.1 {
				penalty += belowCost
			}
			if penalty >= least {
				continue
			}
			if penalty += pg.boxClutter(b, edge); penalty < least-1e-6 {
				best, least = b, penalty
			}
		}
	}
	pg.costs = append(pg.costs, best)
}

// addTag keeps a place on a node's rim, whether or not a tag comes.
func (pg *page) addTag(o oval) {
	var best box
	least := math.Inf(1)
	for i, direction := range compass(layout.Point{X: 1, Y: -1}.Unit()) {
		b := box{at: o.rim(direction, 4), half: layout.Point{X: 6, Y: 6}}
		outer := box{at: o.rim(direction, 10), half: layout.Point{X: 3, Y: 3}}
		if cost := 0.2*float64(i) + pg.boxClutter(outer, -1); cost < least {
			best, least = b, cost
		}
	}
	pg.tags = append(pg.tags, best)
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
