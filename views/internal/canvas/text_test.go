package canvas

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"boardwalk/views/internal/role"
)

func TestWrappingKeepsANumberWithItsSign(t *testing.T) {
	if got := Wrap("sums to -12", 9); !slices.Equal(got, []string{"sums to", "-12"}) {
		t.Errorf("got %q", got)
	}
}

func TestTextStaysTextAndInItsColumns(t *testing.T) {
	c := New(Size{8, 1}, NewTheme(Look{}))
	c.Whole().Write(0, 0, Normal("\x1b猫👩‍🔬abcdef"))
	if got, want := c.String(), "猫👩‍🔬\x1b[5Gabc…"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWrappedWordsKeepTheirInk(t *testing.T) {
	got := WrapSpans([]Span{Normal("it is "), Tinted(role.Bad, "a dead end"), Normal(".\n\nit is")}, 12)
	want := [][]Span{
		{Normal("it is "), Tinted(role.Bad, "a dead")},
		{Tinted(role.Bad, "end"), Normal(".")},
		nil,
		{Normal("it is")},
	}
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAParagraphThatIsCutShortSaysSo(t *testing.T) {
	for width, want := range map[int]string{7: "one tw…", 9: "one two…"} {
		c := New(Size{width, 1}, NewTheme(Look{}))
		c.Whole().Paragraph(Normal("one two three"))
		if got := c.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestSpansWrapAsTheirTextDoes(t *testing.T) {
	pieces := []string{"a", "word", " ", "  ", "-", "\n", "\t", "猫", "e\u0301", "\u00a0", "\u3000", unbreakable}
	rapid.Check(t, func(t *rapid.T) {
		texts := rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "texts")
		width := rapid.IntRange(0, 12).Draw(t, "width")
		var spans []Span
		for _, text := range texts {
			spans = append(spans, Normal(text))
		}
		var got []string
		for _, line := range WrapSpans(spans, width) {
			joined := ""
			for _, span := range line {
				joined += span.Text
			}
			got = append(got, joined)
		}
		if want := Wrap(strings.Join(texts, ""), width); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}
