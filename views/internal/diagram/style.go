// Package diagram draws the puzzles, their trees and their charts as vector art. No colour carries
// a meaning alone, so that a figure can be printed in black and white, and pieces are paths, not glyphs.
package diagram

import (
	"strings"

	"boardwalk/views/internal/vector"
)

const (
	grey   vector.Color = "555555"
	silver vector.Color = "A9B1BC"
	pale   vector.Color = "DCE1E8"
	blue   vector.Color = "3F6499"
	red    vector.Color = "B3261E"
	amber  vector.Color = "FFE49A"
)

// The fonts.
var (
	Plain = vector.Font{Size: 10, Color: vector.Black}
	Bold  = vector.Font{Size: 10, Color: vector.Black, Bold: true}
	Small = vector.Font{Size: 8, Color: grey}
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

// Paragraph wraps a text into centred lines.
func Paragraph(text string, font vector.Font, width float64) vector.Drawing {
	var lines []vector.Drawing
	line := ""
	for word := range strings.FieldsSeq(text) {
		if line != "" && font.Width(line+" "+word) > width {
			lines = append(lines, vector.Label(line, font))
			line = ""
		}
		line = strings.TrimPrefix(line+" "+word, " ")
	}
	return vector.Column(0, append(lines, vector.Label(line, font))...)
}

// Captioned puts a title under a picture, and under that any notes.
func Captioned(picture vector.Drawing, title string, notes ...string) vector.Drawing {
	width := min(max(picture.W, 260), 560)
	lines := []vector.Drawing{Paragraph(title, Bold, width)}
	for _, note := range notes {
		lines = append(lines, Paragraph(note, sized(Plain, 9), width))
	}
	return vector.Column(9, picture, vector.Column(2, lines...).Scaled(wordsScale(picture)))
}

// wordsScale keeps the words under a very wide picture legible once it is shrunk to a page.
func wordsScale(picture vector.Drawing) float64 { return max(1, picture.W/700) }

// Named puts a short name under a picture.
func Named(picture vector.Drawing, name string) vector.Drawing {
	return vector.Column(4, picture, vector.Label(name, sized(Plain, 9)))
}

// keyEntry explains one sign.
func keyEntry(sign vector.Drawing, meaning string) vector.Drawing {
	words := vector.Drawing{W: Small.Width(meaning), H: sign.H}
	words.Add(write(pt(0, sign.H/2), vector.Start, meaning, Small))
	return vector.Row(4, sign, words)
}

func swatch(style vector.Style) vector.Drawing {
	return vector.Drawing{W: 9, H: 9, Shapes: []vector.Shape{rect(pt(0, 0), 9, 9, style)}}
}

func stroke(style vector.Style) vector.Drawing {
	return vector.Drawing{W: 20, H: 9, Shapes: []vector.Shape{vector.Line(pt(0, 4.5), pt(20, 4.5), style)}}
}

// withKey explains a picture's signs in a line under it.
func withKey(picture vector.Drawing, entries ...vector.Drawing) vector.Drawing {
	return vector.Column(8, picture, vector.Row(10, entries...).Scaled(wordsScale(picture)))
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
