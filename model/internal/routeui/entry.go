// Package routeui has the flags, the screens and the commands of Route.
package routeui

import (
	"fmt"

	"boardwalk/model/internal/place"
	"boardwalk/model/internal/puzzle"
	"boardwalk/model/internal/screen"
	"boardwalk/solver/text"
)

// Entry is the puzzle in the list of puzzles.
var Entry = puzzle.New(usual, statement, newParser, screens, newTasks)

var screens = screen.NewTable(newInput, newSolve, screen.Others[*input]{
	place.Trace:   newTrace,
	place.Tree:    newTree,
	place.Play:    newPlay,
	place.Compare: newCompare,
})

func statement(p part) string {
	m := p.withMap().Map
	goals := m.Goals()
	goal := "any of " + text.Count(len(goals), "goal")
	if len(goals) == 1 {
		goal = text.Safe(m.Name(goals[0]))
	}
	start := text.Safe(m.Name(m.Start()))
	kind := "graph"
	if m.IsGrid() {
		kind = "grid"
	}
	return fmt.Sprintf("Find the cheapest way through the %s, from %s to %s.", kind, start, goal)
}
