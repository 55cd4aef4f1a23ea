package graphpic

import (
	"image"
	"strings"

	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// Draw draws the graph, and makes each node a canvas.SpotCell with its index.
func (p *Picture) Draw(a canvas.Area, m Marks) {
	s := p.sheetFor(sheetKey{a.Size, a.ForBackRow()})
	s.drawEdges(a, p.graph.Edges, m)
	for node, c := range s.cards {
		if !c.at.Empty() {
			c.draw(part(a, c.at), m.node(node), m.isPlain())
			part(a, c.at).AddSpot(canvas.SpotCell, int64(node))
		}
	}
	s.drawTags(a, m)
}

func part(a canvas.Area, r image.Rectangle) canvas.Area {
	return a.Part(r.Min.X, r.Min.Y, r.Dx(), r.Dy())
}

// nodeLook is a face, and signs that tell it from the others without colours.
type nodeLook struct {
	ink         canvas.Ink
	left, right string
}

var nodeLooks = [...]nodeLook{
	Unseen:   {canvas.Ink{Fg: role.Edge, Bg: role.Unvisited}, " ", " "},
	Waiting:  {canvas.Ink{Fg: role.OnBright, Bg: role.Next, Bold: true}, "[", "]"},
	Expanded: {badge(role.OnDark, role.Tile), "·", "·"},
	Current:  {badge(role.OnBright, role.Current), "▸", " "},
	Added:    {badge(role.OnDark, role.Added), "+", " "},
	Refused:  {badge(role.OnDark, role.Discarded), "×", " "},
	OnPath:   {badge(role.OnBright, role.Path), "◆", " "},
	Faulty:   {badge(role.OnBright, role.Conflict), "!", "!"},
	Cursor:   {badge(role.OnDark, role.Cursor), "»", "«"},
}

// lookOf adapts a mark's look to the terminal. A card with no frame and no face needs brackets.
func lookOf(a canvas.Area, mark NodeMark, isFramed bool) nodeLook {
	look := nodeLooks[mark]
	switch {
	case mark == Unseen && !isFramed && (a.Mono() || a.ASCII()):
		look.left, look.right = "(", ")"
	case mark == Expanded && a.ASCII():
		look.left, look.right = "|", "|" // a dot would be a decimal point
	case mark == Refused && a.ASCII():
		look.left, look.right = "/", "/" // an x would be part of the name
	}
	return look
}

func (c card) draw(a canvas.Area, mark NodeMark, isPlain bool) {
	look := lookOf(a, mark, c.form == framed)
	if isPlain || mark == Unseen && a.ForBackRow() {
		look.ink.Fg, look.ink.Bold = role.OnFace, true
	}
	if c.lettering.name.Large() {
		c.drawLarge(a, look)
		return
	}
	ink := look.ink
	if c.form == framed {
		drawRim(a, ink)
		a = a.Inset(1, 1)
	}
	a.Fill(" ", ink)
	quiet := ink
	quiet.Bold = false
	title := []canvas.Span{{Text: c.sign + c.title, Ink: ink}}
	if c.hasNoteRow() {
		a.Center(1, canvas.Span{Text: c.note, Ink: quiet})
	} else {
		title = append(title, canvas.Span{Text: c.note, Ink: quiet})
	}
	a.Center(0, title...)
	for y := range a.H {
		if y == 0 || strings.ContainsAny(look.right, "])|") { // brackets are as tall as the card
			a.Put(0, y, look.left, ink)
			a.Put(a.W-1, y, look.right, ink)
		}
	}
}

// drawRim widens a card's face by a cell, or frames it where a face would not show.
func drawRim(a canvas.Area, ink canvas.Ink) {
	if a.Mono() || a.ASCII() {
		a.Frame(canvas.Ink{Fg: role.Muted})
	} else {
		a.Fill(" ", ink)
	}
}

// Legend explains the signs of the start and the goal, and then some marks, on one line.
func Legend(a canvas.Area, marks ...NodeMark) []canvas.Span {
	spans := []canvas.Span{canvas.Bold(startSign), canvas.Dim(" start  "), canvas.Bold(goalSign), canvas.Dim(" goal")}
	for _, mark := range marks {
		look := lookOf(a, mark, false)
		sample := canvas.Span{Text: look.left + meanings[mark] + look.right, Ink: look.ink}
		spans = append(spans, canvas.Normal("  "), sample)
	}
	return spans
}
