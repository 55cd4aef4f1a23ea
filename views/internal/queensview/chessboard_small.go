package queensview

import (
	"cmp"

	"boardwalk/solver/queens"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
)

// drawSmall draws two squares to a cell, or eight as Braille dots if even that is too large.
func (b Chessboard) drawSmall(a canvas.Area) {
	size := canvas.Size{W: b.Size, H: (b.Size + 1) / 2}
	if size.W > a.W || size.H > a.H {
		b.drawDots(a)
		return
	}
	a = a.Centered(size)
	for y := range size.H {
		for x := range size.W {
			upper := b.At(queens.Square{Row: 2 * y, Col: x})
			var lower Square
			below := role.None
			if 2*y+1 < b.Size {
				lower = b.At(queens.Square{Row: 2*y + 1, Col: x})
				below = lower.color(a, b.isLight(queens.Square{Row: 1, Col: x}))
			}
			above := upper.color(a, b.isLight(queens.Square{Col: x}))
			drawPair(a.Part(x, y, 1, 1), upper, lower, above, below)
		}
	}
}

// color is all that shows of a square that is half a cell.
func (s Square) color(a canvas.Area, light bool) role.Role {
	ground := s.background(light)
	return cmp.Or(a.InkOn(s.Queen, ground), ground)
}

// drawPair draws two squares, one above the other, in one cell.
func drawPair(a canvas.Area, upper, lower Square, above, below role.Role) {
	cursor := upper.Cursor || lower.Cursor
	switch letter := upper.Letter + lower.Letter; {
	case letter != "":
		a.Put(0, 0, letter, picture.TileInk(role.Cursor))
	case !a.Mono() && !a.ASCII():
		a.PaintCell(0, 0, [4]role.Role{above, above, below, below})
	case upper.Queen != role.None && lower.Queen != role.None:
		a.Put(0, 0, "█", canvas.Ink{Fg: upper.Queen, Marked: cursor})
	case upper.Queen != role.None:
		a.Put(0, 0, "▀", canvas.Ink{Fg: upper.Queen, Marked: cursor})
	case lower.Queen != role.None:
		a.Put(0, 0, "▄", canvas.Ink{Fg: lower.Queen, Marked: cursor})
	case cursor:
		a.Put(0, 0, "+", canvas.Ink{Fg: role.Link, Bold: true})
	default:
		a.Put(0, 0, "·", canvas.Ink{Fg: role.Muted})
	}
}

func (b Chessboard) drawDots(a canvas.Area) {
	size := canvas.Size{W: (b.Size + 1) / 2, H: (b.Size + 3) / 4}
	if size.W > a.W || size.H > a.H {
		a.Message("The window is too small to draw this board.")
		return
	}
	a = a.Centered(size)
	dotBits := [4][2]rune{{0x1, 0x8}, {0x2, 0x10}, {0x4, 0x20}, {0x40, 0x80}}
	for y := range size.H {
		for x := range size.W {
			var dots rune
			i := canvas.Ink{Bg: role.DarkSquare, Bold: true}
			for dot := range 8 {
				at := queens.Square{Row: 4*y + dot/2, Col: 2*x + dot%2}
				if at.Row < b.Size && at.Col < b.Size && b.At(at).Queen != role.None {
					dots |= dotBits[dot/2][dot%2]
					i.Fg = a.InkOn(b.At(at).Queen, i.Bg)
				}
			}
			switch {
			case dots == 0:
				a.Put(x, y, " ", i)
			case a.ASCII():
				a.Put(x, y, "*", i)
			default:
				a.Put(x, y, string(0x2800+dots), i)
			}
		}
	}
}
