// Package queensui has the flags, the screens and the commands of N-Queens.
package queensui

import (
	"fmt"

	"boardwalk/model/internal/place"
	"boardwalk/model/internal/puzzle"
	"boardwalk/model/internal/screen"
	"boardwalk/solver/text"
)

// Entry is the puzzle in the list of puzzles.
var Entry = puzzle.New(Usual, statement, newParser, screens, newTasks)

var screens = screen.NewTable(newInput, newSolve, screen.Others[*input]{
	place.Trace:   newTrace,
	place.Tree:    newTree,
	place.Play:    newPlay,
	place.Compare: newCompare,
})

func statement(p Part) string {
	size, fixed := p.Problem.Size, len(p.Problem.Fixed)
	switch {
	case size == 1:
		return "Place 1 queen on a board of one square."
	case fixed > 0:
		return fmt.Sprintf("Place %s queens, %d of them fixed, so that none attacks another.", text.Number(size), fixed)
	}
	return fmt.Sprintf("Place %s queens so that none attacks another.", text.Number(size))
}
