// Package layout decides where the nodes of a graph stand. It knows neither cells nor paper: a length is
// about the width of a character, and y grows downward. The same input always gives the same result.
package layout

import "math"

// Point is a position, or the way from one to another.
type Point struct{ X, Y float64 }

// Plus adds two points.
func (p Point) Plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Minus is the way from q to p.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times scales a point.
func (p Point) Times(k float64) Point { return Point{p.X * k, p.Y * k} }

// Length is the distance from the origin.
func (p Point) Length() float64 { return math.Sqrt(p.Dot(p)) }

// Unit has the same direction and a length of 1. The origin's points to the right.
func (p Point) Unit() Point {
	if p == (Point{}) {
		return Point{1, 0}
	}
	return p.Times(1 / p.Length())
}

// Normal is turned by a right angle.
func (p Point) Normal() Point { return Point{p.Y, -p.X} }

// Dot is the scalar product.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

func (p Point) cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }

// Bounds gives two corners of the least rectangle that holds some points.
func Bounds(points []Point) (least, most Point) {
	if len(points) > 0 {
		least, most = points[0], points[0]
	}
	for _, p := range points {
		least = Point{min(least.X, p.X), min(least.Y, p.Y)}
		most = Point{max(most.X, p.X), max(most.Y, p.Y)}
	}
	return least, most
}

// Curve is a cubic Bézier curve: its start, two control points and its end.
type Curve [4]Point

// Arc goes from one point to another, and its middle lies so far to the left of the straight way.
func Arc(from, to Point, bulge float64) Curve {
	way := to.Minus(from)
	aside := way.Unit().Normal().Times(bulge * 4 / 3)
	return Curve{from, from.Plus(way.Times(1.0 / 3)).Plus(aside), from.Plus(way.Times(2.0 / 3)).Plus(aside), to}
}

// Loop leaves a point in a direction, and comes back to it. It is as long as the direction, and so wide.
func Loop(at, direction Point, width float64) Curve {
	far := at.Plus(direction.Times(4.0 / 3))
	aside := direction.Unit().Normal().Times(width * math.Sqrt(3))
	return Curve{at, far.Plus(aside), far.Minus(aside), at}
}

// At is the curve's point at t, from 0 to 1.
func (c *Curve) At(t float64) Point {
	s := 1 - t
	w0, w1, w2, w3 := s*s*s, 3*s*s*t, 3*s*t*t, t*t*t
	return Point{w0*c[0].X + w1*c[1].X + w2*c[2].X + w3*c[3].X, w0*c[0].Y + w1*c[1].Y + w2*c[2].Y + w3*c[3].Y}
}

// Speed is at least the distance that At moves for each unit of t.
func (c *Curve) Speed() float64 {
	return 3 * max(c[1].Minus(c[0]).Length(), c[2].Minus(c[1]).Length(), c[3].Minus(c[2]).Length())
}

// crosses reports whether two segments meet away from their ends.
func crosses(a, b, c, d Point) bool {
	ab, cd := b.Minus(a), d.Minus(c)
	return ab.cross(c.Minus(a))*ab.cross(d.Minus(a)) < 0 && cd.cross(a.Minus(c))*cd.cross(b.Minus(c)) < 0
}

// clearance is how far a segment passes from a box beside it. It is negative for one that goes through,
// and infinite if the box lies beyond an end.
func clearance(a, b, center, half Point) float64 {
	way, toBox := b.Minus(a), center.Minus(a)
	along, squared := way.Dot(toBox), way.Dot(way)
	if along <= 0 || along >= squared {
		return math.Inf(1)
	}
	scaled := math.Abs(way.cross(toBox)) - half.X*math.Abs(way.Y) - half.Y*math.Abs(way.X)
	return scaled / math.Sqrt(squared)
}
