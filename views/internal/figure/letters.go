package figure

import (
	"strconv"

	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"boardwalk/solver/permute"
	"boardwalk/views/internal/canvas"
)

// Letters draws a text as a row of tiles, as large as an area allows.
type Letters struct {
	Items    permute.Items
	Color    func(place int) canvas.Color
	Numbered bool // each tile has its place beneath it
}

// A large letter is the font's grid with a margin, in dots.
var letterBox = canvas.Size{W: 8, H: 14}

// textTiles lists the tiles that hold a character as text, largest first, without that character's width.
var textTiles = []canvas.Size{{W: 10, H: 5}, {W: 6, H: 3}, {W: 4, H: 3}, {W: 2, H: 1}, {W: 0, H: 1}}

// large reports whether the font has every character.
func (l Letters) large() bool {
	for _, name := range l.Items.Names {
		if len(name) > 1 {
			return false
		}
	}
	return true
}

// layout returns the largest tile that fits, the step from one to the next, and how many make a row.
func (l Letters) layout(room canvas.Size, drawn bool) (tile, pitch canvas.Size, columns int) {
	widest := 1
	for _, name := range l.Items.Names {
		widest = max(widest, canvas.TextWidth(Visible(name)))
	}
	var tiles []canvas.Size
	for wide := 8; wide >= 2 && drawn && l.large(); wide-- {
		tiles = append(tiles, canvas.Size{W: wide * letterBox.W / 2, H: (wide + 1) / 2 * letterBox.H / 2})
	}
	for _, padding := range textTiles {
		tiles = append(tiles, canvas.Size{W: widest + padding.W, H: padding.H})
	}
	count := len(l.Items.Order)
	for _, tile = range tiles {
		pitch = canvas.Size{W: tile.W + 1, H: tile.H + 1}
		if tile.W == widest {
			pitch.H = 1
		}
		columns = canvas.Clamp((room.W+1)/pitch.W, 1, count)
		rows := (count + columns - 1) / columns
		columns = (count + rows - 1) / rows
		fits := tile.W <= room.W && rows*pitch.H-l.lastGap(pitch) <= room.H
		mayWrap := count > 8 || tile.H == 1
		if fits && (rows == 1 || mayWrap) {
			break
		}
	}
	return tile, pitch, columns
}

// lastGap is the row under the last tiles, if it stays empty.
func (l Letters) lastGap(pitch canvas.Size) int {
	if l.Numbered || pitch.H == 1 {
		return 0
	}
	return 1
}

// Measure is the size that the tiles take of an area.
func (l Letters) Measure(a canvas.Area) canvas.Size {
	_, pitch, columns := l.layout(a.Size, !a.ASCII())
	return canvas.Size{W: columns*pitch.W - 1, H: (len(l.Items.Order)+columns-1)/columns*pitch.H - l.lastGap(pitch)}
}

// Draw centres the tiles in an area.
func (l Letters) Draw(a canvas.Area) {
	tile, pitch, columns := l.layout(a.Size, !a.ASCII())
	a = a.Centered(l.Measure(a))
	for place := range l.Items.Order {
		slot, below := a.Part(place%columns*pitch.W, place/columns*pitch.H, tile.W, pitch.H).SplitTop(tile.H)
		face := tileInk(l.Color(place))
		name := l.Items.Name(place)
		if tile.H >= letterBox.H/2 {
			dot := canvas.Size{W: 2 * tile.W / letterBox.W, H: 2 * tile.H / letterBox.H}
			paintTile(slot, face, letterAt(rune(name[0]), dot))
		} else {
			slot.Fill(" ", face)
			slot.Center((tile.H-1)/2, canvas.Span{Text: Visible(name), Ink: face})
		}
		switch number := strconv.Itoa(place); {
		case !l.Numbered:
		case face.Bg == canvas.Gold || face.Bg == canvas.Rose:
			below.Center(0, canvas.BoldTinted(canvas.Accent, "↑"+number))
		default:
			below.Center(0, canvas.Dim(number))
		}
	}
}

// letterAt reports which pixels of a tile belong to a letter, given the pixels of one dot.
func letterAt(letter rune, dot canvas.Size) func(x, y int) bool {
	box, mask, corner, _, _ := basicfont.Face7x13.Glyph(fixed.Point26_6{}, letter)
	return func(x, y int) bool {
		x, y = x/dot.W-1, y/dot.H
		_, _, _, alpha := mask.At(corner.X+x, corner.Y+y).RGBA()
		return y < box.Dy() && alpha > 0
	}
}

// tileInk is a tile of one colour, with writing that can be read on it.
func tileInk(face canvas.Color) canvas.Ink {
	if face.Solid() {
		return canvas.Ink{Fg: canvas.Black, Bg: face, Bold: true, Marked: true}
	}
	return canvas.Ink{Fg: canvas.White, Bg: face, Bold: true, Marked: true}
}

// paintTile paints a tile with a picture on it.
func paintTile(a canvas.Area, face canvas.Ink, picture func(x, y int) bool) {
	if a.Mono() {
		face = canvas.Ink{Fg: canvas.Black, Bg: canvas.White}
	}
	a.Paint(func(x, y int) canvas.Color {
		if picture(x, y) {
			return face.Fg
		}
		return face.Bg
	})
}

// WalkColor is the colour of a place in a walk: settled, in play, or still free.
func WalkColor(s permute.Snapshot, place int) canvas.Color {
	switch {
	case s.Touches(place) && s.Skipping():
		return canvas.Rose
	case s.Touches(place):
		return canvas.Gold
	case place < len(s.Path) || s.AtLeaf():
		return canvas.HomeTile
	}
	return canvas.LightSquare
}
