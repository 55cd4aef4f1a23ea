package graphpic

import (
	"math"

	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/routeview/layout"
	"boardwalk/views/internal/vector"
)

// goalRing is the distance between the two outlines of a goal.
const goalRing = 3

// oval is a node on paper: a circle, or two half circles with a straight part between them.
type oval struct {
	at, half   layout.Point
	name, note string
}

func newOval(name, note string, radius float64, isGoal bool) oval {
	o := oval{name: name, note: note, half: layout.Point{X: radius, Y: radius}}
	margin := 3.0
	if note != "" {
		margin = 5
	}
	if reach := max(nameFont.Width(name), noteFont.Width(note))/2*0.92 + margin; reach > radius+2 {
		o.half.X = reach + 1
	}
	if isGoal {
		o.half = o.half.Plus(layout.Point{X: goalRing, Y: goalRing})
	}
	return o
}

// distance is how far a point lies outside the oval.
func (o oval) distance(p layout.Point) float64 {
	way := p.Minus(o.at)
	way.X = max(0, math.Abs(way.X)-(o.half.X-o.half.Y))
	return way.Length() - o.half.Y
}

// outline is the oval's shape, drawn in by some distance.
func (o oval) outline(inset float64, style vector.Style) vector.Shape {
	const steps = 16 // of a half circle
	radius, straight := o.half.Y-inset, o.half.X-o.half.Y
	if straight == 0 {
		return diagram.Circle(point(o.at), radius, style)
	}
	path := vector.Path{Style: style}
	for _, side := range []float64{1, -1} {
		for i := range steps + 1 {
			sin, cos := math.Sincos(math.Pi * float64(i) / steps)
			path.Points = append(path.Points, point(o.at).Plus(side*(straight+radius*sin), -side*radius*cos))
		}
	}
	path.Points = append(path.Points, path.Points[0])
	return path
}

// rim is the point that lies so far outside the oval in some direction from its middle.
func (o oval) rim(direction layout.Point, outside float64) layout.Point {
	inner, outer := o.at, o.at.Plus(direction.Times(o.half.X+outside+1))
	for range 12 {
		if between := inner.Plus(outer).Times(0.5); o.distance(between) < outside {
			inner = between
		} else {
			outer = between
		}
	}
	return outer
}
