package canvas

import "strings"

// digitFont is each digit on a grid of three by five.
var digitFont = map[byte]Sprite{
	'0': {"###", "#.#", "#.#", "#.#", "###"},
	'1': {".#.", "##.", ".#.", ".#.", "###"},
	'2': {"###", "..#", "###", "#..", "###"},
	'3': {"###", "..#", "###", "..#", "###"},
	'4': {"#.#", "#.#", "###", "..#", "..#"},
	'5': {"###", "#..", "###", "..#", "###"},
	'6': {"###", "#..", "###", "#.#", "###"},
	'7': {"###", "..#", "..#", "..#", "..#"},
	'8': {"###", "#.#", "###", "#.#", "###"},
	'9': {"###", "#.#", "###", "..#", "###"},
	',': {"...", "...", "...", ".#.", "##."},
	'-': {"...", "...", "###", "...", "..."},
}

// DigitDot is the size in pixels of one dot of the font, for so many digits in
// a box of pixels with a margin. It is zero if they do not fit.
func DigitDot(digits int, box Size) Size {
	tall := (box.H - 2) / 5
	for ; tall > 0; tall-- {
		// A pixel is twice as tall as it is wide, so a square dot is twice as many wide.
		for wide := 2 * tall; wide >= tall; wide-- {
			if (4*digits+1)*wide <= box.W {
				return Size{wide, tall}
			}
		}
	}
	return Size{}
}

// DigitsAt reports whether a pixel of a box is ink, when a number is centred in it.
func DigitsAt(number string, dot, box Size, x, y int) bool {
	x -= (box.W - (4*len(number)-1)*dot.W) / 2
	y -= (box.H - 5*dot.H) / 2
	if x < 0 || x/(4*dot.W) >= len(number) {
		return false
	}
	return digitFont[number[x/(4*dot.W)]].At(x%(4*dot.W), y, Size{3 * dot.W, 5 * dot.H})
}

// IsNumber reports whether the font can draw a text.
func IsNumber(s string) bool { return s != "" && strings.Trim(s, "0123456789,") == "" }
