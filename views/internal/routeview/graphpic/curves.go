package graphpic

import (
	"image"
	"iter"
	"math"
	"slices"

	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/routeview/layout"
)

func middle(r image.Rectangle) layout.Point {
	return layout.Point{X: float64(r.Min.X+r.Max.X) / 2, Y: float64(r.Min.Y+r.Max.Y) * rowHeight / 2}
}

// port is a point in a cell of a card, on the dots that are nearest to the middle of the cell.
func port(x, y int) layout.Point {
	return layout.Point{X: float64(x) + 0.45, Y: (float64(y) + 0.48) * rowHeight}
}

// ports lists the points of a card at which an edge may aim. The first is the best for a way past some point.
func (c card) ports(past layout.Point) []layout.Point {
	core := c.at
	if c.form == framed {
		core = core.Inset(1)
	}
	top, bottom := core.Min.Y, core.Max.Y-1
	inset := min(core.Dx()-1, 2*core.Dy()) / 2
	x := canvas.Clamp(int(past.X-0.01), core.Min.X+inset, core.Max.X-1-inset)
	y := canvas.Clamp(int(past.Y/rowHeight-0.01), top, bottom)
	ports := []layout.Point{port(x, y)}
	for _, row := range []int{top, bottom} {
		for _, col := range []int{c.at.Min.X, (c.at.Min.X + c.at.Max.X - 1) / 2, c.at.Max.X - 1} {
			if p := port(col, row); !slices.Contains(ports, p) {
				ports = append(ports, p)
			}
		}
	}
	return ports
}

// curves lists the ways that an edge could take, each with what it costs in plainness, which never falls.
func (b *board) curves(edge int) iter.Seq2[int, layout.Curve] {
	e := b.edges[edge]
	from, to := b.cards[e.From], b.cards[e.To]
	if from.at.Empty() || to.at.Empty() {
		return func(func(int, layout.Curve) bool) {}
	}
	if e.From == e.To {
		return loops(from.at)
	}
	between := middle(from.at).Plus(middle(to.at)).Times(0.5)
	starts, ends := from.ports(between), to.ports(between)
	if left, right := max(from.at.Min.X, to.at.Min.X)+1, min(from.at.Max.X, to.at.Max.X)-2; left <= right {
		upright := port((left+right)/2, 0).X // one card is above the other
		starts[0].X, ends[0].X = upright, upright
	}
	var first []layout.Curve
	if hasTwin(b.edges, e) { // each keeps to its left
		left := ends[0].Minus(starts[0]).Unit().Normal()
		rows := min(from.size.Y, to.size.Y)
		aside := layout.Point{X: 2 * left.X, Y: float64(max(1, rows-1)) * left.Y}
		if rows > 1 || math.Abs(left.X) > 0.7 {
			first = append(first, layout.Arc(middle(from.at).Plus(aside), middle(to.at).Plus(aside), 0))
		}
		first = append(first, layout.Arc(starts[0], ends[0], 2.2))
	}
	return arcs(first, starts, ends)
}

// endingIn bends a curve into the middle of its arrowhead's cell, so that the line and the head meet.
func endingIn(curve layout.Curve, head image.Point) layout.Curve {
	shift := port(head.X, head.Y).Minus(curve[3])
	for i := range curve {
		curve[i] = curve[i].Plus(shift.Times(float64(i) / 3))
	}
	return curve
}

// hasTwin reports whether another edge leads back.
func hasTwin(edges []Edge, e Edge) bool {
	return slices.ContainsFunc(edges, func(other Edge) bool { return other.From == e.To && other.To == e.From })
}

// arcs lists some curves first, then straight lines, and then wider and wider arcs.
func arcs(first []layout.Curve, starts, ends []layout.Point) iter.Seq2[int, layout.Curve] {
	return func(yield func(int, layout.Curve) bool) {
		base := 0
		for _, curve := range first {
			if !yield(base, curve) {
				return
			}
			base += 2 * bendCost
		}
		for moved := range 3 { // the ends that are not at their best port
			for i, start := range starts {
				for j, end := range ends {
					if min(i, 1)+min(j, 1) == moved && !yield(base+moved*portCost, layout.Arc(start, end, 0)) {
						return
					}
				}
			}
		}
		for i, bulge := range []float64{1.5, 2.5, 3.5, 5, 7, 9, 12, 16} {
			for _, side := range []float64{1, -1} {
				if !yield(base+2*portCost+bendCost+2*i, layout.Arc(starts[0], ends[0], side*bulge)) {
					return
				}
			}
		}
	}
}

// loops lists loops on each side of a card, and then at its corners.
func loops(at image.Rectangle) iter.Seq2[int, layout.Curve] {
	left, right, top, bottom := at.Min.X, at.Max.X-1, at.Min.Y, at.Max.Y-1
	x, y := (left+right)/2, (top+bottom)/2
	curves := []layout.Curve{
		layout.Loop(port(x, top), layout.Point{Y: -4.4}, 4.5),
		layout.Loop(port(x, bottom), layout.Point{Y: 4.4}, 4.5),
		layout.Loop(port(right-1, y), layout.Point{X: 6}, 4),
		layout.Loop(port(left+1, y), layout.Point{X: -6}, 4),
		layout.Loop(port(right, top), layout.Point{X: 3.5, Y: -3.5}, 3.5),
		layout.Loop(port(left, top), layout.Point{X: -3.5, Y: -3.5}, 3.5),
		layout.Loop(port(right, bottom), layout.Point{X: 3.5, Y: 3.5}, 3.5),
		layout.Loop(port(left, bottom), layout.Point{X: -3.5, Y: 3.5}, 3.5),
	}
	return slices.All(curves)
}
