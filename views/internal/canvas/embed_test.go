package canvas

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"boardwalk/views/internal/role"
)

func TestAComponentBecomesOrdinaryCells(t *testing.T) {
	rendered := RoleStyle(role.Accent).Bold(true).Render("→猫") + " " + RoleStyle(role.Muted).Render("next step")
	spans := []Span{BoldTinted(role.Accent, "→猫"), Normal(" "), Dim("next step")}
	for _, look := range []Look{{}, {Background: Light, Profile: termenv.ANSI}, {Profile: termenv.Ascii, ASCII: true}} {
		for _, highContrast := range []bool{false, true} {
			frame := func(draw func(Area)) string {
				c := New(Size{10, 1}, NewTheme(look))
				c.HighContrast = highContrast
				draw(c.Whole())
				c.Whole().Put(5, 0, "#", Ink{})
				return c.String()
			}
			got := frame(func(a Area) { a.Embed(0, 0, rendered) })
			want := frame(func(a Area) { a.Write(0, 0, spans...) })
			if got != want {
				t.Errorf("%+v: got %q, want %q", look, got, want)
			}
		}
	}
}

func TestATextFieldShowsItsCursor(t *testing.T) {
	theme := NewTheme(Look{})
	input := theme.Input()
	input.SetValue("abc")
	input.SetCursor(1)
	input.Focus()
	c := New(Size{10, 1}, theme)
	c.Whole().DrawInput(input)
	if got := c.String(); !strings.Contains(got, theme.reverse+"b") || ansi.Strip(got) != "> abc" {
		t.Errorf("got %q", got)
	}
}
