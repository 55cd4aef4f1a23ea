package graphpic

import (
	"cmp"
	"image"
	"math"
	"slices"

	"boardwalk/views/internal/routeview/layout"
)

// What each fault of a route costs.
const (
	lostCost     = 1000 // an edge that cannot be drawn, or a node
	unpricedCost = 400  // an edge without its cost
	piercingCost = 300  // a cell under another node
	coveredCost  = 40   // a cell under another edge's cost or arrowhead
	flawCost     = 40   // from here on a route could mislead
	sharedCost   = 6    // a cell that another line has too; more for each such cell in a row
	brushingCost = 4    // a cell that touches another node
	cornerCost   = 3    // an arrowhead at a corner of its card, or beside another line
	bendCost     = 5
	portCost     = 2 // an end that is not at the nearest part of its card
)

// route is an edge in cells.
type route struct {
	steps []step          // from one card to the other, or nil if there is no way
	label image.Rectangle // of its cost, or empty
	cost  int             // of its faults
}

// step is a cell on a route.
type step struct {
	image.Point
	dots    uint8        // bit 2y+x for each of the 2 by 4 dots that the line touches
	heading layout.Point // the way that it goes there
}

// routeAll routes the short edges first, since they have the least choice.
func (b *board) routeAll() {
	order := make([]int, len(b.edges))
	for i := range order {
		order[i] = i
	}
	length := func(edge int) float64 {
		return middle(b.cards[b.edges[edge].From].at).Minus(middle(b.cards[b.edges[edge].To].at)).Length()
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(length(i), length(j)) })
	for _, edge := range order {
		b.lay(edge, b.bestRoute(edge))
	}
	for _, edge := range order {
		if old := b.lift(edge); old.cost < sharedCost || b.effort > mostEffort {
			b.lay(edge, old)
		} else {
			b.lay(edge, b.bestRoute(edge))
		}
	}
}

// lay puts a route on the board.
func (b *board) lay(edge int, r route) {
	b.routes[edge] = r
	for _, s := range r.steps {
		b.at(s.Point).lines++
	}
	b.write(edge, true)
}

// lift takes a route off the board, and returns it with what it costs among the others.
func (b *board) lift(edge int) route {
	r := b.routes[edge]
	for _, s := range r.steps {
		b.at(s.Point).lines--
	}
	b.write(edge, false)
	if r.steps != nil {
		r.cost = b.lineCost(edge, r.steps) + b.labelCost(edge, r.steps, r.label)
	}
	return r
}

func (b *board) write(edge int, on bool) {
	r := b.routes[edge]
	b.each(r.label, func(u *use) { u.label = on })
	if r.steps != nil && !b.edges[edge].TwoWay {
		b.at(r.steps[len(r.steps)-1].Point).arrow = on
	}
}

// bestRoute tries the curves that an edge could take, from the plainest, until none could do better.
func (b *board) bestRoute(edge int) route {
	best, least := route{cost: lostCost}, math.MaxInt
	for plainness, curve := range b.curves(edge) {
		if plainness >= least || b.effort > mostEffort && least < piercingCost {
			break
		}
		steps := b.trace(edge, curve)
		if e := b.edges[edge]; len(steps) > 1 && !e.TwoWay && e.From != e.To {
			steps = b.trace(edge, endingIn(curve, steps[len(steps)-1].Point))
		}
		if len(steps) == 0 {
			continue
		}
		cost := b.lineCost(edge, steps)
		if plainness+cost >= least {
			continue
		}
		label, labelCost := b.bestLabel(edge, steps)
		if cost += labelCost; plainness+cost < least {
			best, least = route{append(best.steps[:0], steps...), label, cost}, plainness+cost
		}
	}
	return best
}

func (b *board) lineCost(edge int, steps []step) (cost int) {
	e := b.edges[edge]
	from, to := halo(b.cards[e.From].at), halo(b.cards[e.To].at)
	shared := 0
	for _, s := range steps {
		u := b.at(s.Point)
		others := int(u.beside)
		if s.In(from) {
			others--
		}
		if s.In(to) && e.To != e.From {
			others--
		}
		cost += brushingCost * others
		switch {
		case u.card != 0:
			cost += piercingCost
		case u.label || u.arrow:
			cost += coveredCost
		case u.lines > 0 && e.From == e.To:
			cost += hidingCost // a loop is too small to be crossed
		case u.lines > 0:
			cost += sharedCost/2 + shared*sharedCost/2
			shared++
		default:
			shared = 0
		}
	}
	if !e.TwoWay {
		cost += b.headCost(steps[len(steps)-1].Point, b.cards[e.To].at)
	}
	return cost
}

// headCost prefers an arrowhead that stands by itself, against a side of its card.
func (b *board) headCost(head image.Point, card image.Rectangle) (cost int) {
	if b.at(head).lines > 0 {
		cost += coveredCost
	}
	if (head.X < card.Min.X || head.X >= card.Max.X) && (head.Y < card.Min.Y || head.Y >= card.Max.Y) {
		cost += cornerCost
	}
	if b.peek(head.X-1, head.Y).lines > 0 || b.peek(head.X+1, head.Y).lines > 0 {
		cost += cornerCost
	}
	return cost
}
