package views

import "boardwalk/views/internal/canvas"

// SpotKind is a kind of thing that can be clicked.
type SpotKind uint8

// The kinds. The zero value is nothing.
const (
	SpotPuzzle = SpotKind(canvas.SpotPuzzle)
	SpotMode   = SpotKind(canvas.SpotMode)
	SpotItem   = SpotKind(canvas.SpotItem)   // of the player's list
	SpotRow    = SpotKind(canvas.SpotRow)    // of a table of searches
	SpotChoice = SpotKind(canvas.SpotChoice) // of a menu or a question
	SpotCell   = SpotKind(canvas.SpotCell)   // a square, a tile or a corner, counted row by row
	SpotNode   = SpotKind(canvas.SpotNode)   // of a search tree
)

// Spot is one thing on the screen.
type Spot struct {
	Kind  SpotKind
	Index int64
}

// SpotAt returns what the page has at a cell.
func (p Page) SpotAt(x, y int) Spot {
	spot := p.draw().SpotAt(x, y)
	return Spot{SpotKind(spot.Kind), spot.Index}
}
