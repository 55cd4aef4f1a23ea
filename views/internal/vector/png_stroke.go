package vector

import (
	"math"
	"slices"
)

// stroke gives the polygons that a pen covers along a line: a band for each stretch, and a disc to round each corner.
// They all wind one way, so that their overlaps leave no holes.
func stroke(points []Point, closed bool, style Style) (polygons [][]Point) {
	if closed {
		points = append(slices.Clip(points), points[0])
	}
	lines := [][]Point{points}
	if style.Dashed {
		lines = dashes(points)
	} else if closed {
		polygons = append(polygons, disc(points[0], style.Width/2))
	}
	for _, line := range lines {
		for i := 1; i < len(line); i++ {
			if line[i-1] != line[i] {
				polygons = append(polygons, band(line[i-1], line[i], style.Width))
			}
			if i > 1 {
				polygons = append(polygons, disc(line[i-1], style.Width/2))
			}
		}
	}
	return polygons
}

func distance(a, b Point) float64 { return math.Hypot(b.X-a.X, b.Y-a.Y) }

// between is the point that lies a share of the way from one to another.
func between(a, b Point, share float64) Point { return a.Plus(share*(b.X-a.X), share*(b.Y-a.Y)) }

func band(from, to Point, width float64) []Point {
	reach := width / 2 / distance(from, to)
	x, y := reach*(to.Y-from.Y), reach*(from.X-to.X)
	return []Point{from.Plus(x, y), to.Plus(x, y), to.Plus(-x, -y), from.Plus(-x, -y)}
}

// disc has enough corners to look round at any density that a PNG has.
func disc(center Point, radius float64) []Point {
	corners := make([]Point, 12+int(16*math.Sqrt(radius)))
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(corners)))
		corners[i] = center.Plus(radius*cos, radius*sin)
	}
	return corners
}

// dashes cuts a line into the parts that are drawn. A dash may go round a corner.
func dashes(points []Point) (drawn [][]Point) {
	part, left, inking := []Point{points[0]}, float64(dashLength), true
	for _, next := range points[1:] {
		for at := part[len(part)-1]; distance(at, next) > left; {
			at = between(at, next, left/distance(at, next))
			left = dashLength
			if inking {
				drawn = append(drawn, append(part, at))
				left = gapLength
			}
			part, inking = []Point{at}, !inking
		}
		left -= distance(part[len(part)-1], next)
		part = append(part, next)
	}
	if inking {
		drawn = append(drawn, part)
	}
	return drawn
}
