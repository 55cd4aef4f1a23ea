package graphpic

import (
	"image"
	"math"
	"math/bits"

	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/routeview/layout"
)

// edgeLook is how an edge is drawn. Its weight and the face of its cost tell it from others without colours.
type edgeLook struct {
	line  role.Role
	cost  canvas.Ink
	heavy bool
	gaps  bool   // every third cell is left out
	faint bool   // every other dot is left out where there are no colours
	ascii string // one character for the whole line, if it is not drawn by its slope
}

var plainEdge = edgeLook{line: role.Muted, cost: canvas.Ink{Bold: true}}

var edgeLooks = [...]edgeLook{
	Unused:      {line: role.HiddenEdge, cost: canvas.Ink{Fg: role.Muted}, faint: true},
	InTree:      {line: role.Link, cost: canvas.Ink{Bold: true}, ascii: "*"},
	Tried:       {line: role.Good, cost: badge(role.OnDark, role.Added), heavy: true, ascii: "+"},
	RefusedEdge: {line: role.Bad, cost: badge(role.OnDark, role.Discarded), gaps: true, ascii: "x"},
	OnWay:       {line: role.Accent, cost: canvas.Ink{Fg: role.Accent, Bold: true}, heavy: true, ascii: "#"},
	FaultyEdge:  {line: role.Bad, cost: badge(role.OnBright, role.Conflict), heavy: true, gaps: true, ascii: "!"},
}

// badge is writing on a face of its own, which stands out without colours too.
func badge(writing, face role.Role) canvas.Ink {
	return canvas.Ink{Fg: writing, Bg: face, Bold: true, Marked: true}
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
		if s.costs.Large() { // a thin line would be lost beside its cost
			looks[edge].heavy = true
		}
	}
	for _, group := range byMark {
		dots := map[image.Point]uint8{} // lines of one mark share a cell
		for _, edge := range group {
			if a.ASCII() {
				s.drawStrokes(a, s.routes[edge].steps, looks[edge])
			} else {
				s.drawDots(a, s.routes[edge].steps, looks[edge], dots)
			}
		}
	}
	for edge, r := range s.routes {
		s.drawCost(part(a, r.label), canvas.Span{Text: edges[edge].Cost, Ink: looks[edge].cost})
		if r.steps != nil && !edges[edge].TwoWay {
			head := r.steps[len(r.steps)-1]
			if edges[edge].From == edges[edge].To {
				head.heading = layout.Point{} // a loop turns too fast to have a slant
			}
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

func (s *sheet) drawDots(a canvas.Area, steps []step, look edgeLook, drawn map[image.Point]uint8) {
	ink := canvas.Ink{Fg: look.line, Bold: look.heavy}
	put := func(cell image.Point, dots uint8) {
		if dots != 0 {
			drawn[cell] |= dots
			a.Put(cell.X, cell.Y, braille[drawn[cell]], ink)
		}
	}
	for i, at := range steps {
		isLevel := math.Abs(at.heading.X) >= math.Abs(at.heading.Y)
		isSparse := look.faint && a.Mono() && !s.isBesideCost(at.Point)
		switch {
		case look.gaps && i%3 == 2:
		case look.heavy && isLevel: // a second dot under each
			put(at.Point, at.dots|at.dots<<2)
			put(at.Add(image.Pt(0, 1)), at.dots>>6)
		case look.heavy: // and here to the right of each
			put(at.Point, at.dots|at.dots&leftDots<<1)
			put(at.Add(image.Pt(1, 0)), at.dots&rightDots>>1)
		case isSparse && isLevel:
			put(at.Point, at.dots&leftDots)
		case isSparse:
			put(at.Point, at.dots&0b00110011)
		default:
			put(at.Point, at.dots)
		}
	}
}

// isBesideCost reports whether a single dot in a cell could be read as a decimal point.
func (s *sheet) isBesideCost(cell image.Point) bool {
	return s.peek(cell.X-1, cell.Y).label || s.peek(cell.X+1, cell.Y).label
}

// drawStrokes draws a line in ASCII: one character for each row where it is steep, and else for each column.
func (s *sheet) drawStrokes(a canvas.Area, steps []step, look edgeLook) {
	for i, at := range steps {
		slope := math.Abs(at.heading.Y) / (math.Abs(at.heading.X) + 1e-9)
		isSteep := slope > 1.25
		if isRival(steps, i, i-1, isSteep) || isRival(steps, i, i+1, isSteep) {
			continue
		}
		glyph := look.ascii
		if glyph == "" {
			glyph = stroke(at, slope, isSteep)
		}
		if (glyph == "." || glyph == "-" && slope > 0.2) && s.isBesideCost(at.Point) {
			glyph = "_" // neither a decimal point nor a lone minus sign
		}
		a.Put(at.X, at.Y, glyph, canvas.Ink{Fg: look.line, Bold: look.heavy})
	}
}

// isRival reports whether another step in the same row, or the same column, has more of the line.
func isRival(steps []step, i, other int, inRow bool) bool {
	if other < 0 || other >= len(steps) {
		return false
	}
	if inRow && steps[other].Y != steps[i].Y || !inRow && steps[other].X != steps[i].X {
		return false
	}
	lead := bits.OnesCount8(steps[other].dots) - bits.OnesCount8(steps[i].dots)
	return lead > 0 || lead == 0 && other > i
}

func stroke(s step, slope float64, isSteep bool) string {
	const topDots, bottomDots = 0b00000011, 0b11000000
	switch {
	case slope > 4.5:
		return "|"
	case isSteep && s.heading.X*s.heading.Y > 0:
		return `\`
	case isSteep:
		return "/"
	case s.dots&topDots != 0:
		return "'"
	case s.dots&bottomDots != 0:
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
