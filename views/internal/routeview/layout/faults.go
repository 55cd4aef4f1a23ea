package layout

import "math"

// What each fault costs. Only their ratios matter.
const (
	overlapCost  = 40   // of two boxes
	crowdingCost = 10   // of two boxes with no gap
	shortCost    = 24   // of a link with no room at all
	piercingCost = 9    // of a link through a box; it can still be bent round
	crossingCost = 6    // of two links
	sharpCost    = 7    // of two links that leave a node the same way
	driftCost    = 0.03 // of a node that is one unit from where it belongs

	slight = 0.3  // a cost that is not worth a move
	tie    = 1e-6 // costs that are this close are equal, so that rounding decides nothing
)

// The room that things want.
const (
	gapAcross, gapDown = 3, 2 // between two boxes
	passingRoom        = 1.5  // between a link and a box
	sharpCosine        = 0.92 // of the least angle between two links, about 23°
)

// Crowding is the cost of all faults but crossings, which more room would not mend.
func (p *Plan) Crowding() (sum float64) {
	for node := range p.At {
		sum += p.nearness(node) + p.piercings(node)
	}
	return sum
}

// Crossings counts the pairs of links that cross.
func (p *Plan) Crossings() (count int) {
	for _, l := range p.Links {
		count += p.crossingsOf(l)
	}
	return count / 2
}

// faults is the cost of all that a node has a part in. It may stop counting once it is past a limit.
func (p *Plan) faults(node int, limit float64) float64 {
	cost := p.nearness(node)
	if cost < limit {
		cost += p.sharpness(node)
	}
	for _, l := range p.linksAt[node] {
		if cost < limit {
			cost += crossingCost * float64(p.crossingsOf(l))
		}
	}
	if cost < limit {
		cost += p.piercings(node)
	}
	return cost
}

// pairsAt is about the work that faults does.
func (p *Plan) pairsAt(node int) int { return (1 + len(p.linksAt[node])) * (len(p.At) + len(p.Links)) }

// gap is the room between two boxes, across and down.
func (p *Plan) gap(a, b int) Point {
	apart, sizes := p.At[a].Minus(p.At[b]), p.Sizes[a].Plus(p.Sizes[b])
	return Point{math.Abs(apart.X) - sizes.X/2, math.Abs(apart.Y) - sizes.Y/2}
}

func (p *Plan) nearness(node int) (cost float64) {
	for other := range p.At {
		gap := p.gap(node, other)
		if gap.X >= gapAcross || gap.Y >= gapDown || other == node {
			continue
		}
		lack := 1 - max(gap.X/gapAcross, gap.Y/gapDown)
		cost += crowdingCost * lack * lack
		if gap.X < 1 && gap.Y < 0 {
			cost += overlapCost
		}
	}
	for _, l := range p.linksAt[node] {
		gap := p.gap(l.From, l.To)
		if lack := 1 - max(gap.X/l.Need.X, gap.Y/l.Need.Y); lack > 0 {
			cost += shortCost * lack * lack
		}
	}
	return cost
}

func (p *Plan) crossingsOf(l Link) (count int) {
	a, b := p.At[l.From], p.At[l.To]
	for i := range p.Links {
		if crosses(a, b, p.At[p.Links[i].From], p.At[p.Links[i].To]) {
			count++
		}
	}
	return count
}

// piercings is the cost of the node's links that pass other boxes, and of other links that pass its box.
func (p *Plan) piercings(node int) (cost float64) {
	for _, to := range p.neighbours[node] {
		for box := range p.At {
			if box != node && box != to {
				cost += p.piercing(node, to, box)
			}
		}
	}
	for i := range p.Links {
		if l := &p.Links[i]; l.From != node && l.To != node {
			cost += p.piercing(l.From, l.To, node)
		}
	}
	return cost
}

func (p *Plan) piercing(from, to, box int) float64 {
	room := clearance(p.At[from], p.At[to], p.At[box], p.Sizes[box].Times(0.5))
	if room >= passingRoom {
		return 0
	}
	lack := 1 - room/passingRoom
	if lack > 1 {
		return piercingCost * (1 + (lack-1)/8)
	}
	return piercingCost * lack * lack
}

// sharpness is the cost of the narrow angles that a node's links make, at either end.
func (p *Plan) sharpness(node int) (cost float64) {
	for i, to := range p.neighbours[node] {
		for _, other := range p.neighbours[node][:i] {
			cost += p.sharp(node, to, other)
		}
		for _, other := range p.neighbours[to] {
			if other != node {
				cost += p.sharp(to, node, other)
			}
		}
	}
	return cost
}

func (p *Plan) sharp(corner, a, b int) float64 {
	u, v := p.At[a].Minus(p.At[corner]), p.At[b].Minus(p.At[corner])
	if u.Dot(v) <= 0 {
		return 0
	}
	cosine := u.Dot(v) / math.Sqrt(u.Dot(u)*v.Dot(v))
	lack := max(0, cosine-sharpCosine) / (1 - sharpCosine)
	return sharpCost * lack * lack
}
