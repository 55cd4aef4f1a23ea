package layout

import (
	"math"
	"slices"
)

// Plan is a graph whose nodes have places in a room.
type Plan struct {
	Graph
	Room Point
	At   []Point // the middle of each box

	neighbours [][]int
	linksAt    [][]Link
}

// NewPlan scales a shape to fill a room, but draws it out at most stretch times more one way than the other.
func NewPlan(g Graph, shape []Point, room Point, stretch float64) *Plan {
	p := &Plan{Graph: g, Room: room, neighbours: g.neighbours(), linksAt: make([][]Link, len(g.Sizes))}
	for _, l := range g.Links {
		p.linksAt[l.From] = append(p.linksAt[l.From], l)
		p.linksAt[l.To] = append(p.linksAt[l.To], l)
	}
	p.fill(shape, stretch)
	return p
}

func (p *Plan) fill(shape []Point, stretch float64) {
	const flat = 1e-6
	least, most := Bounds(shape)
	extent, middle := most.Minus(least), least.Plus(most).Times(0.5)
	var margin Point // the largest box that stands at a side
	for node, at := range shape {
		if math.Abs(at.X-middle.X) >= 0.4*extent.X {
			margin.X = max(margin.X, p.Sizes[node].X)
		}
		margin.Y = max(margin.Y, p.Sizes[node].Y)
	}
	across := max(0, p.Room.X-margin.X) / max(flat, extent.X)
	down := max(0, p.Room.Y-margin.Y) / max(flat, extent.Y)
	across, down = min(across, stretch*down), min(down, stretch*across)
	p.At = make([]Point, len(shape))
	for node, at := range shape {
		offset := at.Minus(middle)
		p.At[node] = p.inside(node, p.Room.Times(0.5).Plus(Point{offset.X * across, offset.Y * down}))
	}
}

// inside is the nearest place at which a node's box lies in the room.
func (p *Plan) inside(node int, at Point) Point {
	half := p.Sizes[node].Times(0.5)
	return Point{max(half.X, min(at.X, p.Room.X-half.X)), max(half.Y, min(at.Y, p.Room.Y-half.Y))}
}

// Snap moves the corner of each box to the nearest whole step.
func (p *Plan) Snap(step Point) {
	for node, at := range p.At {
		half := p.Sizes[node].Times(0.5)
		corner := at.Minus(half)
		p.At[node] = half.Plus(Point{step.X * roundDown(corner.X/step.X), step.Y * roundDown(corner.Y/step.Y)})
	}
}

// Settle moves the nodes that are in the way, in whole steps and no further than they need.
// It looks at about so many pairs of things at most.
func (p *Plan) Settle(step Point, effort int) {
	home := slices.Clone(p.At)
	cost := func(node int, limit float64) float64 {
		effort -= p.pairsAt(node)
		drift := p.At[node].Minus(home[node])
		cost := driftCost * drift.Dot(drift)
		return cost + p.faults(node, limit-cost)
	}
	for moved := true; moved && effort > 0; {
		moved = false
		for node := range p.At {
			if p.nearness(node)+p.piercings(node) > slight && p.improve(node, step, cost) {
				moved = true
			}
		}
	}
}

// roundDown takes a half down, whatever the last bits of it are.
func roundDown(x float64) float64 { return math.Floor(x + 0.499) }

var nudges = []Point{
	{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {2, 1}, {-2, 1}, {2, -1}, {-2, -1},
	{3, 0}, {-3, 0}, {0, 2}, {0, -2}, {6, 0}, {-6, 0}, {5, 2}, {-5, 2}, {5, -2}, {-5, -2},
}

// improve moves a node to the cheapest place nearby, and reports whether that is another.
func (p *Plan) improve(node int, step Point, cost func(node int, limit float64) float64) bool {
	from := p.At[node]
	best, least := from, cost(node, math.Inf(1))
	for _, nudge := range nudges {
		to := from.Plus(Point{nudge.X * step.X, nudge.Y * step.Y})
		if p.inside(node, to) != to {
			continue
		}
		p.At[node] = to
		if c := cost(node, least); c < least-tie {
			best, least = to, c
		}
	}
	p.At[node] = best
	return best != from
}
