// Package diagram draws the puzzles, their trees and their charts as vector art. No colour carries
// a meaning alone, so that a figure can be printed in black and white, and pieces are paths, not glyphs.
package diagram

import (
	"boardwalk/views/internal/vector"
)

const (
	grey      vector.Color = "555555"
	silver    vector.Color = "A9B1BC"
	pale      vector.Color = "DCE1E8"
	blue      vector.Color = "3F6499"
	red       vector.Color = "B3261E"
	amber     vector.Color = "FFE49A"
	lightBlue vector.Color = "93A9C8"
	ochre     vector.Color = "D9A441"
)

// The fonts.
var (
	Plain  = vector.Font{Size: 10, Color: vector.Black}
	Small  = vector.Font{Size: 8, Color: grey}
	bold   = vector.Font{Size: 10, Color: vector.Black, Bold: true}
	medium = sized(Plain, 9)
)

var (
	outline  = pen(vector.Black, 0.8)
	heavy    = pen(vector.Black, 2)
	hairline = pen(silver, 0.5)
	dashed   = vector.Style{Stroke: grey, Width: 0.6, Dashed: true}
)

func pen(color vector.Color, width float64) vector.Style {
	return vector.Style{Stroke: color, Width: width}
}

func filled(style vector.Style, fill vector.Color) vector.Style {
	style.Fill = fill
	return style
}

func pt(x, y float64) vector.Point { return vector.Point{X: x, Y: y} }

func rect(at vector.Point, width, height float64, style vector.Style) vector.Rect {
	return vector.Rect{At: at, W: width, H: height, Style: style}
}

func square(center vector.Point, side float64, style vector.Style) vector.Rect {
	return rect(center.Plus(-side/2, -side/2), side, side, style)
}

func circle(center vector.Point, radius float64, style vector.Style) vector.Circle {
	return vector.Circle{Center: center, Radius: radius, Style: style}
}

func write(at vector.Point, anchor vector.Anchor, text string, font vector.Font) vector.Text {
	return vector.Text{At: at, Text: text, Anchor: anchor, Font: font}
}

func sized(font vector.Font, size float64) vector.Font {
	font.Size = size
	return font
}

func cross(center vector.Point, reach float64, style vector.Style) []vector.Shape {
	return []vector.Shape{
		vector.Line(center.Plus(-reach, -reach), center.Plus(reach, reach), style),
		vector.Line(center.Plus(-reach, reach), center.Plus(reach, -reach), style),
	}
}

// Arrow points to the right.
func Arrow() vector.Drawing {
	d := vector.Drawing{W: 24, H: 24}
	tip := pt(d.W, d.H/2)
	head := []vector.Point{tip, tip.Plus(-5, -2.5), tip.Plus(-5, 2.5)}
	d.Add(vector.Line(pt(0, tip.Y), tip.Plus(-4, 0), outline))
	d.Add(vector.Path{Points: head, Style: vector.Style{Fill: vector.Black}})
	return d
}

// FrameRoom is what Highlighted adds on each side.
const FrameRoom = 3.5

// Highlighted puts a heavy frame round a picture. Any other takes the same room if it is padded by FrameRoom.
func Highlighted(picture vector.Drawing) vector.Drawing {
	d := picture.Padded(FrameRoom)
	d.Add(rect(pt(1, 1), d.W-2, d.H-2, heavy))
	return d
}
