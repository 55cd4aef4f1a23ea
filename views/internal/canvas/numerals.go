package canvas

import "strings"

// Numerals is a size at which numbers, their signs and short names in capitals are drawn for the back row.
// Any other words among them keep their ordinary letters. The zero value draws nothing large.
type Numerals struct{ dot Size } // in quarters of a cell

// The sizes of numerals.
var (
	MediumNumerals = Numerals{Size{2, 1}}
	TallNumerals   = Numerals{Size{3, 2}}
	HugeNumerals   = Numerals{Size{4, 2}}
)

const (
	numeralDots = 5 // from top to bottom
	longestName = 2 // in capitals
)

// signFont has what stands between and beside numbers, on the grid of the digits.
var signFont = map[rune]string{
	'+': "... .#. ### .#. ...", '=': "... ### ... ### ...", '×': "... #.# .#. #.# ...", '-': "... ... ### ... ...",
	'.': ". . . . #", ',': ".. .. .. .# ##", '%': "#.# ..# .#. #.. #.#", '?': "### ..# .## ... .#.",
	'/': "..# ..# .#. #.. #..", '→': "..#.. ...#. ##### ...#. ..#..",
	'A': ".##. #..# #### #..# #..#", 'B': "###. #..# ###. #..# ###.",
	'C': ".### #... #... #... .###", 'D': "###. #..# #..# #..# ###.",
	'E': "### #.. ##. #.. ###", 'F': "### #.. ##. #.. #..", 'G': ".### #... #.## #..# .###", 'H': "#.# #.# ### #.# #.#",
	'I': "### .#. .#. .#. ###", 'J': "..# ..# ..# #.# .#.", 'K': "#..# #.#. ##.. #.#. #..#", 'L': "#.. #.. #.. #.. ###",
	'M': "#...# ##.## #.#.# #...# #...#", 'N': "#..# ##.# #.## #..# #..#", 'O': ".##. #..# #..# #..# .##.",
	'P': "##. #.# ##. #.. #..", 'Q': ".##. #..# #..# #.#. .#.#", 'R': "##. #.# ##. #.# #.#",
	'S': ".### #... .##. ...# ###.", 'T': "### .#. .#. .#. .#.", 'U': "#.# #.# #.# #.# ###", 'V': "#.# #.# #.# #.# .#.",
	'W': "#...# #...# #.#.# ##.## #...#", 'X': "#.# #.# .#. #.# #.#", 'Y': "#.# #.# .#. .#. .#.",
	'Z': "### ..# .#. #.. ###",
}

// numeralFont has every character that can be drawn large.
var numeralFont = func() map[rune]Sprite {
	font := map[rune]Sprite{}
	for r, rows := range signFont {
		font[r] = strings.Fields(rows)
	}
	for r := '0'; r <= '9'; r++ {
		font[r] = digitFont[byte(r)]
	}
	return font
}()

// dotsAcross is the width of a text in dots, with a gap after each character. It is 0 for ordinary words.
func dotsAcross(text string) (dots int) {
	capitals := 0
	for _, r := range text {
		if 'A' <= r && r <= 'Z' {
			capitals++
		}
		glyph, ok := numeralFont[r]
		if !ok || capitals > longestName {
			return 0
		}
		dots += len(glyph[0]) + 1
	}
	return dots
}

// numeralRows sets a text that has numerals as rows of dots.
func numeralRows(text string) (rows [numeralDots]string) {
	for _, r := range text {
		for y := range rows {
			rows[y] += numeralFont[r][y] + "."
		}
	}
	return rows
}

// HasNumerals reports whether a text is one that can be drawn large.
func HasNumerals(text string) bool { return dotsAcross(text) > 0 }

// ForBackRow reports whether the area is on a projector that can draw numerals on coloured faces.
func (a Area) ForBackRow() bool { return a.Canvas.HighContrast && !a.ASCII() && !a.Mono() }

// Large reports whether anything is drawn larger than a letter.
func (n Numerals) Large() bool { return n != Numerals{} }

// Rows is the height of a line.
func (n Numerals) Rows() int { return max(1, (numeralDots*n.dot.H+1)/2) }

// Width is the cells that some spans take, with the gap that follows a numeral.
func (n Numerals) Width(spans ...Span) (width int) {
	for _, span := range spans {
		if dots := dotsAcross(span.Text); dots > 0 && n.Large() {
			width += (dots*n.dot.W + 1) / 2
		} else {
			width += TextWidth(span.Text)
		}
	}
	return width
}

// LargestNumerals returns the largest size that passes a test, or else the zero value.
func LargestNumerals(a Area, fits func(Numerals) bool) Numerals {
	for _, n := range []Numerals{HugeNumerals, TallNumerals, MediumNumerals} {
		if !a.ASCII() && fits(n) {
			return n
		}
	}
	return Numerals{}
}

// Write draws a line from a column on, halfway down the area.
func (n Numerals) Write(a Area, x int, spans ...Span) {
	top := max(0, a.H-n.Rows()) / 2
	for _, span := range spans {
		width := n.Width(span)
		if HasNumerals(span.Text) && n.Large() {
			n.paint(a.Part(x, top, width, n.Rows()), numeralRows(span.Text), span.Ink)
		} else {
			a.Write(x, top+n.Rows()-1, span) // halfway up, a short word would look like a minus sign from afar
		}
		x += width
	}
}

// Center draws a line in the middle of the area.
func (n Numerals) Center(a Area, spans ...Span) {
	n.Write(a, max(0, a.W-n.Width(spans...)+n.dot.W/2)/2, spans...)
}

func (n Numerals) paint(a Area, rows [numeralDots]string, ink Ink) {
	above := 2*n.Rows() - numeralDots*n.dot.H // a spare half row
	for y := range a.H {
		for x := range a.W {
			mask := 0
			for quarter := range 4 {
				column, half := (2*x+quarter%2)/n.dot.W, 2*y+quarter/2-above
				if half >= 0 && column < len(rows[0]) && rows[half/n.dot.H][column] == '#' {
					mask |= 1 << quarter
				}
			}
			if mask != 0 {
				a.Put(x, y, quadrants[mask], ink)
			}
		}
	}
}
