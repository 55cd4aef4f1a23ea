package graphpic

import (
	"image"
	"slices"
)

// mostEffort bounds the work on one board, in dots traced.
const mostEffort = 150_000

var shifts = []image.Point{
	{0, 1}, {0, -1}, {2, 0}, {-2, 0}, {2, 1}, {-2, -1}, {2, -1}, {-2, 1}, {0, 2}, {0, -2}, {4, 0}, {-4, 0},
}

// repair shifts the nodes of flawed edges for as long as that helps. It leaves each route with its final cost.
func (b *board) repair() {
	for improved := true; improved; {
		improved = false
		for edge, e := range b.edges {
			for _, node := range [2]int{e.To, e.From} {
				if b.effort < mostEffort && b.reprice(edge) >= hidingCost && b.shift(node) {
					improved = true
				}
			}
		}
	}
	for edge := range b.edges {
		b.reprice(edge)
	}
}

func (b *board) reprice(edge int) int {
	r := b.lift(edge)
	b.lay(edge, r)
	return r.cost
}

// shift makes the first small move of a node that lowers the cost of the edges round it.
func (b *board) shift(node int) bool {
	from := b.cards[node].at
	for _, by := range shifts {
		if from.Empty() || b.effort > mostEffort {
			break
		}
		b.place(node, image.Rectangle{})
		isFree := b.isFree(from.Add(by))
		b.place(node, from)
		if isFree && b.tryMove(node, from.Add(by)) {
			return true
		}
	}
	return false
}

func (b *board) tryMove(node int, to image.Rectangle) bool {
	const leastGain = 8
	var edges []int
	var before []route
	gain := 0
	for edge, e := range b.edges {
		r := b.routes[edge]
		isNear := func(s step) bool { return s.In(halo(to)) }
		if e.From == node || e.To == node || r.label.Overlaps(to) || slices.ContainsFunc(r.steps, isNear) {
			r = b.lift(edge)
			edges, before = append(edges, edge), append(before, r)
			gain += r.cost
		}
	}
	from := b.cards[node].at
	b.place(node, to)
	laid := 0
	for ; laid < len(edges) && gain >= leastGain; laid++ {
		r := b.bestRoute(edges[laid])
		b.lay(edges[laid], r)
		gain -= r.cost
	}
	if gain >= leastGain {
		return true
	}
	for _, edge := range edges[:laid] {
		b.lift(edge)
	}
	b.place(node, from)
	for i, edge := range edges {
		b.lay(edge, before[i])
	}
	return false
}
