package views

import (
	"github.com/charmbracelet/bubbles/textinput"
	"github.com/muesli/termenv"

	"boardwalk/views/internal/canvas"
)

// Background is what the terminal is believed to have behind its text.
type Background uint8

// The backgrounds. Either is for a terminal that has not said.
const (
	Either = Background(canvas.Either)
	Dark   = Background(canvas.Dark)
	Light  = Background(canvas.Light)
)

// Look is how the user and the terminal want things drawn.
type Look struct {
	Background Background
	Profile    termenv.Profile // termenv.Ascii means no colour
	ASCII      bool
}

// Theme is a Look with its escape sequences worked out once.
type Theme struct{ theme canvas.Theme }

// NewTheme prepares a look for drawing.
func NewTheme(look Look) *Theme {
	background := canvas.Background(look.Background)
	return &Theme{*canvas.NewTheme(canvas.Look{Background: background, Profile: look.Profile, ASCII: look.ASCII})}
}

// Input returns a text field in the theme's colours.
func (t *Theme) Input() textinput.Model { return t.theme.Input() }
