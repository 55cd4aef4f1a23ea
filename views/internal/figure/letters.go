package figure

import (
	"strconv"

	"boardwalk/solver/permute"
	"boardwalk/views/internal/canvas"
)

// Letters draws a text as a row of tiles, as large as an area allows.
type Letters struct {
	Items    permute.Items
	Color    func(place int) canvas.Color
	Numbered bool // each tile has its place beneath it
	Passing  Passing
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
	for wide := 10; wide >= 2 && drawn && l.large(); wide-- {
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
	blank := card{}
	if tile.H >= letterBox.H/2 {
		blank.face = largeLetters.at(2*tile.W/letterBox.W, 2*tile.H/letterBox.H)
	}
	resting := func(i int) card { return blank.filling(i%columns*pitch.W, i/columns*pitch.H, tile) }
	at := func(i int) point { return resting(i).centre }
	picture := newCollage(a)
	var moving []card
	for i := range l.Items.Order {
		k := resting(i)
		k.ink = tileInk(l.Color(i))
		k.text = l.Items.Name(i)
		if !k.face.drawn() {
			k.text = Visible(k.text)
		}
		if !l.Passing.moves(i) {
			picture.paste(k)
			continue
		}
		// The row has no room above or below it, so two tiles shrink to half its height to pass.
		aside := 0.0
		if tile.H > 1 {
			k.shrink = l.Passing.swing() / 2
			aside = float64(tile.H) / 2
		}
		k.centre = l.Passing.position(i, at, aside)
		moving = append(moving, k)
	}
	for _, k := range moving {
		picture.paste(k)
	}
	for i := 0; i < len(l.Items.Order) && l.Numbered; i++ {
		l.drawNumber(a.Part(i%columns*pitch.W, i/columns*pitch.H+tile.H, tile.W, pitch.H-tile.H), i)
	}
	picture.show()
}

func (l Letters) drawNumber(a canvas.Area, place int) {
	number := strconv.Itoa(place)
	if color := l.Color(place); color == canvas.Gold || color == canvas.Rose {
		a.Center(0, canvas.BoldTinted(canvas.Accent, "↑"+number))
		return
	}
	a.Center(0, canvas.Dim(number))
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
