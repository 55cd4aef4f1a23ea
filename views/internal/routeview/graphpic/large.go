package graphpic

import (
	"image"
	"slices"

	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// This file draws a small graph for the back row, with its names and numbers in numerals.

// lettering is the size of each kind of writing. The zero value is ordinary letters.
type lettering struct{ name, note, cost canvas.Numerals }

// nameRows is the height of a name under a margin. The medium numerals bring half a row of their own.
func (l lettering) nameRows() int {
	if l.name == canvas.MediumNumerals {
		return l.name.Rows()
	}
	return l.name.Rows() + 1
}

// letterings lists the large ones, from the best.
var letterings = []lettering{
	{name: canvas.TallNumerals, note: canvas.MediumNumerals, cost: canvas.TallNumerals},
	{name: canvas.MediumNumerals, note: canvas.MediumNumerals, cost: canvas.MediumNumerals},
	{name: canvas.MediumNumerals, cost: canvas.MediumNumerals},
	{name: canvas.MediumNumerals},
	{cost: canvas.MediumNumerals},
}

// fitLarge finds the largest lettering in which a room shows everything without a flaw. It is nil if there is none.
func (p *Picture) fitLarge(room canvas.Size) *sheet {
	for _, l := range letterings {
		isLong := func(n Node) bool { return !canvas.HasNumerals(n.Name) }
		if l.name.Large() && slices.ContainsFunc(p.graph.Nodes, isLong) {
			continue
		}
		cards := p.largeCards(l)
		if fill(cards, room)+p.costsFill(l.cost, room) > p.mostLargeFill() {
			continue
		}
		attempt := p.newSheet(cards, l.cost, room)
		isHidden := func(r route) bool { return r.cost >= hidingCost }
		if attempt.flaws() == 0 && attempt.showsAll(p.graph) && !slices.ContainsFunc(attempt.routes, isHidden) {
			attempt.complete = true
			return attempt
		}
	}
	return nil
}

// mostLargeFill is the part of a room that cards and costs may cover. The lines of a larger graph are lost sooner.
func (p *Picture) mostLargeFill() float64 {
	const fewNodes = 12
	if len(p.graph.Nodes) <= fewNodes {
		return 0.27
	}
	return 0.18
}

// costSize is the cells that an edge's cost takes.
func costSize(cost string, numerals canvas.Numerals) image.Point {
	if !numerals.Large() || !canvas.HasNumerals(cost) {
		return image.Pt(canvas.TextWidth(cost), 1)
	}
	return image.Pt(numerals.Width(canvas.Normal(cost))-1, numerals.Rows())
}

func (p *Picture) costsFill(numerals canvas.Numerals, room canvas.Size) float64 {
	cells := 0
	for _, e := range p.graph.Edges {
		size := costSize(e.Cost, numerals)
		cells += size.X * size.Y
	}
	return float64(cells) / float64(max(1, room.W*room.H))
}

func (p *Picture) largeCards(l lettering) []card {
	cards := p.cards(style{stacked, longName})
	if !l.name.Large() {
		return cards
	}
	for i := range cards {
		c := &cards[i]
		c.lettering = l
		width := max(l.name.Width(canvas.Normal(c.name))+l.name.Rows()/2, l.note.Width(c.noteSpans(canvas.Ink{})...)+2)
		c.size = image.Pt(width, l.nameRows()+1) // a stroke at the face's edge would run into the ground
		if c.note != "" && l.note.Large() {
			c.size.Y += l.note.Rows()
		}
	}
	return cards
}

// noteSpans parts the number of a note from its name, which stays small.
func (c card) noteSpans(ink canvas.Ink) []canvas.Span {
	name, number := c.splitNote()
	return []canvas.Span{{Text: name, Ink: ink}, {Text: number, Ink: ink}}
}

func (c card) drawLarge(a canvas.Area, look nodeLook) {
	ink := look.ink
	ink.Bold = true
	a.Fill(" ", ink)
	l := c.lettering
	l.name.Center(a.Part(0, l.nameRows()-l.name.Rows(), a.W, l.name.Rows()), canvas.Span{Text: c.name, Ink: ink})
	l.note.Center(a.Part(0, l.nameRows(), a.W, l.note.Rows()), c.noteSpans(ink)...)
	a.Put(0, 0, look.left, ink)
	a.Put(a.W-1, 0, look.right, ink)
	a.Write(0, 1, canvas.Span{Text: c.sign, Ink: ink})
}

// drawCost writes an edge's cost over its line.
func (s *sheet) drawCost(a canvas.Area, cost canvas.Span) {
	if a.H <= 1 {
		a.Write(0, 0, cost)
		return
	}
	if cost.Ink.Fg == role.Muted {
		cost.Ink.Fg = role.None
	}
	a.Fill(" ", cost.Ink)
	s.costs.Write(a, 0, cost)
}
