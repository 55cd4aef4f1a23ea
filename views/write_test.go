package views

import (
	"slices"
	"testing"
)

func TestWrappingKeepsANumberWithItsSign(t *testing.T) {
	if got := wrap("sums to -12", 9); !slices.Equal(got, []string{"sums to", "-12"}) {
		t.Errorf("got %q", got)
	}
}

func TestTextStaysTextAndInItsColumns(t *testing.T) {
	c := newCanvas(Size{8, 1}, NewTheme(Look{}))
	c.whole().write(0, 0, normal("\x1b猫👩‍🔬abcdef"))
	if got, want := c.String(), "猫👩‍🔬\x1b[5Gabc…"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
