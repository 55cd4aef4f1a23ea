package figure

import (
	"strconv"

	"boardwalk/solver/slider"
	"boardwalk/views/internal/canvas"
)

// Tiles draws a slider board as large as an area allows. At every size a tile is a solid
// square with its number in the middle, and the gap is a hole.
type Tiles struct {
	Board, Goal slider.Board
	Highlight   int          // the tile to pick out; slider.Gap for none
	color       canvas.Color // of every tile, unless it is NoColor
	before      slider.Board
	remaining   float64 // the share of the way from before that the tiles have yet to slide
}

// Since shows the tiles part of the way from an earlier board.
func (t Tiles) Since(before slider.Board, progress float64) Tiles {
	t.before = before
	t.remaining = 1 - progress
	return t
}

// tile is one tile as it is drawn.
type tile struct {
	number string
	at     boardPoint
	face   canvas.Color
}

func (t Tiles) pointOf(cell int) boardPoint {
	return boardPoint{row: float64(cell / t.Board.Cols), col: float64(cell % t.Board.Cols)}
}

// place is how far the tile that belongs on a cell has come.
func (t Tiles) place(cell int) boardPoint {
	if t.remaining == 0 {
		return t.pointOf(cell)
	}
	return t.pointOf(cell).toward(t.pointOf(t.before.Find(t.Board.Tile(cell))), t.remaining)
}

func (t Tiles) list() (tiles []tile) {
	for cell, number := range t.Board.Tiles() {
		if number == slider.Gap {
			continue
		}
		tiles = append(tiles, tile{strconv.Itoa(number), t.place(cell), t.face(cell)})
	}
	return tiles
}

func (t Tiles) face(cell int) canvas.Color {
	switch number := t.Board.Tile(cell); {
	case t.color != canvas.NoColor:
		return t.color
	case number == t.Highlight:
		return canvas.Gold
	case number == t.Goal.Tile(cell):
		return canvas.HomeTile
	}
	return canvas.LightSquare
}

func (t Tiles) digits() int { return len(strconv.Itoa(t.Board.Cells() - 1)) }

// pitch is the half rows, and the columns, from one large tile to the next. It
// is 0 where digits cannot be drawn large.
func (t Tiles) pitch(room canvas.Size) int {
	pitch := min((2*room.H+1)/t.Board.Rows, (room.W+1)/t.Board.Cols)
	if canvas.DigitDot(t.digits(), canvas.Size{W: 2 * (pitch - 1), H: pitch - 1}) == (canvas.Size{}) {
		return 0
	}
	return pitch
}

// Measure is the size that the board takes of some room.
func (t Tiles) Measure(room canvas.Size) canvas.Size {
	if pitch := t.pitch(room); pitch > 0 {
		return canvas.Size{W: pitch*t.Board.Cols - 1, H: pitch * t.Board.Rows / 2}
	}
	return t.textSize(t.textPitch(room))
}

// Draw centres the board in an area.
func (t Tiles) Draw(a canvas.Area) {
	size := t.Measure(a.Size)
	if size.W > a.W || size.H > a.H {
		a.Message("The window is too small to draw this board.")
		return
	}
	a = a.Centered(size)
	switch pitch := t.pitch(size); {
	case pitch == 0:
		t.drawText(a, t.textPitch(size))
	case a.ASCII():
		t.drawText(a, canvas.Size{W: pitch, H: size.H / t.Board.Rows})
	default:
		t.drawLarge(a, pitch)
	}
}

// addSpots makes each cell of the board clickable. A figure of many boards has spots of its own.
func (t Tiles) addSpots(a canvas.Area, columns, halfRows int) {
	if t.color != canvas.NoColor {
		return
	}
	for cell := range t.Board.Cells() {
		slot := a.Part(cell%t.Board.Cols*columns, cell/t.Board.Cols*halfRows/2, columns, (halfRows+1)/2)
		slot.AddSpot(canvas.SpotCell, int64(cell))
	}
}

func (t Tiles) drawLarge(a canvas.Area, pitch int) {
	t.addSpots(a, pitch, pitch)
	box := canvas.Size{W: 2 * (pitch - 1), H: pitch - 1}
	dot := canvas.DigitDot(t.digits(), box)
	width := 2 * a.W
	pixels := make([]canvas.Color, width*2*a.H)
	for _, tile := range t.list() {
		ink := tileInk(tile.face)
		if a.Mono() {
			ink = canvas.Ink{Fg: canvas.Black, Bg: canvas.White}
		}
		left := round(tile.at.col * float64(2*pitch))
		top := round(tile.at.row * float64(pitch))
		for y := range box.H {
			row := pixels[(top+y)*width+left:][:box.W]
			for x := range row {
				row[x] = ink.Bg
				if canvas.DigitsAt(tile.number, dot, box, x, y) {
					row[x] = ink.Fg
				}
			}
		}
	}
	a.Paint(func(x, y int) canvas.Color { return pixels[y*width+x] })
}

// CardSize is the least room that shows a board: one row of text for each of its rows.
func CardSize(shape slider.Shape) canvas.Size {
	return canvas.Size{W: shape.Cols*(len(strconv.Itoa(shape.Cells()-1))+1) + 1, H: shape.Rows}
}

// DrawCard draws a board in one colour.
func DrawCard(a canvas.Area, board slider.Board, face canvas.Color) {
	Tiles{Board: board, color: face}.Draw(a)
}
