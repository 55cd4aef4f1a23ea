// Package sliderui has the screens of the sliding puzzle.
package sliderui

import (
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/screen"
)

// Screens is the table of the screens.
var Screens = screen.NewTable(newInput, newSolve, screen.Others[*input]{
	place.Trace:   newTrace,
	place.Tree:    newTree,
	place.Play:    newPlay,
	place.Compare: newCompare,
})
