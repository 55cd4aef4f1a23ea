package sliderview

import (
	"boardwalk/solver/slider"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
)

// This file draws the tiles whose numbers are text. Their pitch is the cells from one to the next.

// apartRows is the least pitch that leaves room for space between the tiles.
const apartRows = 3

// textPitch is the largest pitch that fits some room, or else that of a card.
func (t Tiles) textPitch(room canvas.Size) canvas.Size {
	digits := t.digits()
	pitches := []canvas.Size{{W: 6 + (digits+1)%2, H: apartRows}, {W: digits + 3, H: 2}, {W: max(4, digits+1), H: 2}}
	for _, pitch := range pitches {
		if size := t.textSize(pitch); size.W <= room.W && size.H <= room.H {
			return pitch
		}
	}
	return canvas.Size{W: digits + 1, H: 1}
}

// linedSize is the least room in which lines part the tiles.
func (t Tiles) linedSize() canvas.Size { return t.textSize(canvas.Size{W: max(4, t.digits()+1), H: 2}) }

func (t Tiles) textSize(pitch canvas.Size) canvas.Size {
	if pitch.H >= apartRows {
		return canvas.Size{W: pitch.W*t.Board.Cols - 1, H: pitch.H * t.Board.Rows}
	}
	return canvas.Size{W: pitch.W*t.Board.Cols + 1, H: pitch.H*t.Board.Rows + pitch.H - 1}
}

func (t Tiles) drawText(a canvas.Area, pitch canvas.Size) {
	t.addSpots(a, pitch.W, 2*pitch.H)
	if pitch.H < apartRows {
		t.drawTouching(a, pitch)
		return
	}
	for _, tile := range t.list() {
		column := a.Part(picture.Round(tile.at.Col*float64(pitch.W)), 0, pitch.W-1, a.H)
		top := tile.at.Row * float64(pitch.H)
		if a.Mono() || a.ASCII() {
			oddRows := pitch.H - 1 + pitch.H%2 // so that there is a middle one
			t.drawFramed(column.Part(0, picture.Round(top), column.W, oddRows), tile)
			continue
		}
		// A quarter of a row above and below makes the space between rows as wide as that between columns.
		column.Band(top+0.25, top+apartRows-0.25, tile.face)
		column.Center(picture.Round(top)+1, canvas.Span{Text: tile.number, Ink: picture.TileInk(tile.face)})
	}
}

// textInk picks out only the current tiles where there are no colours.
func textInk(face role.Role) canvas.Ink {
	ink := picture.TileInk(face)
	ink.Marked = face == role.Current
	return ink
}

// drawFramed draws a tile where there are no pixels or no colours to show its edge.
func (t Tiles) drawFramed(a canvas.Area, tile tile) {
	ink := textInk(tile.face)
	a.Frame(ink)
	drawNumberTile(a.Inset(1, 1), tile.number, ink, t.digits())
}

// drawNumberTile fills an area and centres a number in it, in whole-cell digits if so many digits fit.
func drawNumberTile(a canvas.Area, number string, ink canvas.Ink, digits int) {
	a.Fill(" ", ink)
	dot := canvas.DigitDot(digits, a.Size)
	if dot == (canvas.Size{}) {
		a.Center((a.H-1)/2, canvas.Span{Text: number, Ink: ink})
		return
	}
	stroke := canvas.Ink{Bg: ink.Fg, Marked: !ink.Marked}
	for y := range a.H {
		for x := range a.W {
			if canvas.DigitsAt(number, dot, a.Size, x, y) {
				a.Put(x, y, " ", stroke)
			}
		}
	}
}

// drawTouching draws tiles that meet in the middle of a cell.
func (t Tiles) drawTouching(a canvas.Area, pitch canvas.Size) {
	tiles := t.list()
	edgeRows := pitch.H - 1 // a card has no row between its tiles
	width := 2 * a.W
	owners := make([]*tile, width*2*a.H) // of each pixel
	corner := func(at picture.BoardPoint) (x, y int) {
		return picture.Round(at.Col * float64(pitch.W)), picture.Round(at.Row * float64(pitch.H))
	}
	for i := range tiles {
		left, top := corner(tiles[i].at)
		for y := range 2 * pitch.H {
			for x := range 2 * pitch.W {
				owners[(2*top+edgeRows+y)*width+2*left+1+x] = &tiles[i]
			}
		}
	}
	for y := range a.H {
		for x := range a.W {
			upper, lower := owners[2*y*width+2*x:], owners[(2*y+1)*width+2*x:]
			drawMeeting(a.Part(x, y, 1, 1), [4]*tile{upper[0], upper[1], lower[0], lower[1]}, edgeRows > 0)
		}
	}
	write := func(at picture.BoardPoint, words string, ink canvas.Ink) {
		left, top := corner(at)
		span := canvas.Span{Text: canvas.PadLeft(words, t.digits()), Ink: ink}
		a.Part(left+1, top+edgeRows, pitch.W-1, 1).Center(0, span)
	}
	if edgeRows == 0 {
		write(t.pointOf(t.Board.Find(slider.Gap)), "·", canvas.Ink{Fg: role.Muted})
	}
	for _, tile := range tiles {
		write(tile.at, tile.number, textInk(tile.face))
	}
}

// drawMeeting draws a cell from the owners of its four pixels. If it is lined, a seam
// parts the tiles that colour does not.
func drawMeeting(a canvas.Area, owners [4]*tile, lined bool) {
	var faces [4]role.Role
	for i, owner := range owners {
		if owner != nil {
			faces[i] = owner.face
		}
	}
	seam := " "
	if lined {
		seam = picture.JointGlyphs[picture.Joint{
			Up: owners[0] != owners[1], Down: owners[2] != owners[3],
			Left: owners[0] != owners[2], Right: owners[1] != owners[3],
		}]
	}
	oneFace := faces == [4]role.Role{faces[0], faces[0], faces[0], faces[0]}
	switch {
	case oneFace && faces[0] != role.None && !a.Mono():
		a.Put(0, 0, seam, canvas.Ink{Fg: role.OnBright, Bg: faces[0]})
	case oneFace:
		a.Put(0, 0, seam, canvas.Ink{Marked: faces[0] == role.Current})
	case a.Mono() || a.ASCII():
		a.Put(0, 0, seam, canvas.Ink{})
	default:
		a.PaintCell(0, 0, faces)
	}
}
