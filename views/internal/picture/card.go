package picture

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// Typeface is a way to write large. The zero value writes ordinary characters.
type Typeface struct {
	box  canvas.Size // of one character, in dots, with the gap after it
	top  int         // the font's first row that is drawn
	dot  canvas.Size // in pixels
	only string      // the characters that it has; "" for all of ASCII
}

const numerals = "-0123456789"

// The typefaces at one pixel to a dot.
var (
	SmallNumerals = Typeface{box: canvas.Size{W: 4, H: 5}, only: numerals + "ki= "}
	largeNumerals = Typeface{box: canvas.Size{W: 7, H: 9}, top: 2, only: numerals}
	LargeLetters  = Typeface{box: canvas.Size{W: 7, H: 12}, top: 1}
)

// callSigns adds what a call such as k=1 i=2 needs to the small numerals.
var callSigns = map[string]canvas.Sprite{
	"k": {"#..", "#.#", "##.", "#.#", "#.#"},
	"i": {".#.", "...", "##.", ".#.", "###"},
	"=": {"...", "###", "...", "###", "..."},
	" ": {"."},
}

// At returns the typeface with dots of so many pixels.
func (t Typeface) At(wide, tall int) Typeface {
	t.dot = canvas.Size{W: wide, H: tall}
	return t
}

// typefaces lists the sizes in which labels are written, largest first.
var typefaces = []Typeface{
	largeNumerals.At(4, 2), largeNumerals.At(2, 1), SmallNumerals.At(2, 1),
	LargeLetters.At(2, 1), LargeLetters.At(1, 1),
}

// Drawn reports whether the characters are drawn in pixels.
func (t Typeface) Drawn() bool { return t.dot.W > 0 }

// Numeric reports whether it is a typeface for numbers.
func (t Typeface) Numeric() bool { return t.only != "" }

func (t Typeface) has(text string) bool {
	lacks := func(r rune) bool { return r < ' ' || r > '~' || t.only != "" && !strings.ContainsRune(t.only, r) }
	return !strings.ContainsFunc(text, lacks)
}

// measure is the size of a text in pixels.
func (t Typeface) measure(text string) canvas.Size {
	if !t.Drawn() {
		return canvas.Size{W: 2 * canvas.TextWidth(text), H: 2}
	}
	return canvas.Size{W: (len(text)*t.box.W - 1) * t.dot.W, H: t.box.H * t.dot.H}
}

// CardSize is the size in pixels of a card that holds a text with a margin.
func (t Typeface) CardSize(text string) canvas.Size {
	size := t.measure(text)
	return canvas.Size{W: size.W + 2*max(2, t.dot.W), H: size.H + 2*max(1, t.dot.H)}
}

// Cells is the room that such a card takes.
func (t Typeface) Cells(text string) canvas.Size {
	size := t.CardSize(text)
	return canvas.Size{W: (size.W + 1) / 2, H: (size.H + 1) / 2}
}

// inks reports whether a pixel of a text is ink.
func (t Typeface) inks(text string, x, y int) bool {
	x, y = x/t.dot.W, y/t.dot.H
	character := text[x/t.box.W:][:1]
	x %= t.box.W
	if t.box == SmallNumerals.box {
		if sign, found := callSigns[character]; found {
			return sign.At(x, y, canvas.Size{W: 3, H: 5})
		}
		return canvas.DigitsAt(character, canvas.Size{W: 1, H: 1}, canvas.Size{W: 3, H: 5}, x, y)
	}
	box, mask, corner, _, _ := basicfont.Face7x13.Glyph(fixed.Point26_6{}, rune(character[0]))
	_, _, _, alpha := mask.At(corner.X+x, corner.Y+t.top+y).RGBA()
	return x < box.Dx() && alpha > 0
}

// LargestTypeface returns the largest in which a card for each of some texts fits a room.
func LargestTypeface(a canvas.Area, room canvas.Size, texts ...string) Typeface {
	for _, face := range typefaces {
		unfit := func(text string) bool {
			return !face.has(text) || face.Cells(text).W > room.W || face.Cells(text).H > room.H
		}
		if !a.ASCII() && !slices.ContainsFunc(texts, unfit) {
			return face
		}
	}
	return Typeface{}
}

// Card is a text on a coloured rectangle.
type Card struct {
	Text   string
	Face   Typeface
	Ink    canvas.Ink
	Centre Point
	Size   canvas.Size // in pixels
	Shrink float64     // the share of its size that it has lost
}

// Filling returns the card as it covers a rectangle of cells.
func (k Card) Filling(x, y int, cells canvas.Size) Card {
	k.Centre = Point{float64(x) + float64(cells.W)/2, float64(2*y + cells.H)}
	k.Size = canvas.Size{W: 2 * cells.W, H: 2 * cells.H}
	return k
}

// Paste adds a card. Without colours only a card that stands out is solid, and the others are bare writing.
func (c *Collage) Paste(k Card) {
	if c.Area.Mono() && !k.Ink.Bg.Solid() {
		k.Ink = canvas.Ink{Fg: role.Filled, Bg: role.OnBright, Bold: k.Ink.Bold}
	}
	scale := 1 - k.Shrink
	written := k.Face.measure(k.Text)
	size := canvas.Size{W: Nearest(scale * float64(k.Size.W)), H: max(2, Nearest(scale*float64(k.Size.H)))}
	if k.Face.Drawn() {
		written = canvas.Size{W: Nearest(scale * float64(written.W)), H: Nearest(scale * float64(written.H))}
	}
	size.W = max(size.W, written.W)
	left, top := Nearest(2*k.Centre.X-float64(size.W)/2), Nearest(k.Centre.Y-float64(size.H)/2)
	if c.Area.ASCII() {
		left, top = left&^1, top&^1
	}
	c.layer++
	for y := range size.H {
		for x := range size.W {
			c.set(left+x, top+y, k.Ink.Bg)
		}
	}
	left += (size.W - written.W) / 2
	top += (size.H - written.H) / 2
	if !k.Face.Drawn() {
		c.Write(left/2, (top+1)/2, canvas.Span{Text: k.Text, Ink: k.Ink})
		return
	}
	c.layer++
	whole := k.Face.measure(k.Text)
	for y := range written.H {
		for x := range written.W {
			if k.Face.inks(k.Text, (2*x+1)*whole.W/(2*written.W), (2*y+1)*whole.H/(2*written.H)) {
				c.set(left+x, top+y, cmp.Or(k.Ink.Fg, role.Edge))
			}
		}
	}
}

// DrawCard draws one card that covers an area.
func DrawCard(a canvas.Area, k Card) {
	picture := NewCollage(a)
	picture.Paste(k.Filling(0, 0, a.Size))
	picture.Show()
}
