package canvas

import "strings"

// NarrowNumerals are as tall as MediumNumerals, for a sum that has no room for those.
var NarrowNumerals = Numerals{Size{1, 1}}

// choiceFont has the letters of a vote. They are small letters, so that they are not taken for a graph's nodes.
var choiceFont = map[string]string{
	"a": ".##. ...# .### #..# .###",
	"b": "#... #... ###. #..# ###.",
	"c": ".### #... #... #... .###",
	"d": "...# ...# .### #..# .###",
	"?": "###. ...# .##. .... .#..",
}

// FillWithLetter fills the area in an ink, and draws the letter of a choice in its middle, as large as fits.
func (a Area) FillWithLetter(letter string, ink Ink) {
	a.Fill(" ", ink)
	glyph := strings.Fields(choiceFont[letter])
	sizeAt := func(n Numerals) Size { return Size{len(glyph[0]) * n.dot.W / 2, n.Rows()} }
	numerals := LargestNumerals(a, func(n Numerals) bool { return sizeAt(n).W+2 <= a.W && sizeAt(n).H <= a.H })
	if !numerals.Large() {
		a.Center((a.H-1)/2, Span{letter, ink})
		return
	}
	numerals.paint(a.Centered(sizeAt(numerals)), [numeralDots]string(glyph), ink)
}
