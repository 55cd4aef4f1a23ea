package views

import (
	"cmp"

	"boardwalk/solver/queens"
)

// drawSmall draws two squares to a cell, or eight as Braille dots if even that is too large.
func (b chessboard) drawSmall(a area) {
	size := Size{b.size, (b.size + 1) / 2}
	if size.W > a.W || size.H > a.H {
		b.drawDots(a)
		return
	}
	a = a.centered(size)
	for y := range size.H {
		for x := range size.W {
			upper, lower := b.at(queens.Square{Row: 2 * y, Col: x}), square{}
			below := bare
			if 2*y+1 < b.size {
				lower = b.at(queens.Square{Row: 2*y + 1, Col: x})
				below = cmp.Or(lower.queen, lower.background(x%2 == 1))
			}
			above := cmp.Or(upper.queen, upper.background(x%2 == 0))
			a.part(x, y, 1, 1).drawPair(upper, lower, above, below)
		}
	}
}

// drawPair draws two squares, one above the other, in one cell.
func (a area) drawPair(upper, lower square, above, below color) {
	cursor := upper.cursor || lower.cursor
	switch letter := upper.letter + lower.letter; {
	case letter != "":
		a.put(0, 0, letter, tileInk(cursorSquare))
	case !a.mono() && !a.ascii():
		a.paintCell(0, 0, [4]color{above, above, below, below})
	case upper.queen != bare && lower.queen != bare:
		a.put(0, 0, "█", ink{fg: upper.queen, marked: cursor})
	case upper.queen != bare:
		a.put(0, 0, "▀", ink{fg: upper.queen, marked: cursor})
	case lower.queen != bare:
		a.put(0, 0, "▄", ink{fg: lower.queen, marked: cursor})
	case cursor:
		a.put(0, 0, "+", ink{fg: link, bold: true})
	default:
		a.put(0, 0, "·", ink{fg: muted})
	}
}

func (b chessboard) drawDots(a area) {
	size := Size{(b.size + 1) / 2, (b.size + 3) / 4}
	if size.W > a.W || size.H > a.H {
		a.message("The window is too small to draw this board.")
		return
	}
	a = a.centered(size)
	dotBits := [4][2]rune{{0x1, 0x8}, {0x2, 0x10}, {0x4, 0x20}, {0x40, 0x80}}
	for y := range size.H {
		for x := range size.W {
			dots, i := rune(0), ink{bg: darkSquare, bold: true}
			for dot := range 8 {
				at := queens.Square{Row: 4*y + dot/2, Col: 2*x + dot%2}
				if at.Row < b.size && at.Col < b.size && b.at(at).queen != bare {
					dots, i.fg = dots|dotBits[dot/2][dot%2], b.at(at).queen
				}
			}
			switch {
			case dots == 0:
				a.put(x, y, " ", i)
			case a.ascii():
				a.put(x, y, "*", i)
			default:
				a.put(x, y, string(0x2800+dots), i)
			}
		}
	}
}
