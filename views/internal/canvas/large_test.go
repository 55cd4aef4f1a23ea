package canvas

import (
	"testing"
	"unicode"
)

func TestEveryGlyphOfTheLargeFontIsWhole(t *testing.T) {
	for r, glyph := range largeFont() {
		for _, row := range glyph {
			if len(row) != len(glyph[0]) || !unicode.IsSpace(r) && len(glyph) != 2*LargeRows {
				t.Errorf("%c is %q", r, glyph)
			}
		}
	}
}
