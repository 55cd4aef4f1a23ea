package diagram

import (
	"strings"

	"boardwalk/views/internal/vector"
)

// paragraph wraps a text into centred lines.
func paragraph(text string, font vector.Font, width float64) vector.Drawing {
	var lines []vector.Drawing
	line := ""
	for word := range strings.FieldsSeq(text) {
		if line != "" && font.Width(line+" "+word) > width {
			lines = append(lines, vector.Label(line, font))
			line = ""
		}
		line = strings.TrimPrefix(line+" "+word, " ")
	}
	return vector.Column(0, append(lines, vector.Label(line, font))...).OnPage(vector.Label(text, font))
}

// Captioned puts a title under a picture, and under that any notes.
func Captioned(picture vector.Drawing, title string, notes ...string) vector.Drawing {
	width := min(max(picture.W, 260), 560)
	lines := []vector.Drawing{paragraph(title, Bold, width)}
	for _, note := range notes {
		lines = append(lines, paragraph(note, Medium, width))
	}
	words := vector.Column(2, lines...)
	return vector.Column(9, picture, words.Scaled(wordsScale(picture)).OnPage(words))
}

// wordsScale keeps the words under a very wide picture legible once it is shrunk to a page.
func wordsScale(picture vector.Drawing) float64 { return max(1, picture.W/700) }

// Named puts a short name under a picture.
func Named(picture vector.Drawing, name string) vector.Drawing {
	return vector.Column(4, picture, vector.Label(name, Medium))
}

// KeyEntry explains one sign.
func KeyEntry(sign vector.Drawing, meaning string) vector.Drawing {
	words := vector.Drawing{W: Small.Width(meaning), H: sign.H}
	words.Add(Write(Pt(0, sign.H/2), vector.Start, meaning, Small))
	entry := vector.Row(4, sign, words)
	entry.Form = vector.Meaning{Sign: sign, Text: meaning}
	return entry
}

// Swatch shows a style in a key.
func Swatch(style vector.Style) vector.Drawing {
	return vector.Drawing{W: 9, H: 9, Shapes: []vector.Shape{Rect(Pt(0, 0), 9, 9, style)}}
}

func lineSwatch(style vector.Style) vector.Drawing {
	return vector.Drawing{W: 20, H: 9, Shapes: []vector.Shape{vector.Line(Pt(0, 4.5), Pt(20, 4.5), style)}}
}

// WithKey explains a picture's signs in a line under it.
func WithKey(picture vector.Drawing, entries ...vector.Drawing) vector.Drawing {
	key := vector.Row(10, entries...)
	return vector.Column(8, picture, key.Scaled(wordsScale(picture)).OnPage(key))
}
