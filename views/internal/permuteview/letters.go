package permuteview

import (
	"strconv"

	"boardwalk/solver/permute"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/walkview"
)

// Letters draws a text as a row of tiles, as large as an area allows.
type Letters struct {
	Items    permute.Items
	Role     func(place int) role.Role
	Numbered bool // each tile has its place beneath it
	Passing  picture.Passing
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
		widest = max(widest, canvas.TextWidth(walkview.Visible(name)))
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
func (l Letters) Measure(a canvas.Area) canvas.Size { return l.size(a.Size, !a.ASCII()) }

// measure is the size that the tiles take of a room, where letters can be drawn large.
func (l Letters) measure(room canvas.Size) canvas.Size { return l.size(room, true) }

func (l Letters) size(room canvas.Size, drawn bool) canvas.Size {
	_, pitch, columns := l.layout(room, drawn)
	return canvas.Size{W: columns*pitch.W - 1, H: (len(l.Items.Order)+columns-1)/columns*pitch.H - l.lastGap(pitch)}
}

// Draw centres the tiles in an area.
func (l Letters) Draw(a canvas.Area) {
	tile, pitch, columns := l.layout(a.Size, !a.ASCII())
	a = a.Centered(l.Measure(a))
	blank := picture.Card{}
	if tile.H >= letterBox.H/2 {
		blank.Face = picture.LargeLetters.At(2*tile.W/letterBox.W, 2*tile.H/letterBox.H)
	}
	resting := func(i int) picture.Card { return blank.Filling(i%columns*pitch.W, i/columns*pitch.H, tile) }
	at := func(i int) picture.Point { return resting(i).Centre }
	collage := picture.NewCollage(a)
	var moving []picture.Card
	for i := range l.Items.Order {
		k := resting(i)
		k.Ink = picture.TileInk(l.Role(i))
		k.Text = l.Items.Name(i)
		if !k.Face.Drawn() {
			k.Text = walkview.Visible(k.Text)
		}
		if !l.Passing.Moves(i) {
			collage.Paste(k)
			continue
		}
		// The row has no room above or below it, so two tiles shrink to half its height to pass.
		aside := 0.0
		if tile.H > 1 {
			k.Shrink = l.Passing.Swing() / 2
			aside = float64(tile.H) / 2
		}
		k.Centre = l.Passing.Position(i, at, aside)
		moving = append(moving, k)
	}
	for _, k := range moving {
		collage.Paste(k)
	}
	for i := 0; i < len(l.Items.Order) && l.Numbered; i++ {
		l.drawNumber(a.Part(i%columns*pitch.W, i/columns*pitch.H+tile.H, tile.W, pitch.H-tile.H), i)
	}
	collage.Show()
}

func (l Letters) drawNumber(a canvas.Area, place int) {
	number := strconv.Itoa(place)
	if color := l.Role(place); color == role.Current || color == role.Conflict {
		a.Center(0, canvas.BoldTinted(role.Accent, "↑"+number))
		return
	}
	a.Center(0, canvas.Dim(number))
}
