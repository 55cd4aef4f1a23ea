package canvas

import (
	"slices"
	"testing"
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
	got := WrapSpans([]Span{Normal("it is "), Tinted(Bad, "a dead end"), Normal(".\n\nit is")}, 12)
	want := [][]Span{
		{Normal("it is "), Tinted(Bad, "a dead")},
		{Tinted(Bad, "end"), Normal(".")},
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
