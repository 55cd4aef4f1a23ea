package graphpic

import (
	"image"
	"math"

	"boardwalk/views/internal/routeview/layout"
)

// trace lists the cells of a curve between an edge's cards, until it is called again.
// There are none if the curve leaves the room, or its arrowhead has no free cell against its card.
func (b *board) trace(edge int, curve layout.Curve) []step {
	e := b.edges[edge]
	from, to := b.cards[e.From].at, b.cards[e.To].at
	samples := 1 + int(2*curve.Speed())
	b.effort += samples
	steps := b.traced[:0]
	var last step // outside the cards
	var lastDot image.Point
	before := curve[0]
	for i := 1; i <= samples; i++ {
		at := curve.At(float64(i) / float64(samples))
		heading := at.Minus(before)
		before = at
		dot := image.Pt(int(2*at.X), int(2*at.Y))
		cell := image.Pt(dot.X/2, dot.Y/4)
		if at.X < 0 || at.Y < 0 || !cell.In(b.room) {
			return nil
		}
		if cell.In(from) || cell.In(to) {
			continue
		}
		last = step{cell, 1 << (dot.Y%4*2 + dot.X%2), heading}
		// One dot for each move along the longer axis keeps the line thin.
		isLevel := math.Abs(heading.X) >= math.Abs(heading.Y)
		if len(steps) == 0 || isLevel && dot.X != lastDot.X || !isLevel && dot.Y != lastDot.Y {
			steps, lastDot = extended(steps, last), dot
		}
	}
	b.traced = steps
	if len(steps) == 0 || e.TwoWay {
		return steps
	}
	if !last.In(halo(to)) || b.at(last.Point).isWritten() {
		return nil
	}
	return extended(steps, last)
}

// extended adds a dot to the last step, or in a new one.
func extended(steps []step, next step) []step {
	if len(steps) == 0 || steps[len(steps)-1].Point != next.Point {
		return append(steps, next)
	}
	steps[len(steps)-1].dots |= next.dots
	return steps
}
