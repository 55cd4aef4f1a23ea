// Package diagram draws trees, charts and captions as vector art, in the styles that every figure shares.
// No colour carries a meaning alone, so that a figure can be printed in black and white, and pieces
// are paths, not glyphs.
package diagram

import (
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/vector"
)

// The fonts.
var (
	Plain  = vector.Font{Size: 10, Role: role.Line}
	Small  = vector.Font{Size: 8, Role: role.Muted}
	Bold   = vector.Font{Size: 10, Role: role.Line, Bold: true}
	Medium = Sized(Plain, 9)
)

// The lines.
var (
	Outline  = Pen(role.Line, 0.8)
	Heavy    = Pen(role.Line, 2)
	hairline = Pen(role.Border, 0.5)
	Dashed   = vector.Style{Stroke: role.Muted, Width: 0.6, Dashed: true}
)

// Pen is a solid line.
func Pen(stroke role.Role, width float64) vector.Style {
	return vector.Style{Stroke: stroke, Width: width}
}

// Filled adds a fill to a style.
func Filled(style vector.Style, fill role.Role) vector.Style {
	style.Fill = fill
	return style
}

// Pt is short for a point.
func Pt(x, y float64) vector.Point { return vector.Point{X: x, Y: y} }

// Rect is a rectangle, from its top left corner.
func Rect(at vector.Point, width, height float64, style vector.Style) vector.Rect {
	return vector.Rect{At: at, W: width, H: height, Style: style}
}

// Square is a square round a point.
func Square(center vector.Point, side float64, style vector.Style) vector.Rect {
	return Rect(center.Plus(-side/2, -side/2), side, side, style)
}

// Circle is a circle round a point.
func Circle(center vector.Point, radius float64, style vector.Style) vector.Circle {
	return vector.Circle{Center: center, Radius: radius, Style: style}
}

// Write is a line of text at a point.
func Write(at vector.Point, anchor vector.Anchor, text string, font vector.Font) vector.Text {
	return vector.Text{At: at, Text: text, Anchor: anchor, Font: font}
}

// Sized returns a font at another size.
func Sized(font vector.Font, size float64) vector.Font {
	font.Size = size
	return font
}

// Cross is two diagonals that reach so far from a point each way.
func Cross(center vector.Point, reach float64, style vector.Style) []vector.Shape {
	return []vector.Shape{
		vector.Line(center.Plus(-reach, -reach), center.Plus(reach, reach), style),
		vector.Line(center.Plus(-reach, reach), center.Plus(reach, -reach), style),
	}
}

// Arrow points to the right.
func Arrow() vector.Drawing {
	d := vector.Drawing{W: 24, H: 24}
	tip := Pt(d.W, d.H/2)
	head := []vector.Point{tip, tip.Plus(-5, -2.5), tip.Plus(-5, 2.5)}
	d.Add(vector.Line(Pt(0, tip.Y), tip.Plus(-4, 0), Outline))
	d.Add(vector.Path{Points: head, Style: vector.Style{Fill: role.Line}})
	return d.Described("to")
}

// FrameRoom is what Highlighted adds on each side.
const FrameRoom = 3.5

// Highlighted puts a heavy frame round a picture. Any other takes the same room if it is padded by FrameRoom.
func Highlighted(picture vector.Drawing) vector.Drawing {
	d := picture.Padded(FrameRoom)
	d.Add(Rect(Pt(1, 1), d.W-2, d.H-2, Heavy))
	return d
}
