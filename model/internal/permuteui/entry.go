// Package permuteui has the flags, the screens and the commands of the permutations of a text.
package permuteui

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
	place.Trace: newTrace,
	place.Tree:  newTree,
})

func statement(p Part) string {
	return fmt.Sprintf("List every order of %s, each only once.", text.Quote(p.Items.String()))
}
