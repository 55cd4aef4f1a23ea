package graphpic

import (
	"math"

	"boardwalk/views/internal/routeview/layout"
)

// box is the room of a label.
type box struct {
	at, half layout.Point
	onLine   bool
}

func (b box) distance(p layout.Point) float64 {
	return max(math.Abs(p.X-b.at.X)-b.half.X, math.Abs(p.Y-b.at.Y)-b.half.Y)
}

// boxClutter is the cost of a label that lies near a node, another label, or a line that is not its own.
func (pg *page) boxClutter(b box, own int) (cost float64) {
	for _, o := range pg.ovals {
		cost += 4 * lack(o.distance(b.nearestTo(o.at)), 3)
	}
	for _, labels := range [][]box{pg.costs, pg.tags} {
		for _, other := range labels {
			if other.half.X > 0 {
				cost += 8 * lack(box{at: b.at, half: b.half.Plus(other.half)}.distance(other.at), 4)
			}
		}
	}
	for edge, line := range pg.traces {
		least := math.Inf(1)
		for _, at := range line {
			least = min(least, b.distance(at))
		}
		if edge != own {
			cost += lack(least, 7)
		} else if !b.onLine {
			cost += 8 * lack(least, 0.5)
		}
	}
	return cost
}

func (b box) nearestTo(p layout.Point) layout.Point {
	return layout.Point{
		X: max(b.at.X-b.half.X, min(p.X, b.at.X+b.half.X)),
		Y: max(b.at.Y-b.half.Y, min(p.Y, b.at.Y+b.half.Y)),
	}
}

// addCost sets a cost beside its line, near the middle, or on the line where other lines leave a doubt.
func (pg *page) addCost(edge int, cost string) {
	const onLineCost, belowCost, offCenterCost = 8, 0.3, 30
	line := pg.traces[edge]
	if cost == "" || len(line) < 2 {
		pg.costs = append(pg.costs, box{})
		return
	}
	half := layout.Point{X: costFont.Width(cost)/2 + 0.5, Y: costFont.Size / 2}
	chord, isBent := line[0].Plus(line[len(line)-1]).Times(0.5), len(pg.lines[edge]) > 2
	var best box
	least := math.Inf(1)
	for _, part := range []float64{0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18} {
		i := min(len(line)-2, int(part*float64(len(line)-1)))
		normal := line[i+1].Minus(line[i]).Unit().Normal()
		aside := normal.Times(math.Abs(normal.X)*half.X + math.Abs(normal.Y)*half.Y + 1.8)
		for _, side := range []float64{1, -1, 0} {
			b := box{line[i].Plus(line[i+1]).Times(0.5).Plus(aside.Times(side)), half, side == 0}
			penalty := offCenterCost * math.Abs(part-0.5)
			switch {
			case b.onLine:
				penalty += onLineCost + 8*lack(b.distance(line[len(line)-1]), 9)
			case isBent && side*normal.Dot(line[len(line)/2].Minus(chord)) < 0:
				penalty += onLineCost // the outside of an arc is further from its twin
			case side*normal.Y > 0.1:
				penalty += belowCost
			}
			if penalty >= least {
				continue
			}
			if penalty += pg.boxClutter(b, edge); penalty < least-1e-6 {
				best, least = b, penalty
			}
		}
	}
	pg.costs = append(pg.costs, best)
}

// addTag keeps a place on a node's rim, whether or not a tag comes.
func (pg *page) addTag(o oval) {
	var best box
	least := math.Inf(1)
	for i, direction := range compass(layout.Point{X: 1, Y: -1}.Unit()) {
		b := box{at: o.rim(direction, 4), half: layout.Point{X: 6, Y: 6}}
		outer := box{at: o.rim(direction, 10), half: layout.Point{X: 3, Y: 3}}
		if cost := 0.2*float64(i) + pg.boxClutter(outer, -1); cost < least {
			best, least = b, cost
		}
	}
	pg.tags = append(pg.tags, best)
}
