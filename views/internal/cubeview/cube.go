package cubeview

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"boardwalk/solver/cube"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
)

// Cube draws a cube as a solid that can be seen through, with a number on each corner.
type Cube struct {
	Corners cube.Corners
	Role    func(corner int) role.Role
	Cursor  int        // -1 for none
	Summed  *cube.Pair // the faces to shade; nil for none
	Passing picture.Passing
	Turning Turning
}

// Digits is the length of the longest number.
func (c Cube) Digits() int {
	digits := 1
	for corner := range c.Corners {
		digits = max(digits, len(c.number(corner)))
	}
	return digits
}

func (c Cube) number(corner int) string { return strconv.FormatInt(c.Corners[corner], 10) }

func cornerName(corner int) string { return fmt.Sprint("a", corner) }

// paddedText is the height in pixels of a row of text with half a row above it and below.
const paddedText = 4

// leastDrawnRows is the height from which numbers are drawn large. A projected window of 24 rows has it.
const leastDrawnRows = 20

// cornerStyle is how the eight cards are written.
type cornerStyle struct {
	face      picture.Typeface
	size      canvas.Size // in pixels
	namesOnly bool
}

// leastRows is the height of the smallest cube that can be drawn.
const leastRows = 7

// needsLegend reports whether the numbers are too long to stand on their corners.
func (c Cube) needsLegend(width int) bool { return c.Digits()+2 > width/3 }

// style returns the largest cards that leave the edges between them in sight.
func (c Cube) style(a canvas.Area) cornerStyle {
	widest := strings.Repeat("0", c.Digits())
	room := canvas.Size{W: (a.W + 2) / 4, H: (a.H + 2) / 6}
	roomy := a.H >= leastDrawnRows && a.W >= 7*leastDrawnRows/4
	if roomy && !a.Mono() { // in one colour, digits so near the edges would be taken for them
		room.H = max(room.H, picture.SmallNumerals.At(2, 1).Cells(widest).H)
	}
	if face := picture.LargestTypeface(a, room, widest); face.Numeric() {
		size := face.CardSize(widest)
		if size.W+4 <= 2*room.W { // a margin as thin as a stroke could be taken for one
			size.W += 4
		}
		return cornerStyle{face: face, size: size}
	}
	style := cornerStyle{size: canvas.Size{W: 2 * (c.Digits() + 2), H: paddedText}}
	switch {
	case c.Digits()+4 <= a.W/6:
		style.size.W += 4
	case c.needsLegend(a.W):
		style = cornerStyle{size: canvas.Size{W: 8, H: 2}, namesOnly: true}
	}
	switch {
	case a.ASCII() && a.H >= 24 && !style.namesOnly:
		style.size.H = 6
	case a.ASCII() || a.H < 13:
		style.size.H = 2
	}
	return style
}

// Draw centres the cube in an area.
func (c Cube) Draw(a canvas.Area) {
	if a.W < 20 || a.H < leastRows {
		a.Message("The window is too small to draw the cube.")
		return
	}
	style := c.style(a)
	if style.namesOnly {
		var legend canvas.Area
		a, legend = a.SplitTop(max(leastRows, a.H-len(c.Corners)-1))
		c.drawLegend(legend)
	}
	view := frameCube(a.Size, style.size)
	body := view.see(c.Turning)
	picture := picture.NewCollage(a)
	body.paintFaces(picture)
	if c.Summed != nil {
		body.shadeFaces(picture, c.Summed.Axis)
	}
	body.paintEdges(picture, false)
	body.paintEdges(picture, true)
	const namedWidth = 30 // in less, the corners' names would lie under the cards
	if !style.namesOnly && !c.Turning.moving() && a.W >= namedWidth {
		for corner, at := range body.corners {
			writeCornerName(picture, corner, cellsUnder(at, style.size))
		}
	}
	c.pasteCorners(picture, body, style)
	picture.Show()
	for corner, at := range view.see(Turning{}).corners {
		under := cellsUnder(at, style.size)
		a.Part(under.X, under.Y, under.W, under.H).AddSpot(canvas.SpotCell, int64(corner))
	}
}

// drawLegend lists numbers that are too long to stand on their corners.
func (c Cube) drawLegend(a canvas.Area) {
	_, a = a.SplitTop(a.H - len(c.Corners))
	a = a.Centered(canvas.Size{W: c.Digits() + 4, H: len(c.Corners)})
	for corner := range c.Corners {
		a.Write(0, corner, canvas.Dim(cornerName(corner)))
		a.Right(corner, canvas.Bold(c.number(corner)))
	}
}

// frameCube aims a camera so that the cube and its cards fill a room. The corners of a cube at rest
// lie whole cells apart, so that all eight cards are drawn alike.
func frameCube(room, cardPixels canvas.Size) camera {
	lead := 0
	if cardPixels.H == paddedText {
		lead = 1 // half a row, or the text would lie across two
	}
	columns := room.W - cardPixels.W/2
	rows := min(room.H-(cardPixels.H+lead+1)/2, columns*5/8)
	columns = min(columns, 2*rows+cardPixels.W/2)
	rise := max(1, (3*rows+5)/10)
	shift := min(2*rise, (columns+1)/3)
	left := (room.W - columns - cardPixels.W/2) / 2
	top := (room.H - rows - (cardPixels.H+lead+1)/2) / 2
	return camera{
		centre: picture.Point{
			X: float64(left) + float64(cardPixels.W)/4 + float64(columns)/2,
			Y: float64(2*top+lead+rows) + float64(cardPixels.H)/2,
		},
		side:  picture.Point{X: float64(columns - shift), Y: float64(2 * (rows - rise))},
		depth: picture.Point{X: float64(shift), Y: float64(2 * rise)},
	}
}

// cellsUnder is the cells of a collage that a card touches.
func cellsUnder(centre picture.Point, pixels canvas.Size) canvas.Area {
	left, top := picture.Nearest(2*centre.X-float64(pixels.W)/2), picture.Nearest(centre.Y-float64(pixels.H)/2)
	size := canvas.Size{W: (left+pixels.W+1)/2 - left/2, H: (top+pixels.H+1)/2 - top/2}
	return canvas.Area{X: left / 2, Y: top / 2, Size: size}
}

// writeCornerName names a corner on the side of its card from which no edge leaves.
func writeCornerName(picture *picture.Collage, corner int, card canvas.Area) {
	const rightBit, backBit = 1, 4
	name := canvas.Dim(cornerName(corner))
	width := len(name.Text)
	right, back := corner&rightBit != 0, corner&backBit != 0
	x, y := card.X-width-1, card.Y+(card.H-1)/2
	if right {
		x = card.X + card.W + 1
	}
	if x < 0 || x+width > picture.Area.W {
		x, y = min(card.X, card.X+(card.W-1)/2-width), card.Y-1
		if right && back {
			x, y = max(card.X+card.W-width, card.X+card.W/2+1), card.Y+card.H
		}
	}
	if picture.RoleAt(2*x, 2*y) != role.None {
		name.Ink.Fg = role.Edge
	}
	picture.Write(canvas.Clamp(x, 0, picture.Area.W-width), y, name)
}

// pasteCorners adds the cards from the farthest to the nearest, and then those that are changing places.
func (c Cube) pasteCorners(collage *picture.Collage, body solid, style cornerStyle) {
	order := []int{0, 1, 2, 3, 4, 5, 6, 7}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(body.distance[b], body.distance[a]) })
	at := func(corner int) picture.Point { return body.corners[corner] }
	var moving []picture.Card
	for _, corner := range order {
		k := picture.Card{
			Text: c.number(corner), Face: style.face, Size: style.size, Ink: c.ink(corner), Centre: at(corner),
		}
		if style.namesOnly {
			k.Text = cornerName(corner)
		}
		if !c.Passing.Moves(corner) {
			collage.Paste(k)
			continue
		}
		k.Centre = c.Passing.Position(corner, at, float64(max(k.Size.W/2, k.Size.H))*0.8)
		k.Centre = keepInside(k, collage.Area.Size)
		moving = append(moving, k)
	}
	for _, k := range moving {
		collage.Paste(k)
	}
	if c.Cursor >= 0 {
		writeCursor(collage, at(c.Cursor), style)
	}
}

func (c Cube) ink(corner int) canvas.Ink {
	if color := c.Role(corner); color != role.Tile {
		return picture.TileInk(color)
	}
	// The plain tile would be lost against the faces.
	return canvas.Ink{Fg: role.OnBright, Bg: role.Corner, Bold: true}
}

// keepInside returns the nearest centre at which all of a card is in a room.
func keepInside(k picture.Card, room canvas.Size) picture.Point {
	half := picture.Point{X: float64(k.Size.W) / 4, Y: float64(k.Size.H) / 2}
	return picture.Point{
		X: canvas.Clamp(k.Centre.X, half.X, float64(room.W)-half.X),
		Y: canvas.Clamp(k.Centre.Y, half.Y, float64(2*room.H)-half.Y),
	}
}

// writeCursor brackets a card, so that the cursor shows without its colour.
func writeCursor(collage *picture.Collage, at picture.Point, style cornerStyle) {
	card := cellsUnder(at, style.size)
	row := card.Y + (card.H-1)/2
	for column, bracket := range map[int]string{card.X: "[", card.X + card.W - 1: "]"} {
		under := collage.RoleAt(2*column, 2*row)
		ink := picture.TileInk(under)
		ink.Marked = under.Solid()
		collage.Write(column, row, canvas.Span{Text: bracket, Ink: ink})
	}
}
