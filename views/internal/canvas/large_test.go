package canvas

import (
	"strings"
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

func TestLargeTextIsDrawnOnlyIfAllOfItCanBe(t *testing.T) {
	for text, fits := range map[string]bool{"Hi": true, "猫": false, strings.Repeat("wide ", 20): false} {
		c := New(Size{20, LargeParagraphRows}, NewTheme(Look{}))
		if drawn := c.Whole().LargeParagraph(Normal(text)); drawn != fits || strings.Contains(c.String(), "█") != fits {
			t.Errorf("%q gives\n%s", text, c)
		}
	}
}

func TestALargeSentenceIsNotBrokenInsideAnEquation(t *testing.T) {
	lines := halve([]Span{Normal("a new state (g = 6) joins the heap")}, 200)
	if first := lines[0][0].Text; first != "a new state (g = 6)" {
		t.Errorf("the first line is %q", first)
	}
}
