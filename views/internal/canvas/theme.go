package canvas

import (
	"io"
	"strings"

	"github.com/charmbracelet/bubbles/textinput"
	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"

	"boardwalk/views/internal/role"
)

// Background is what the terminal is believed to have behind its text.
type Background uint8

// The backgrounds. Either is for a terminal that has not said.
const (
	Either Background = iota
	Dark
	Light
)

// Look is how the user and the terminal want things drawn.
type Look struct {
	Background Background
	Profile    termenv.Profile // termenv.Ascii means no colour
	ASCII      bool
}

// Theme is a Look with its escape sequences worked out once.
type Theme struct {
	look          Look
	mono          bool
	renderer      *lipgloss.Renderer
	colors        [role.Count]color
	fg, bg        [colorCount]string
	bold, reverse string
}

// NewTheme prepares a look for drawing.
func NewTheme(look Look) *Theme {
	t := &Theme{look: look, mono: look.Profile == termenv.Ascii, renderer: lipgloss.NewRenderer(io.Discard)}
	// Without colours the ANSI profile stays, since bold and reverse then carry the meaning.
	t.renderer.SetColorProfile(min(look.Profile, termenv.ANSI))
	t.renderer.SetHasDarkBackground(look.Background != Light)
	t.colors = colorOf
	if look.Background == Light && !t.mono {
		for square, pale := range daylight {
			t.colors[square] = pale
		}
	}
	for c := range colorCount {
		t.fg[c] = opening(t.renderer.NewStyle().Foreground(t.shade(c)))
		t.bg[c] = opening(t.renderer.NewStyle().Background(t.shade(c)))
	}
	t.bold = opening(t.style(role.None).Bold(true))
	t.reverse = opening(t.style(role.None).Reverse(true))
	return t
}

// ASCII reports whether only ASCII may be drawn.
func (t *Theme) ASCII() bool { return t.look.ASCII }

// opening is the sequence that turns a style on. Rendering each style once and
// reusing it is some fifty times quicker than rendering every cell.
func opening(style lipgloss.Style) string {
	sequence, _, _ := strings.Cut(style.Render("@"), "@")
	return sequence
}

func (t *Theme) shade(c color) lipgloss.Color {
	return palette[c].on(t.look.Background).at(t.look.Profile)
}

func (t *Theme) style(r role.Role) lipgloss.Style {
	return t.renderer.NewStyle().Foreground(t.shade(t.colors[r]))
}

// Ink is how a cell is drawn. Marked cells stand out even without colours.
type Ink struct {
	Fg, Bg       role.Role
	Bold, Marked bool
	reverse      bool // for a text field's cursor, and the lower edge of a band
}

// Input returns a text field in the theme's colours.
func (t *Theme) Input() textinput.Model {
	input := textinput.New()
	input.Prompt = "> "
	return styledInput(input, t.style)
}
