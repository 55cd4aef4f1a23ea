package layout

import (
	"math"
	"math/rand/v2"
	"slices"
)

// What each departure from a textbook's look costs, on the scale of the faults.
const (
	lengthCost   = 0.8 // of a link that is twice the usual length
	closeCost    = 5   // of two nodes at no distance
	backwardCost = 1.2 // of a one-way link that points left
	slantCost    = 0.2 // of a link that is neither level nor upright
	goalCost     = 6   // of a goal on the far left
	rivalCost    = 2   // of another node in the start's column
)

// lattice is a plan whose nodes stand on the crossings of a few rows and columns.
type lattice struct {
	*Plan
	cols, rows   int
	corner, step Point
	usual        float64 // length of a link
	sites        []site  // of each node
	total        float64
}

type site struct{ col, row int }

func newLattice(p *Plan) *lattice {
	nodes := float64(len(p.At))
	l := &lattice{Plan: p, cols: int(math.Sqrt(6*nodes)) | 1, rows: max(5, int(math.Sqrt(3.3*nodes))|1)}
	var box Point
	for _, size := range p.Sizes {
		box = box.Plus(size.Times(1 / nodes))
	}
	l.corner = box.Times(0.5)
	l.step = Point{(p.Room.X - box.X) / float64(l.cols-1), (p.Room.Y - box.Y) / float64(l.rows-1)}
	l.usual = math.Sqrt(p.Room.X * p.Room.Y / nodes)
	l.sites = slices.Repeat([]site{{-1, -1}}, len(p.At))
	if p.Start >= 0 {
		l.put(p.Start, l.nearestFree(Point{l.corner.X, p.At[p.Start].Y}))
	}
	for node, at := range p.At {
		if node != p.Start {
			l.put(node, l.nearestFree(at))
		}
	}
	return l
}

func (l *lattice) place(s site) Point {
	return l.corner.Plus(Point{float64(s.col) * l.step.X, float64(s.row) * l.step.Y})
}

func (l *lattice) put(node int, s site) {
	l.sites[node] = s
	l.At[node] = l.place(s)
}

func (l *lattice) nearestFree(at Point) (best site) {
	least := math.Inf(1)
	for col := range l.cols {
		for row := range l.rows {
			s := site{col, row}
			if way := l.place(s).Minus(at); way.Dot(way) < least-tie && !slices.Contains(l.sites, s) {
				best, least = s, way.Dot(way)
			}
		}
	}
	return best
}

// anneal tries some moves, and takes a worse one less and less often.
func (l *lattice) anneal(moves int, random *rand.Rand) {
	const hottest, triesAtOnce = 0.9, 6
	before, totalBefore := slices.Clone(l.sites), l.total
	for move := 0; move < moves; move += triesAtOnce + 1 {
		heat := hottest * max(0, 1-1.3*float64(move)/float64(moves))
		node := random.IntN(len(l.At))
		cost := l.cost(node, math.Inf(1))
		for range triesAtOnce {
			cost = l.try(node, l.propose(node, random), cost, heat*random.ExpFloat64())
		}
	}
	l.total = 0
	for node := range l.At {
		l.total += l.cost(node, math.Inf(1))
	}
	if totalBefore > 0 && totalBefore < l.total {
		l.total = totalBefore
		for node, s := range before {
			l.put(node, s)
		}
	}
}

// propose picks a site beside the node, or near one of its neighbours, which may undo a crossing.
func (l *lattice) propose(node int, random *rand.Rand) site {
	near, reach := l.sites[node], 1
	if others := l.neighbours[node]; len(others) > 0 && random.IntN(2) == 0 {
		near, reach = l.sites[others[random.IntN(len(others))]], 3
	}
	s := site{near.col + random.IntN(2*reach+1) - reach, near.row + random.IntN(2*reach+1) - reach}
	if node == l.Start {
		s.col = 0
	}
	return site{max(0, min(s.col, l.cols-1)), max(0, min(s.row, l.rows-1))}
}

// try moves a node, or swaps it with the one that is there, unless that costs more than some slack.
// It is given the node's cost, and returns the new one.
func (l *lattice) try(node int, to site, cost, slack float64) float64 {
	from, other := l.sites[node], slices.Index(l.sites, to)
	if other < 0 {
		l.put(node, to)
		if moved := l.cost(node, cost+slack); moved < cost+slack-tie {
			return moved
		}
		l.put(node, from)
		return cost
	}
	if other == node || other == l.Start || node == l.Start {
		return cost
	}
	limit := cost + l.cost(other, math.Inf(1)) + slack - tie
	l.put(node, to)
	l.put(other, from)
	if moved := l.cost(node, limit); moved < limit && l.cost(other, limit-moved) < limit-moved {
		return moved
	}
	l.put(node, from)
	l.put(other, to)
	return cost
}

func (l *lattice) cost(node int, limit float64) float64 {
	cost := l.untidiness(node)
	if cost >= limit {
		return cost
	}
	return cost + l.faults(node, limit-cost)
}

func (l *lattice) untidiness(node int) (cost float64) {
	at, s := l.At[node], l.sites[node]
	for _, link := range l.linksAt[node] {
		from, to := l.sites[link.From], l.sites[link.To]
		excess := l.At[link.other(node)].Minus(at).Length()/l.usual - 1
		cost += lengthCost * excess * excess
		if from.col != to.col && from.row != to.row {
			cost += slantCost
		}
		if link.OneWay && to.col < from.col {
			cost += backwardCost
		}
	}
	reach := 2 * l.usual * l.usual
	for other := range l.At {
		way := l.At[other].Minus(at)
		if lack := 1 - way.Dot(way)/reach; lack > 0 && other != node {
			cost += closeCost * lack * lack * lack
		}
	}
	if slices.Contains(l.Goals, node) {
		cost += goalCost * (1 - float64(s.col)/float64(l.cols-1)) / float64(len(l.Goals))
	}
	if s.col == 0 && l.Start >= 0 && node != l.Start {
		cost += rivalCost
	}
	return cost
}
