package views

import (
	"strconv"

	"boardwalk/solver/slider"
)

// tiles draws a slider board as large as an area allows.
type tiles struct {
	board, goal slider.Board
	lit         int   // the tile to pick out; slider.Gap for none
	face        color // of every tile, if it is not bare
}

func (t tiles) digits() int { return len(strconv.Itoa(t.board.Cells() - 1)) }

// pitch is the half rows, and the columns, from one drawn tile to the next. It
// is 0 where digits cannot be drawn large.
func (t tiles) pitch(room Size) int {
	pitch := min((2*room.H+1)/t.board.Rows, (room.W+1)/t.board.Cols)
	if digitDot(t.digits(), Size{2 * (pitch - 1), pitch - 1}) == (Size{}) {
		return 0
	}
	return pitch
}

// cellPitch is the same for tiles of whole cells, with their numbers as text.
func (t tiles) cellPitch(room Size) Size {
	rows := max(1, min((room.H+1)/t.board.Rows, (room.W+1)/t.board.Cols/2))
	return Size{max(t.digits()+1, min(2*rows+1, (room.W+1)/t.board.Cols)), rows}
}

func (t tiles) measure(room Size) Size {
	if pitch := t.pitch(room); pitch > 0 {
		return Size{pitch*t.board.Cols - 1, pitch * t.board.Rows / 2}
	}
	pitch := t.cellPitch(room)
	return Size{pitch.W*t.board.Cols - 1, pitch.H*t.board.Rows - min(1, pitch.H-1)}
}

func (t tiles) inks(cell int) ink {
	switch tile := t.board.Tile(cell); {
	case tile == slider.Gap:
		return ink{}
	case t.face != bare:
		return tileInk(t.face)
	case tile == t.lit:
		return tileInk(gold)
	case tile == t.goal.Tile(cell):
		return tileInk(homeTile)
	}
	return tileInk(lightSquare)
}

func (t tiles) draw(a area) {
	pitch, size := t.pitch(a.Size), t.measure(a.Size)
	switch {
	case size.W > a.W || size.H > a.H:
		a.message("The window is too small to draw this board.")
	case pitch > 0 && !a.ascii():
		t.drawLarge(a.centered(size), pitch)
	default:
		t.drawCells(a)
	}
}

func (t tiles) drawLarge(a area, pitch int) {
	box := Size{2 * (pitch - 1), pitch - 1}
	dot := digitDot(t.digits(), box)
	inks, numbers := make([]ink, t.board.Cells()), make([]string, t.board.Cells())
	for cell := range inks {
		inks[cell], numbers[cell] = t.inks(cell), strconv.Itoa(t.board.Tile(cell))
		if a.mono() && inks[cell].bg != bare {
			inks[cell] = ink{fg: black, bg: white}
		}
		a.part(cell%t.board.Cols*pitch, cell/t.board.Cols*pitch/2, pitch-1, pitch/2).mark(SpotCell, int64(cell))
	}
	a.paint(func(x, y int) color {
		cell := y/pitch*t.board.Cols + x/(2*pitch)
		x, y = x%(2*pitch), y%pitch
		switch {
		case x >= box.W || y >= box.H || cell >= len(inks):
			return bare
		case digitsAt(numbers[cell], dot, box, x, y):
			return inks[cell].fg
		}
		return inks[cell].bg
	})
}

func (t tiles) drawCells(a area) {
	pitch := t.cellPitch(a.Size)
	gap := min(1, pitch.H-1)
	a = a.centered(Size{pitch.W*t.board.Cols - 1, pitch.H*t.board.Rows - gap})
	for cell, tile := range t.board.Tiles() {
		slot := a.part(cell%t.board.Cols*pitch.W, cell/t.board.Cols*pitch.H, pitch.W-1, pitch.H-gap)
		if slot.mark(SpotCell, int64(cell)); tile != slider.Gap {
			slot.badge(strconv.Itoa(tile), t.inks(cell), t.digits())
		}
	}
}

// badge fills an area and centres a number in it, in whole-cell digits if so many digits fit.
func (a area) badge(number string, face ink, digits int) {
	a.fill(" ", face)
	dot := digitDot(digits, a.Size)
	if dot == (Size{}) {
		a.center((a.H-1)/2, span{number, face})
		return
	}
	for y := range a.H {
		for x := range a.W {
			if digitsAt(number, dot, a.Size, x, y) {
				a.put(x, y, " ", ink{bg: face.fg})
			}
		}
	}
}

// cardSize is the least room that shows a board: one row of text for each of its rows.
func cardSize(shape slider.Shape) Size {
	return Size{shape.Cols*(len(strconv.Itoa(shape.Cells()-1))+1) + 1, shape.Rows}
}

// drawCard draws a board in one colour, as a small card unless there is room for separate tiles.
func drawCard(a area, board slider.Board, face color) {
	t, size := tiles{board: board, face: face}, cardSize(board.Shape)
	if a.H >= 2*board.Rows-1 && a.W > size.W {
		t.draw(a)
		return
	}
	a = a.centered(size)
	i := tileInk(face)
	i.marked = face == gold
	a.fill(" ", i)
	for cell, tile := range board.Tiles() {
		name := strconv.Itoa(tile)
		if tile == slider.Gap {
			name = "·"
		}
		a.write(cell%board.Cols*(t.digits()+1), cell/board.Cols, span{padLeft(name, t.digits()+1), i})
	}
}
