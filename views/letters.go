package views

import (
	"strconv"

	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"boardwalk/solver/permute"
)

// letters draws a text as a row of tiles, as large as an area allows.
type letters struct {
	items    permute.Items
	face     func(place int) color
	numbered bool // each tile has its place beneath it
}

// A large letter is the font's grid with a margin, in dots.
var letterBox = Size{8, 14}

// large reports whether the font has every character.
func (l letters) large() bool {
	for _, name := range l.items.Names {
		if len(name) > 1 {
			return false
		}
	}
	return true
}

// layout returns the largest tile that fits, the step from one to the next, and how many make a row.
func (l letters) layout(room Size, drawn bool) (tile, pitch Size, columns int) {
	widest := 1
	for _, name := range l.items.Names {
		widest = max(widest, textWidth(shown(name)))
	}
	var tiles []Size
	for wide := 8; wide >= 2 && drawn && l.large(); wide-- {
		tiles = append(tiles, Size{wide * letterBox.W / 2, (wide + 1) / 2 * letterBox.H / 2})
	}
	tiles = append(tiles, Size{widest + 10, 5}, Size{widest + 6, 3}, Size{widest + 4, 3}, Size{widest + 2, 1}, Size{widest, 1})
	count := len(l.items.Order)
	for _, tile = range tiles {
		pitch = Size{tile.W + 1, tile.H + 1}
		if tile.W == widest {
			pitch.H = 1
		}
		columns = clamp((room.W+1)/pitch.W, 1, count)
		rows := (count + columns - 1) / columns
		if columns = (count + rows - 1) / rows; tile.W <= room.W && rows*pitch.H-l.lastGap(pitch) <= room.H && (rows == 1 || count > 8 || tile.H == 1) {
			break
		}
	}
	return tile, pitch, columns
}

// lastGap is the row under the last tiles, if it stays empty.
func (l letters) lastGap(pitch Size) int {
	if l.numbered || pitch.H == 1 {
		return 0
	}
	return 1
}

func (l letters) measure(a area) Size {
	_, pitch, columns := l.layout(a.Size, !a.ascii())
	return Size{columns*pitch.W - 1, (len(l.items.Order)+columns-1)/columns*pitch.H - l.lastGap(pitch)}
}

func (l letters) draw(a area) {
	tile, pitch, columns := l.layout(a.Size, !a.ascii())
	a = a.centered(l.measure(a))
	for place := range l.items.Order {
		slot, below := a.part(place%columns*pitch.W, place/columns*pitch.H, tile.W, pitch.H).splitTop(tile.H)
		face, name := tileInk(l.face(place)), l.items.Name(place)
		if tile.H >= letterBox.H/2 {
			slot.inscribe(face, letterAt(rune(name[0]), Size{2 * tile.W / letterBox.W, 2 * tile.H / letterBox.H}))
		} else {
			slot.fill(" ", face)
			slot.center((tile.H-1)/2, span{shown(name), face})
		}
		switch number := strconv.Itoa(place); {
		case !l.numbered:
		case face.bg == gold || face.bg == rose:
			below.center(0, loud(accent, "↑"+number))
		default:
			below.center(0, dim(number))
		}
	}
}

// letterAt reports which pixels of a tile belong to a letter, given the pixels of one dot.
func letterAt(letter rune, dot Size) func(x, y int) bool {
	box, mask, corner, _, _ := basicfont.Face7x13.Glyph(fixed.Point26_6{}, letter)
	return func(x, y int) bool {
		x, y = x/dot.W-1, y/dot.H
		_, _, _, alpha := mask.At(corner.X+x, corner.Y+y).RGBA()
		return y < box.Dy() && alpha > 0
	}
}

// tileInk is a tile of one colour, with writing that can be read on it.
func tileInk(face color) ink {
	if face.solid() {
		return ink{fg: black, bg: face, bold: true, marked: true}
	}
	return ink{fg: white, bg: face, bold: true, marked: true}
}

// inscribe paints a tile with a figure on it.
func (a area) inscribe(face ink, figure func(x, y int) bool) {
	if a.mono() {
		face = ink{fg: black, bg: white}
	}
	a.paint(func(x, y int) color {
		if figure(x, y) {
			return face.fg
		}
		return face.bg
	})
}
