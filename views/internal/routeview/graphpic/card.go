package graphpic

import (
	"image"
	"slices"
	"strings"

	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/routeview/layout"
)

// rowHeight is a cell's height, in widths of a cell.
const rowHeight = 2

// form is how a node's name and its note share a card.
type form uint8

const (
	framed   form = iota // the note under the name, in a frame
	stacked              // the note under the name
	inline               // "A h=6"
	terse                // "A:6"
	nameOnly             // no note
)

// style is how all the cards of a sheet are made.
type style struct {
	form      form
	nameWidth int
}

// The widths to which names are cut.
const (
	longName   = 24
	mediumName = 9
	shortName  = 3
)

// The signs of the start and of a goal.
const (
	startSign = "⌂"
	goalSign  = "◎"
)

// card is a node in cells. Its first row has a cell at each end for the signs of its mark.
type card struct {
	name        string
	title, note string // the two rows of text; in a card of one row, the note follows the title
	sign        string // of the start or a goal, before the title
	form        form
	lettering   lettering
	size        image.Point
	at          image.Rectangle // empty if there was no room
}

func (p *Picture) cards(s style) []card {
	cards := make([]card, len(p.graph.Nodes))
	for i, name := range shortNames(p.graph.Nodes, s.nameWidth) {
		c := card{name: name, title: name, note: p.graph.Nodes[i].Note, form: s.form, sign: p.sign(i)}
		if c.sign != "" && s.form != terse && s.form != nameOnly {
			c.title = " " + name
		}
		switch {
		case c.note == "" || s.form == nameOnly:
			c.note = ""
		case s.form == inline:
			c.note = " " + c.note
		case s.form == terse:
			_, number := c.splitNote()
			c.note = ":" + number
		}
		c.size = c.measure()
		cards[i] = c
	}
	return cards
}

func (p *Picture) sign(node int) string {
	if slices.Contains(p.graph.Goals, node) {
		return goalSign
	}
	if node == p.graph.Start {
		return startSign
	}
	return ""
}

// splitNote parts a note such as "h=6" after its sign.
func (c card) splitNote() (name, number string) {
	at := strings.Index(c.note, "=") + 1
	return c.note[:at], c.note[at:]
}

func (c card) hasNoteRow() bool { return c.form <= stacked && c.note != "" }

func (c card) measure() image.Point {
	title, note := canvas.TextWidth(c.sign+c.title)+2, canvas.TextWidth(c.note)
	size := image.Pt(title+note, 1)
	if c.hasNoteRow() {
		size = image.Pt(max(title, note+2), 2)
	}
	if c.form == framed {
		size = image.Pt(max(3+size.Y*2, size.X)+2, size.Y+2)
	}
	return size
}

func (c card) extent() layout.Point {
	return layout.Point{X: float64(c.size.X), Y: float64(c.size.Y * rowHeight)}
}

// boxes is the graph for the layout, with some cards for its nodes.
func (p *Picture) boxes(cards []card, costs canvas.Numerals) layout.Graph {
	sizes := make([]layout.Point, len(cards))
	for i, c := range cards {
		sizes[i] = c.extent()
	}
	return p.linked(sizes, func(e Edge) layout.Point {
		size := costSize(e.Cost, costs)
		need := layout.Point{X: float64(size.X + 3), Y: float64((size.Y + 1) * rowHeight)}
		if !e.TwoWay {
			need = need.Plus(layout.Point{X: 1, Y: 1})
		}
		return need
	})
}

// typicalStyle is the one that the smallest window is likely to take.
func (p *Picture) typicalStyle() style {
	const mostInline = 12
	if len(p.graph.Nodes) <= mostInline {
		return style{inline, shortName}
	}
	return style{terse, shortName}
}
