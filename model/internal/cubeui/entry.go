// Package cubeui has the flags, the screens and the commands of the cube.
package cubeui

import (
	"fmt"

	"boardwalk/model/internal/place"
	"boardwalk/model/internal/puzzle"
	"boardwalk/model/internal/screen"
)

// Entry is the puzzle in the list of puzzles.
var Entry = puzzle.New(Usual, statement, newParser, screens, newTasks)

var screens = screen.NewTable(newInput, newSolve, screen.Others[*input]{
	place.Trace: newTrace,
	place.Tree:  newTree,
	place.Play:  newPlay,
})

// statement names the numbers unless they would push the rest of the sentence off the screen.
func statement(p Part) string {
	const longestList = 20
	numbers := p.Numbers.String()
	if len(numbers) > longestList {
		numbers = "the eight numbers"
	}
	return fmt.Sprintf("Put %s on the corners, with equal sums on opposite faces.", numbers)
}
