package graphpic

import (
	"image"
	"math"
	"math/bits"

	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// edgeLook is how an edge is drawn. Its weight and the face of its cost tell it from others without colours.
type edgeLook struct {
	line  role.Role
	cost  canvas.Ink
	heavy bool
	faint bool   // it is drawn with gaps where there are no colours
	ascii string // one character for the whole line, if it is not drawn by its slope
}

var plainEdge = edgeLook{line: role.Muted, cost: canvas.Ink{Bold: true}}

var edgeLooks = [...]edgeLook{
	Unused:     {line: role.HiddenEdge, cost: canvas.Ink{Fg: role.Muted}, faint: true},
	InTree:     {line: role.Link, cost: canvas.Ink{Bold: true}},
	Tried:      {line: role.Good, cost: canvas.Ink{Fg: role.OnDark, Bg: role.Added, Bold: true, Marked: true}, heavy: true, ascii: "+"},
	OnWay:      {line: role.Accent, cost: canvas.Ink{Fg: role.Accent, Bold: true}, heavy: true, ascii: "#"},
	FaultyEdge: {line: role.Bad, cost: canvas.Ink{Fg: role.OnBright, Bg: role.Conflict, Bold: true, Marked: true}, heavy: true, ascii: "!"},
}

// drawEdges draws the lines in the order of their marks, so that the more telling lies on top, and then the writing.
func (s *sheet) drawEdges(a canvas.Area, edges []Edge, m Marks) {
	looks := make([]edgeLook, len(edges))
	var byMark [len(edgeLooks)][]int
	for edge, e := range edges {
		mark := m.edge(e)
		byMark[mark] = append(byMark[mark], edge)
		looks[edge] = edgeLooks[mark]
		if m.isPlain() {
			looks[edge] = plainEdge
		}
	}
	for _, group := range byMark {
		dots := map[image.Point]uint8{} // lines of one mark share a cell
		for _, edge := range group {
			if a.ASCII() {
				drawStrokes(a, s.routes[edge].steps, looks[edge])
			} else {
				drawDots(a, s.routes[edge].steps, looks[edge], dots)
			}
		}
	}
	for edge, r := range s.routes {
		part(a, r.label).Write(0, 0, canvas.Span{Text: edges[edge].Cost, Ink: looks[edge].cost})
		if r.steps != nil && !edges[edge].TwoWay {
			head := r.steps[len(r.steps)-1]
			ink := canvas.Ink{Fg: looks[edge].line, Bold: true}
			if looks[edge].faint {
				ink.Fg = role.Muted
			} else if m.isPlain() {
				ink.Fg = role.None
			}
			a.Put(head.X, head.Y, arrowhead(head, s.cards[edges[edge].To].at, a.ASCII()), ink)
		}
	}
}

// The dots of a cell, as a step has them.
const (
	leftDots  = 0b01010101
	rightDots = 0b10101010
)

// braille has the character for each set of a step's dots.
var braille = func() (glyphs [256]string) {
	unicodeBits := [8]rune{0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80}
	for dots := range glyphs {
		glyph := rune(0x2800)
		for i, bit := range unicodeBits {
			glyph |= bit * rune(dots>>i&1)
		}
		glyphs[dots] = string(glyph)
	}
	return glyphs
}()

func drawDots(a canvas.Area, steps []step, look edgeLook, drawn map[image.Point]uint8) {
	ink := canvas.Ink{Fg: look.line, Bold: look.heavy}
	put := func(cell image.Point, dots uint8) {
		if dots != 0 {
			drawn[cell] |= dots
			a.Put(cell.X, cell.Y, braille[drawn[cell]], ink)
		}
	}
	for _, s := range steps {
		isLevel := math.Abs(s.heading.X) >= math.Abs(s.heading.Y)
		switch {
		case look.heavy && isLevel: // a second dot under each
			put(s.Point, s.dots|s.dots<<2)
			put(s.Add(image.Pt(0, 1)), s.dots>>6)
		case look.heavy: // and here to the right of each
			put(s.Point, s.dots|s.dots&leftDots<<1)
			put(s.Add(image.Pt(1, 0)), s.dots&rightDots>>1)
		case look.faint && a.Mono() && isLevel:
			put(s.Point, s.dots&leftDots)
		case look.faint && a.Mono():
			put(s.Point, s.dots&0b00110011)
		default:
			put(s.Point, s.dots)
		}
	}
}

// drawStrokes draws a line in ASCII: one character for each row where it is steep, and else for each column.
func drawStrokes(a canvas.Area, steps []step, look edgeLook) {
	for i, s := range steps {
		slope := math.Abs(s.heading.Y) / (math.Abs(s.heading.X) + 1e-9)
		isSteep := slope > 1.25
		if isRival(steps, i, i-1, isSteep) || isRival(steps, i, i+1, isSteep) {
			continue
		}
		glyph := look.ascii
		if glyph == "" {
			glyph = stroke(s, slope, isSteep, look.faint && a.Mono())
		}
		a.Put(s.X, s.Y, glyph, canvas.Ink{Fg: look.line, Bold: look.heavy})
	}
}

// isRival reports whether another step in the same row, or the same column, has more of the line.
func isRival(steps []step, i, other int, inRow bool) bool {
	if other < 0 || other >= len(steps) || inRow && steps[other].Y != steps[i].Y || !inRow && steps[other].X != steps[i].X {
		return false
	}
	lead := bits.OnesCount8(steps[other].dots) - bits.OnesCount8(steps[i].dots)
	return lead > 0 || lead == 0 && other > i
}

func stroke(s step, slope float64, isSteep, isFaint bool) string {
	const topDots, bottomDots = 0b00000011, 0b11000000
	switch {
	case isSteep && isFaint:
		return ":"
	case slope > 4.5:
		return "|"
	case isSteep && s.heading.X*s.heading.Y > 0:
		return `\`
	case isSteep:
		return "/"
	case s.dots&topDots != 0:
		return "'"
	case s.dots&bottomDots != 0 || isFaint:
		return "."
	}
	return "-"
}

// arrowhead points from a route's last cell into a card. It is slanted if the line is.
func arrowhead(head step, into image.Rectangle, isASCII bool) string {
	var way image.Point
	switch {
	case head.X < into.Min.X:
		way.X = 1
	case head.X >= into.Max.X:
		way.X = -1
	}
	switch {
	case head.Y < into.Min.Y:
		way.Y = 1
	case head.Y >= into.Max.Y:
		way.Y = -1
	}
	across, down := math.Abs(head.heading.X), math.Abs(head.heading.Y)
	if isASCII {
		if way.X != 0 && way.Y != 0 && across > down {
			way.Y = 0
		}
		return [3][3]string{{"^", "^", "^"}, {"<", ">", ">"}, {"v", "v", "v"}}[way.Y+1][way.X+1]
	}
	if way.X == 0 && across > 0.8*down {
		way.X = int(math.Copysign(1, head.heading.X))
	} else if way.Y == 0 && down > 0.8*across {
		way.Y = int(math.Copysign(1, head.heading.Y))
	}
	return [3][3]string{{"◤", "▲", "◥"}, {"◀", "▶", "▶"}, {"◣", "▼", "◢"}}[way.Y+1][way.X+1]
}
