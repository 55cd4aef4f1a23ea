package canvas

import (
	_ "embed" // for the font
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"
)

// fontSheet has blocks of glyphs side by side, each block under a line that names them.
//
//go:embed font.txt
var fontSheet string

// LargeRows is the height of a line of large text. A dot of the font is half a row.
const LargeRows = 4

var largeFont = sync.OnceValue(func() map[rune]Sprite {
	font := map[rune]Sprite{' ': {".."}}
	for block := range strings.SplitSeq(strings.ReplaceAll(fontSheet, "\r", ""), "\n\n") {
		lines := strings.Split(strings.TrimSpace(block), "\n")
		names := []rune(strings.ReplaceAll(lines[0], " ", ""))
		for _, line := range lines[1:] {
			for i, row := range strings.Fields(line) {
				font[names[i]] = append(font[names[i]], row)
			}
		}
	}
	for drawn, others := range lookAlikes {
		for _, other := range others {
			font[other] = font[drawn]
		}
	}
	return font
})

// lookAlikes lists the characters that share a glyph.
var lookAlikes = map[rune]string{
	' ': "\u00a0\u2009\u202f", '\'': "‘’", '"': "“”„", '-': "‐‑–−", '*': "∗", '·': "⋅", '×': "✗",
	'ε': "ϵ", 'μ': "µ", 'φ': "ϕ", 'Δ': "∆", 'Π': "∏", 'Σ': "∑",
}

// accents are drawn over the two rows that a small letter leaves free, or under it.
var accents = map[rune]Sprite{
	'\u0300': {"#..", ".#."},
	'\u0301': {"..#", ".#."},
	'\u0302': {".#.", "#.#"},
	'\u0303': {"###"},
	'\u0308': {"#.#"},
	'\u030a': {".#."},
	'\u030c': {"#.#", ".#."},
	'\u0327': {7: ".#."},
}

// HasLarge reports whether the large font has a character.
func HasLarge(r rune) bool {
	_, ok := largeGlyph(r)
	return ok
}

func largeGlyph(r rune) (Sprite, bool) {
	if glyph, ok := largeFont()[r]; ok {
		return glyph, true
	}
	parts := []rune(strings.Replace(norm.NFD.String(string(r)), "i", "ı", 1)) // an accent takes the dot's place
	if len(parts) != 2 {
		return nil, false
	}
	return accented(largeFont()[parts[0]], accents[parts[1]])
}

// accented puts an accent on a letter, unless the letter fills the accent's rows.
func accented(letter, accent Sprite) (Sprite, bool) {
	if letter == nil || accent == nil {
		return nil, false
	}
	glyph := slices.Clone(letter)
	for y, dots := range accent {
		spare := len(glyph[y]) - len(dots)
		switch {
		case dots == "":
		case spare < 0 || strings.Contains(glyph[y], "#"):
			return nil, false
		default:
			glyph[y] = strings.Repeat(".", spare/2) + dots + strings.Repeat(".", spare-spare/2)
		}
	}
	return glyph, true
}
