package graphpic

import (
	"image"
	"math"
)

// What each fault of a cost's place costs.
const (
	hidingCost   = 24 // it leaves nothing of its own line to see
	besideCost   = 11 // it stands beside its line, not on it
	strangerCost = 3  // a cell round it has another line, which could be taken for its own
	touchingCost = 3  // it touches a card on its left or its right
)

// bestLabel finds the place for an edge's cost: on its line, near the middle and away from other lines.
func (b *board) bestLabel(edge int, steps []step) (best image.Rectangle, cost int) {
	width, height := b.sizes[edge].X, b.sizes[edge].Y
	if width == 0 {
		return best, 0
	}
	cost, least := unpricedCost, math.MaxInt
	try := func(x, y, offCenter int) {
		label := image.Rect(x, y-height/2, x+width, y-height/2+height)
		if offCenter >= least {
			return
		}
		if c := b.labelCost(edge, steps, label); c < unpricedCost && c+offCenter < least {
			best, cost, least = label, c, c+offCenter
		}
	}
	center := (len(steps) - 1) / 2
	for i := range 2 * len(steps) { // outward from the middle
		at := center + (i+1)/2*(i%2*2-1)
		if at < 0 || at >= len(steps) {
			continue
		}
		s, offCenter := steps[at], 4*i/len(steps)
		try(s.X-width/2, s.Y, offCenter)
		if width > 1 {
			try(s.X, s.Y, offCenter+1)
			try(s.X-width+1, s.Y, offCenter+1)
		}
		if least > besideCost+offCenter {
			try(s.X+1, s.Y, offCenter)
			try(s.X-width, s.Y, offCenter)
			try(s.X-width/2, s.Y-1-height/2, offCenter)
			try(s.X-width/2, s.Y+1+height/2, offCenter)
		}
	}
	return best, cost
}

// labelCost judges a place for an edge's cost, while that edge is off the board.
func (b *board) labelCost(edge int, steps []step, label image.Rectangle) (cost int) {
	if b.sizes[edge].X == 0 {
		return 0
	}
	if label.Empty() || !label.In(b.room) {
		return unpricedCost
	}
	b.effort += 4
	for y := label.Min.Y; y < label.Max.Y; y++ {
		for x := label.Min.X; x < label.Max.X; x++ {
			u := b.peek(x, y)
			if u.isWritten() {
				return unpricedCost
			}
			cost += coveredCost * int(u.lines)
		}
		for _, side := range [2]use{b.peek(label.Min.X-1, y), b.peek(label.Max.X, y)} {
			if side.label { // two costs would read as one number
				return unpricedCost
			}
			if side.card != 0 {
				cost += touchingCost
			}
		}
	}
	strangers := 0
	for row := label.Min.Y - 1; row <= label.Max.Y; row++ {
		for x := label.Min.X - 1; x <= label.Max.X; x++ {
			strangers += int(b.peek(x, row).lines)
		}
	}
	if !b.edges[edge].TwoWay {
		if steps[len(steps)-1].In(label) {
			return unpricedCost
		}
		steps = steps[:len(steps)-1]
	}
	covered := 0
	for i := range steps {
		if steps[i].In(label) {
			covered++
		}
	}
	switch {
	case covered == 0:
		return cost + besideCost + 2*strangerCost*strangers
	case covered == len(steps):
		cost += hidingCost
	case steps[0].In(label) && len(steps)-covered < 2:
		cost += besideCost
	}
	return cost + strangerCost*min(strangers, 3)
}
