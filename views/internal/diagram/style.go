// Package diagram draws trees, charts and captions as vector art, in the styles that every figure shares.
// No colour carries
// a meaning alone, so that a figure can be printed in black and white, and pieces are paths, not glyphs.
package diagram

import (
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/vector"
)

// The fonts.
var (
	Plain  = vector.Font{Size: 10, Color: role.Line}
	Small  = vector.Font{Size: 8, Color: role.Muted}
	Bold   = vector.Font{Size: 10, Color: role.Line, Bold: true}
	Medium = Sized(Plain, 9)
)

var (
	Outline  = Pen(role.Line, 0.8)
	Heavy    = Pen(role.Line, 2)
	hairline = Pen(role.Border, 0.5)
	Dashed   = vector.Style{Stroke: role.Muted, Width: 0.6, Dashed: true}
)

func Pen(color role.Role, width float64) vector.Style {
	return vector.Style{Stroke: color, Width: width}
}

func Filled(style vector.Style, fill role.Role) vector.Style {
	style.Fill = fill
	return style
}

func Pt(x, y float64) vector.Point { return vector.Point{X: x, Y: y} }

func Rect(at vector.Point, width, height float64, style vector.Style) vector.Rect {
	return vector.Rect{At: at, W: width, H: height, Style: style}
}

func Square(center vector.Point, side float64, style vector.Style) vector.Rect {
	return Rect(center.Plus(-side/2, -side/2), side, side, style)
}

func Circle(center vector.Point, radius float64, style vector.Style) vector.Circle {
	return vector.Circle{Center: center, Radius: radius, Style: style}
}

func Write(at vector.Point, anchor vector.Anchor, text string, font vector.Font) vector.Text {
	return vector.Text{At: at, Text: text, Anchor: anchor, Font: font}
}

func Sized(font vector.Font, size float64) vector.Font {
	font.Size = size
	return font
}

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
	return d
}

// FrameRoom is what Highlighted adds on each side.
const FrameRoom = 3.5

// Highlighted puts a heavy frame round a picture. Any other takes the same room if it is padded by FrameRoom.
func Highlighted(picture vector.Drawing) vector.Drawing {
	d := picture.Padded(FrameRoom)
	d.Add(Rect(Pt(1, 1), d.W-2, d.H-2, Heavy))
	return d
}
