// Package routeui has the flags, the screens and the commands of Route.
package routeui

import (
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/puzzle"
	"boardwalk/model/internal/screen"
)

// Entry is the puzzle in the list of puzzles.
var Entry = puzzle.New(usual, newParser, screens, newTasks)

var screens = screen.NewTable(newInput, newSolve, screen.Others[*input]{
	place.Trace:   newTrace,
	place.Tree:    newTree,
	place.Play:    newPlay,
	place.Compare: newCompare,
})
