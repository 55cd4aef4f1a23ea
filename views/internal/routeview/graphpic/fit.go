package graphpic

import (
	"image"
	"math"
	"slices"

	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/routeview/layout"
)

// styles lists the ways to make cards, from the best, with the part of a room that their cards may fill.
var styles = []struct {
	style
	mostFill float64
	loss     int // what it gives up, on the scale of a route's faults
}{
	{style{framed, longName}, 0.18, 0},
	{style{stacked, longName}, 0.19, 0},
	{style{inline, longName}, 0.17, 10},
	{style{stacked, mediumName}, 0.19, 30},
	{style{terse, mediumName}, 0.17, 40},
	{style{stacked, shortName}, 0.17, 50},
	{style{inline, shortName}, 0.17, 60},
	{style{terse, shortName}, 0.25, 70},
	{style{nameOnly, shortName}, math.Inf(1), 1500},
}

// fit finds the best style in which a room shows the graph without a flaw, or else the least bad one.
func (p *Picture) fit(room canvas.Size) *sheet {
	const mostTries, strayCost = 3, 4
	room = canvas.Size{W: max(0, room.W), H: max(0, room.H)}
	var best *sheet
	var tried [][]card
	least := math.MaxInt
	for i, s := range styles {
		cards := p.cards(s.style)
		isLastResort := i >= len(styles)-2
		isSame := func(other []card) bool { return slices.EqualFunc(cards, other, sameText) }
		isNew := !slices.ContainsFunc(tried, isSame)
		if !isNew || fill(cards, room) > s.mostFill || len(tried) >= mostTries-1 && !isLastResort || s.loss >= least {
			continue
		}
		tried = append(tried, slices.Clone(cards))
		attempt := p.newSheet(cards, canvas.Numerals{}, room)
		if cost := attempt.flaws() + strayCost*attempt.strays + s.loss; cost < least {
			best, least = attempt, cost
			best.complete = best.showsAll(p.graph)
		}
	}
	return best
}

func sameText(a, b card) bool { return a.title == b.title && a.note == b.note && a.size == b.size }

// fill is the part of a room that some cards cover.
func fill(cards []card, room canvas.Size) float64 {
	cells := 0
	for _, c := range cards {
		cells += c.size.X * c.size.Y
	}
	return float64(cells) / float64(max(1, room.W*room.H))
}

func (p *Picture) newSheet(cards []card, costs canvas.Numerals, room canvas.Size) *sheet {
	const settlingEffort, loopRows, plainDrift = 500_000, 2, 2
	used := p.usedPart(cards, room)
	if costs.Large() {
		used = image.Rect(0, 0, room.W, room.H)
	}
	stretch := 2.0
	isRoomy := fill(cards, room) < 0.12
	if p.placed && isRoomy {
		stretch = 1.5
	}
	extent := layout.Point{X: float64(used.Dx()), Y: float64(used.Dy() * rowHeight)}
	boxes := p.boxes(cards, costs)
	for _, e := range p.graph.Edges {
		if e.From == e.To && isRoomy {
			boxes.Sizes[e.From].Y = float64(cards[e.From].size.Y+2*loopRows) * rowHeight
		}
	}
	plan := layout.NewPlan(boxes, p.shape, extent, stretch)
	wanted := slices.Clone(plan.At)
	cell := layout.Point{X: 1, Y: rowHeight}
	plan.Snap(cell)
	plan.Settle(cell, settlingEffort)

	b := newBoard(room, cards, p.graph.Edges, costs)
	for node, at := range plan.At {
		if at.Minus(wanted[node]).Length() > plainDrift {
			b.strays++
		}
		corner := at.Minus(cards[node].extent().Times(0.5))
		b.placeNear(node, used.Min.Add(image.Pt(int(math.Round(corner.X)), int(math.Round(corner.Y/rowHeight)))))
	}
	b.routeAll()
	b.repair()
	return b.sheet
}

// usedPart leaves a margin round a graph that has room to spare.
func (p *Picture) usedPart(cards []card, room canvas.Size) image.Rectangle {
	const cellsOfNode, leastPart = 200, 0.78
	needed := float64(cellsOfNode*len(cards))/float64(max(1, room.W*room.H)) + 2*fill(cards, room)
	part := canvas.Clamp(math.Sqrt(needed), leastPart, 1)
	margin := image.Pt(int(float64(room.W)*(1-part)/4), int(float64(room.H)*(1-part)/2))
	return image.Rectangle{margin, image.Pt(room.W, room.H).Sub(margin)}
}
