package sliderview

import (
	"strconv"

	"boardwalk/solver/slider"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
)

// Tiles draws a slider board as large as an area allows. At every size a tile is a solid
// square with its number in the middle, and the gap is a hole.
type Tiles struct {
	Board, Goal slider.Board
	Highlight   int       // the tile to pick out; slider.Gap for none
	color       role.Role // of every tile, unless it is role.None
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
	at     picture.BoardPoint
	face   role.Role
}

func (t Tiles) pointOf(cell int) picture.BoardPoint {
	return picture.BoardPoint{Row: float64(cell / t.Board.Cols), Col: float64(cell % t.Board.Cols)}
}

// place is how far the tile that belongs on a cell has come.
func (t Tiles) place(cell int) picture.BoardPoint {
	if t.remaining == 0 {
		return t.pointOf(cell)
	}
	return t.pointOf(cell).Toward(t.pointOf(t.before.Find(t.Board.Tile(cell))), t.remaining)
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

func (t Tiles) face(cell int) role.Role {
	switch number := t.Board.Tile(cell); {
	case t.color != role.None:
		return t.color
	case number == t.Highlight:
		return role.Current
	case number == t.Goal.Tile(cell):
		return role.Settled
	}
	return role.Tile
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
	if t.color != role.None {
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
	pixels := make([]role.Role, width*2*a.H)
	for _, tile := range t.list() {
		ink := picture.TileInk(tile.face)
		if a.Mono() {
			ink = canvas.Ink{Fg: role.OnBright, Bg: role.Filled}
		}
		left := picture.Round(tile.at.Col * float64(2*pitch))
		top := picture.Round(tile.at.Row * float64(pitch))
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
	a.Paint(func(x, y int) role.Role { return pixels[y*width+x] })
}

// CardSize is the least room that shows a board: one row of text for each of its rows.
func CardSize(shape slider.Shape) canvas.Size {
	return canvas.Size{W: shape.Cols*(len(strconv.Itoa(shape.Cells()-1))+1) + 1, H: shape.Rows}
}

// drawBoardCard draws a board in one colour.
func drawBoardCard(a canvas.Area, board slider.Board, face role.Role) {
	Tiles{Board: board, color: face}.Draw(a)
}
