package figure

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"boardwalk/views/internal/canvas"
)

// typeface is a way to write large. The zero value writes ordinary characters.
type typeface struct {
	box  canvas.Size // of one character, in dots, with the gap after it
	top  int         // the font's first row that is drawn
	dot  canvas.Size // in pixels
	only string      // the characters that it has; "" for all of ASCII
}

const numerals = "-0123456789"

// The typefaces at one pixel to a dot.
var (
	smallNumerals = typeface{box: canvas.Size{W: 4, H: 5}, only: numerals + "ki= "}
	largeNumerals = typeface{box: canvas.Size{W: 7, H: 9}, top: 2, only: numerals}
	largeLetters  = typeface{box: canvas.Size{W: 7, H: 12}, top: 1}
)

// callSigns adds what a call such as k=1 i=2 needs to the small numerals.
var callSigns = map[string]canvas.Sprite{
	"k": {"#..", "#.#", "##.", "#.#", "#.#"},
	"i": {".#.", "...", "##.", ".#.", "###"},
	"=": {"...", "###", "...", "###", "..."},
	" ": {"."},
}

func (t typeface) at(wide, tall int) typeface {
	t.dot = canvas.Size{W: wide, H: tall}
	return t
}

// typefaces lists the sizes in which labels are written, largest first.
var typefaces = []typeface{
	largeNumerals.at(4, 2), largeNumerals.at(2, 1), smallNumerals.at(2, 1),
	largeLetters.at(2, 1), largeLetters.at(1, 1),
}

func (t typeface) drawn() bool { return t.dot.W > 0 }

func (t typeface) numeric() bool { return t.only != "" }

func (t typeface) has(text string) bool {
	lacks := func(r rune) bool { return r < ' ' || r > '~' || t.only != "" && !strings.ContainsRune(t.only, r) }
	return !strings.ContainsFunc(text, lacks)
}

// measure is the size of a text in pixels.
func (t typeface) measure(text string) canvas.Size {
	if !t.drawn() {
		return canvas.Size{W: 2 * canvas.TextWidth(text), H: 2}
	}
	return canvas.Size{W: (len(text)*t.box.W - 1) * t.dot.W, H: t.box.H * t.dot.H}
}

// cardSize is the size in pixels of a card that holds a text with a margin.
func (t typeface) cardSize(text string) canvas.Size {
	size := t.measure(text)
	return canvas.Size{W: size.W + 2*max(2, t.dot.W), H: size.H + 2*max(1, t.dot.H)}
}

// cells is the room that such a card takes.
func (t typeface) cells(text string) canvas.Size {
	size := t.cardSize(text)
	return canvas.Size{W: (size.W + 1) / 2, H: (size.H + 1) / 2}
}

// inks reports whether a pixel of a text is ink.
func (t typeface) inks(text string, x, y int) bool {
	x, y = x/t.dot.W, y/t.dot.H
	character := text[x/t.box.W:][:1]
	x %= t.box.W
	if t.box == smallNumerals.box {
		if sign, found := callSigns[character]; found {
			return sign.At(x, y, canvas.Size{W: 3, H: 5})
		}
		return canvas.DigitsAt(character, canvas.Size{W: 1, H: 1}, canvas.Size{W: 3, H: 5}, x, y)
	}
	box, mask, corner, _, _ := basicfont.Face7x13.Glyph(fixed.Point26_6{}, rune(character[0]))
	_, _, _, alpha := mask.At(corner.X+x, corner.Y+t.top+y).RGBA()
	return x < box.Dx() && alpha > 0
}

// largestTypeface returns the largest in which a card for each of some texts fits a room.
func largestTypeface(a canvas.Area, room canvas.Size, texts ...string) typeface {
	for _, face := range typefaces {
		unfit := func(text string) bool {
			return !face.has(text) || face.cells(text).W > room.W || face.cells(text).H > room.H
		}
		if !a.ASCII() && !slices.ContainsFunc(texts, unfit) {
			return face
		}
	}
	return typeface{}
}

// card is a text on a coloured rectangle.
type card struct {
	text   string
	face   typeface
	ink    canvas.Ink
	centre point
	size   canvas.Size // in pixels
	shrink float64     // the share of its size that it has lost
}

// filling returns the card as it covers a rectangle of cells.
func (k card) filling(x, y int, cells canvas.Size) card {
	k.centre = point{float64(x) + float64(cells.W)/2, float64(2*y + cells.H)}
	k.size = canvas.Size{W: 2 * cells.W, H: 2 * cells.H}
	return k
}

// paste adds a card. Without colours only a card that stands out is solid, and the others are bare writing.
func (c *collage) paste(k card) {
	if c.area.Mono() && !k.ink.Bg.Solid() {
		k.ink = canvas.Ink{Fg: canvas.White, Bg: canvas.Black, Bold: k.ink.Bold}
	}
	scale := 1 - k.shrink
	written := k.face.measure(k.text)
	size := canvas.Size{W: nearest(scale * float64(k.size.W)), H: max(2, nearest(scale*float64(k.size.H)))}
	if k.face.drawn() {
		written = canvas.Size{W: nearest(scale * float64(written.W)), H: nearest(scale * float64(written.H))}
	}
	size.W = max(size.W, written.W)
	left, top := nearest(2*k.centre.x-float64(size.W)/2), nearest(k.centre.y-float64(size.H)/2)
	if c.area.ASCII() {
		left, top = left&^1, top&^1
	}
	c.layer++
	for y := range size.H {
		for x := range size.W {
			c.set(left+x, top+y, k.ink.Bg)
		}
	}
	left += (size.W - written.W) / 2
	top += (size.H - written.H) / 2
	if !k.face.drawn() {
		c.write(left/2, (top+1)/2, canvas.Span{Text: k.text, Ink: k.ink})
		return
	}
	c.layer++
	whole := k.face.measure(k.text)
	for y := range written.H {
		for x := range written.W {
			if k.face.inks(k.text, (2*x+1)*whole.W/(2*written.W), (2*y+1)*whole.H/(2*written.H)) {
				c.set(left+x, top+y, cmp.Or(k.ink.Fg, canvas.CubeEdge))
			}
		}
	}
}

// drawCard draws one card that covers an area.
func drawCard(a canvas.Area, k card) {
	picture := newCollage(a)
	picture.paste(k.filling(0, 0, a.Size))
	picture.show()
}

// Passing is items on the way from their old places to their new ones. The zero value is at rest.
type Passing struct {
	origins []int // by new place
	share   float64
}

// Pass matches two orders of the same items, a share of the way from one to the other.
// An item that is the same in both stays where it is.
func Pass[T comparable](before, after []T, share float64) Passing {
	if share >= 1 || len(before) != len(after) {
		return Passing{}
	}
	origins := make([]int, len(after))
	taken := make([]bool, len(after))
	for to, item := range after {
		origins[to] = to
		for from := 0; from < len(before) && before[to] != item; from++ {
			if before[from] == item && after[from] != item && !taken[from] {
				origins[to] = from
				taken[from] = true
				break
			}
		}
	}
	return Passing{origins, share}
}

func (p Passing) moves(to int) bool { return p.origins != nil && p.origins[to] != to }

// swing grows from 0 to 1 at half way, and falls back.
func (p Passing) swing() float64 { return math.Sin(math.Pi * p.share) }

// position is where the item that is bound for a place has got to. It keeps to its own left by up
// to some units, so two that change places pass on opposite sides.
func (p Passing) position(to int, at func(int) point, aside float64) point {
	start, end := at(p.origins[to]), at(to)
	across, down := end.x-start.x, end.y-start.y
	bend := aside * p.swing() / max(1, math.Hypot(across, down))
	return point{start.x + p.share*across + bend*down, start.y + p.share*down - bend*across}
}
