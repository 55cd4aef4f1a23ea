package graphpic

import (
	"math"

	"boardwalk/views/internal/routeview/layout"
)

// pointsBetween lists the points of a curve that lie outside two ovals, a short step apart.
func pointsBetween(curve layout.Curve, from, to oval) (points []layout.Point) {
	const step, fine = 3, 6 // the ends are found more finely
	count := fine * (1 + int(curve.Speed()/step))
	var last layout.Point
	outside := 0
	for i := range count {
		if at := curve.At(float64(i) / float64(count)); from.distance(at) > -0.3 && to.distance(at) > 0 {
			if outside%fine == 0 {
				points = append(points, at)
			}
			last = at
			outside++
		}
	}
	if outside > 0 && last != points[len(points)-1] {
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
		least = min(least, way.Dot(way))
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
		points := pointsBetween(layout.Arc(from.at, to.at, bulge), from, to)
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
func (pg *page) clearest(o oval, first layout.Point, line func(layout.Point) []layout.Point) []layout.Point {
	var best []layout.Point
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
		return pointsBetween(layout.Arc(start.rim(direction, 20), start.at, 0), start, start)
	})
	pg.entry = []layout.Point{points[0], points[len(points)-1]}
	pg.traces = append(pg.traces, points)
}

func (pg *page) addLoop(edge int, o oval) {
	pg.lines[edge] = pg.clearest(o, layout.Point{Y: -1}, func(direction layout.Point) []layout.Point {
		return pointsBetween(layout.Loop(o.rim(direction, -11), direction.Times(31), 20), o, o)
	})
	pg.traces[edge] = pg.lines[edge]
}
