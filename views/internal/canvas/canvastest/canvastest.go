// Package canvastest draws pictures for their tests.
package canvastest

import (
	"github.com/muesli/termenv"

	"boardwalk/views/internal/canvas"
)

// Looks lists the ways in which a picture may be drawn. The first three have colours.
var Looks = []canvas.Look{
	{Background: canvas.Dark}, {Background: canvas.Light}, {ASCII: true},
	{Profile: termenv.Ascii}, {Profile: termenv.Ascii, ASCII: true},
}

// Frame returns what a function draws on a blank canvas.
func Frame(look canvas.Look, size canvas.Size, draw func(canvas.Area)) string {
	c := canvas.New(size, canvas.NewTheme(look))
	draw(c.Whole())
	return c.String()
}

// Dark is Frame on a dark background, in true colour.
func Dark(size canvas.Size, draw func(canvas.Area)) string {
	return Frame(canvas.Look{Background: canvas.Dark}, size, draw)
}
