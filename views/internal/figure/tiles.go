package figure

import (
	"strconv"

	"boardwalk/solver/slider"
	"boardwalk/views/internal/canvas"
)

// Tiles draws a slider board as large as an area allows.
type Tiles struct {
	Board, Goal slider.Board
	Highlight   int          // the tile to pick out; slider.Gap for none
	color       canvas.Color // of every tile, unless it is NoColor
}

func (t Tiles) digits() int { return len(strconv.Itoa(t.Board.Cells() - 1)) }

// pitch is the half rows, and the columns, from one drawn tile to the next. It
// is 0 where digits cannot be drawn large.
func (t Tiles) pitch(room canvas.Size) int {
	pitch := min((2*room.H+1)/t.Board.Rows, (room.W+1)/t.Board.Cols)
	if canvas.DigitDot(t.digits(), canvas.Size{W: 2 * (pitch - 1), H: pitch - 1}) == (canvas.Size{}) {
		return 0
	}
	return pitch
}

// cellPitch is the same for tiles of whole cells, with their numbers as text.
func (t Tiles) cellPitch(room canvas.Size) canvas.Size {
	rows := max(1, min((room.H+1)/t.Board.Rows, (room.W+1)/t.Board.Cols/2))
	return canvas.Size{W: max(t.digits()+1, min(2*rows+1, (room.W+1)/t.Board.Cols)), H: rows}
}

// Measure is the size that the board takes of some room.
func (t Tiles) Measure(room canvas.Size) canvas.Size {
	if pitch := t.pitch(room); pitch > 0 {
		return canvas.Size{W: pitch*t.Board.Cols - 1, H: pitch * t.Board.Rows / 2}
	}
	pitch := t.cellPitch(room)
	return canvas.Size{W: pitch.W*t.Board.Cols - 1, H: pitch.H*t.Board.Rows - min(1, pitch.H-1)}
}

func (t Tiles) inks(cell int) canvas.Ink {
	switch tile := t.Board.Tile(cell); {
	case tile == slider.Gap:
		return canvas.Ink{}
	case t.color != canvas.NoColor:
		return tileInk(t.color)
	case tile == t.Highlight:
		return tileInk(canvas.Gold)
	case tile == t.Goal.Tile(cell):
		return tileInk(canvas.HomeTile)
	}
	return tileInk(canvas.LightSquare)
}

// Draw centres the board in an area.
func (t Tiles) Draw(a canvas.Area) {
	pitch := t.pitch(a.Size)
	size := t.Measure(a.Size)
	switch {
	case size.W > a.W || size.H > a.H:
		a.Message("The window is too small to draw this board.")
	case pitch > 0 && !a.ASCII():
		t.drawLarge(a.Centered(size), pitch)
	default:
		t.drawCells(a)
	}
}

func (t Tiles) drawLarge(a canvas.Area, pitch int) {
	box := canvas.Size{W: 2 * (pitch - 1), H: pitch - 1}
	dot := canvas.DigitDot(t.digits(), box)
	inks := make([]canvas.Ink, t.Board.Cells())
	numbers := make([]string, t.Board.Cells())
	for cell := range inks {
		inks[cell] = t.inks(cell)
		numbers[cell] = strconv.Itoa(t.Board.Tile(cell))
		if a.Mono() && inks[cell].Bg != canvas.NoColor {
			inks[cell] = canvas.Ink{Fg: canvas.Black, Bg: canvas.White}
		}
		slot := a.Part(cell%t.Board.Cols*pitch, cell/t.Board.Cols*pitch/2, pitch-1, pitch/2)
		slot.AddSpot(canvas.SpotCell, int64(cell))
	}
	a.Paint(func(x, y int) canvas.Color {
		cell := y/pitch*t.Board.Cols + x/(2*pitch)
		x, y = x%(2*pitch), y%pitch
		switch {
		case x >= box.W || y >= box.H || cell >= len(inks):
			return canvas.NoColor
		case canvas.DigitsAt(numbers[cell], dot, box, x, y):
			return inks[cell].Fg
		}
		return inks[cell].Bg
	})
}

func (t Tiles) drawCells(a canvas.Area) {
	pitch := t.cellPitch(a.Size)
	gap := min(1, pitch.H-1)
	a = a.Centered(canvas.Size{W: pitch.W*t.Board.Cols - 1, H: pitch.H*t.Board.Rows - gap})
	for cell, tile := range t.Board.Tiles() {
		slot := a.Part(cell%t.Board.Cols*pitch.W, cell/t.Board.Cols*pitch.H, pitch.W-1, pitch.H-gap)
		slot.AddSpot(canvas.SpotCell, int64(cell))
		if tile != slider.Gap {
			drawNumberTile(slot, strconv.Itoa(tile), t.inks(cell), t.digits())
		}
	}
}

// drawNumberTile fills an area and centres a number in it, in whole-cell digits if so many digits fit.
func drawNumberTile(a canvas.Area, number string, face canvas.Ink, digits int) {
	a.Fill(" ", face)
	dot := canvas.DigitDot(digits, a.Size)
	if dot == (canvas.Size{}) {
		a.Center((a.H-1)/2, canvas.Span{Text: number, Ink: face})
		return
	}
	for y := range a.H {
		for x := range a.W {
			if canvas.DigitsAt(number, dot, a.Size, x, y) {
				a.Put(x, y, " ", canvas.Ink{Bg: face.Fg})
			}
		}
	}
}

// CardSize is the least room that shows a board: one row of text for each of its rows.
func CardSize(shape slider.Shape) canvas.Size {
	return canvas.Size{W: shape.Cols*(len(strconv.Itoa(shape.Cells()-1))+1) + 1, H: shape.Rows}
}

// DrawCard draws a board in one colour, as a small card unless there is room for separate tiles.
func DrawCard(a canvas.Area, board slider.Board, face canvas.Color) {
	t := Tiles{Board: board, color: face}
	size := CardSize(board.Shape)
	if a.H >= 2*board.Rows-1 && a.W > size.W {
		t.Draw(a)
		return
	}
	a = a.Centered(size)
	i := tileInk(face)
	i.Marked = face == canvas.Gold
	a.Fill(" ", i)
	for cell, tile := range board.Tiles() {
		name := strconv.Itoa(tile)
		if tile == slider.Gap {
			name = "·"
		}
		width := t.digits() + 1
		a.Write(cell%board.Cols*width, cell/board.Cols, canvas.Span{Text: canvas.PadLeft(name, width), Ink: i})
	}
}
