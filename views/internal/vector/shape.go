// Package vector is a figure as a list of shapes, which it writes as SVG, TikZ or PNG, or for a web page.
// Lengths are in points, and y grows downward.
package vector

import (
	"math"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"boardwalk/views/internal/role"
)

// Point is a spot of a drawing.
type Point struct{ X, Y float64 }

// Plus returns the point moved right and down.
func (p Point) Plus(x, y float64) Point { return Point{p.X + x, p.Y + y} }

// Style is how a shape is filled and outlined.
type Style struct {
	Fill, Stroke role.Role
	Width        float64 // of the stroke
	Dashed       bool
}

// Shape is one thing on the paper.
type Shape interface {
	transformed(transform) Shape
	svg() string
	tikz() string
	inline() element
	paint(*painter)
	roles() []role.Role
}

// Rect is a rectangle, from its top left corner.
type Rect struct {
	At   Point
	W, H float64
	Style
}

// Circle is a circle.
type Circle struct {
	Center Point
	Radius float64
	Style
}

// Path is straight lines from each point to the next. One that is filled is closed too.
type Path struct {
	Points []Point
	Style
}

// Line is the path between two points.
func Line(from, to Point, style Style) Path { return Path{[]Point{from, to}, style} }

// Anchor says which part of a text stands at its point.
type Anchor uint8

// The anchors.
const (
	Middle Anchor = iota
	Start
	End
)

// Font is how a text is set.
type Font struct {
	Size float64
	Role role.Role
	Bold bool
}

// Width is room enough for a text. The reader's program picks the typeface, so it allows for a wide one.
func (f Font) Width(text string) float64 {
	ems := 0.64 * float64(uniseg.StringWidth(text))
	for _, r := range text {
		if strings.ContainsRune(" .,:;'ijlftr()", r) {
			ems -= 0.28
		} else if strings.ContainsRune("=+#%@mwMW", r) {
			ems += 0.22
		}
	}
	if f.Bold {
		ems *= 1.1
	}
	return ems * f.Size
}

// Fitting returns the font, made smaller if the text would be wider than some room.
func (f Font) Fitting(text string, room float64) Font {
	if width := f.Width(text); width > room {
		f.Size *= room / width
	}
	return f
}

// Text is one line, whose capitals are centred on the height of its point.
type Text struct {
	At     Point
	Text   string
	Anchor Anchor
	Font
}

func (t Text) baseline() Point { return t.At.Plus(0, 0.35*t.Size) }

// transform scales about the origin, and then shifts.
type transform struct {
	scale float64
	shift Point
}

func (t transform) point(p Point) Point { return t.shift.Plus(p.X*t.scale, p.Y*t.scale) }

func (t transform) style(s Style) Style {
	s.Width *= t.scale
	return s
}

func (r Rect) transformed(t transform) Shape {
	return Rect{t.point(r.At), r.W * t.scale, r.H * t.scale, t.style(r.Style)}
}

func (c Circle) transformed(t transform) Shape {
	return Circle{t.point(c.Center), c.Radius * t.scale, t.style(c.Style)}
}

func (p Path) transformed(t transform) Shape {
	points := make([]Point, len(p.Points))
	for i, point := range p.Points {
		points[i] = t.point(point)
	}
	return Path{points, t.style(p.Style)}
}

func (t Text) transformed(by transform) Shape {
	t.At = by.point(t.At)
	t.Size *= by.scale
	return t
}

func (s Style) roles() []role.Role { return []role.Role{s.Fill, s.Stroke} }
func (f Font) roles() []role.Role  { return []role.Role{f.Role} }

// number writes two decimals at most. It rounds twice, so that a processor's last bit cannot tip a tie.
func number(x float64) string {
	hundredths := int64(math.Round(math.Round(x*1e6) / 1e4))
	return strconv.FormatFloat(float64(hundredths)/100, 'f', -1, 64)
}

// The lengths of a dashed line's parts, in points.
const dashLength, gapLength = 3, 2
