package gridpic

import (
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// stack is the patches of one cell, from the top. In a band of two, the middle repeats the top.
type stack [3]patch

// drawBands draws a grid whose squares share cells.
func drawBands(a canvas.Area, s *scale, f field) {
	for y, b := range s.bands {
		for x := range f.cols {
			cell := stack{f.at(b.first, x), f.at(b.first+(b.count-1)/2, x)}
			if b.count > 1 {
				cell[2] = f.at(b.first+b.count-1, x)
			}
			switch {
			case a.ASCII():
				cell.drawASCII(a, x, y)
			case a.Mono():
				cell.drawDots(a, x, y)
			default:
				cell.paint(a, x, y)
			}
		}
	}
}

// paint keeps the two colours that matter most, since a cell has no more.
func (s stack) paint(a canvas.Area, x, y int) {
	top, middle, bottom := s[0], s[1], s[2]
	isWall := func(p patch) bool { return p.kind == wall }
	isEven := (top.kind >= way) == (bottom.kind >= way) // or the way would seem to run in both corridors
	if isWall(top) == isWall(bottom) && isWall(middle) != isWall(top) && isEven {
		a.PaintStripe(x, y, middle.color(), chief(top, bottom).color())
		return
	}
	if isWall(top) && !isWall(middle) {
		bottom = chief(bottom, middle)
	} else if !isWall(top) && !isWall(middle) {
		top = chief(top, middle)
	}
	a.PaintCell(x, y, [4]role.Role{top.color(), top.color(), bottom.color(), bottom.color()})
}

// parts has a bit for each patch of a kind: 1 for the top, 2 for the middle and 4 for the bottom.
func (s stack) parts(k kind) (mask int) {
	for i, p := range s {
		if p.kind == k {
			mask |= 1 << i
		}
	}
	return mask
}

func (s stack) chief() patch { return chief(s[0], chief(s[1], s[2])) }

// These are indexed by parts.
var (
	asciiWalls  = [8]string{" ", `"`, "-", `"`, "_", "=", "_", "#"}
	dottedWalls = [8]string{" ", "⠉", "⠶", "⠛", "⣤", "⣉", "⣤", "⣿"}
	solidWays   = [8]string{" ", "▀", "━", "▀", "▄", "█", "▄", "█"}
)

func (s stack) drawASCII(a canvas.Area, x, y int) {
	span := s.chief().glyph(a)
	if s.chief().kind == wall {
		span.Text = asciiWalls[s.parts(wall)]
	}
	a.Put(x, y, span.Text, span.Ink)
}

// drawDots draws walls in dots, so that the way, which is solid, stands out without colours.
func (s stack) drawDots(a canvas.Area, x, y int) {
	glyph := s.chief().glyph(a).Text
	switch s.chief().kind {
	case wall:
		glyph = dottedWalls[s.parts(wall)]
	case way:
		glyph = solidWays[s.parts(way)]
	}
	a.Put(x, y, glyph, canvas.Ink{})
}
