// Package sliderui has the flags, the screens and the commands of the sliding puzzle.
package sliderui

import (
	"fmt"

	"boardwalk/model/internal/place"
	"boardwalk/model/internal/puzzle"
	"boardwalk/model/internal/screen"
	"boardwalk/solver/slider"
)

// Entry is the puzzle in the list of puzzles.
var Entry = puzzle.New(Usual, statement, newParser, screens, newTasks)

var screens = screen.NewTable(newInput, newSolve, screen.Others[*input]{
	place.Trace:   newTrace,
	place.Tree:    newTree,
	place.Play:    newPlay,
	place.Compare: newCompare,
})

// statement names the boards where they are short enough to read in a sentence.
func statement(p Part) string {
	start, goal := p.Problem.Start, p.Problem.Goal
	if start.Cells() > slider.Classic.Cells() {
		return fmt.Sprintf("Slide the %d tiles into the goal's order, in the fewest moves.", start.Cells()-1)
	}
	return fmt.Sprintf("Slide the tiles from %s to %s, in the fewest moves.", start.Spaced(), goal.Spaced())
}
