// Package permuteui has the screens of the permutations of a text.
package permuteui

import (
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/screen"
)

// Screens is the table of the screens.
var Screens = screen.NewTable(newInput, newSolve, screen.Others[*input]{
	place.Trace: newTrace,
	place.Tree:  newTree,
})
