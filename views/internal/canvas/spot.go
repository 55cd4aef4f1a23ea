package canvas

import "slices"

// SpotKind is a kind of thing that can be clicked.
type SpotKind uint8

// The kinds. The zero value is nothing.
const (
	SpotPuzzle SpotKind = iota + 1
	SpotMode
	SpotItem   // of the player's list
	SpotRow    // of a table of searches
	SpotChoice // of a menu or a question
	SpotCell   // a square, a tile or a corner, counted row by row
	SpotNode   // of a search tree
)

// Spot is one thing on the screen.
type Spot struct {
	Kind  SpotKind
	Index int64
}

type zone struct {
	area Area
	spot Spot
}

// AddSpot makes the area clickable.
func (a Area) AddSpot(kind SpotKind, index int64) {
	a.Canvas.zones = append(a.Canvas.zones, zone{a, Spot{kind, index}})
}

// SpotAt returns what was last drawn at a cell.
func (c *Canvas) SpotAt(x, y int) Spot {
	for _, z := range slices.Backward(c.zones) {
		if a := z.area; x >= a.X && x < a.X+a.W && y >= a.Y && y < a.Y+a.H {
			return z.spot
		}
	}
	return Spot{}
}

// ClearSpots puts all that has been drawn out of reach, as it is behind a dialog.
func (c *Canvas) ClearSpots() {
	c.zones = nil
	c.ListRows = 0
}

// NamedArea is where a pane stands.
type NamedArea struct {
	Name string
	Area Area
}

// MarkPane notes that the area is a pane's.
func (a Area) MarkPane(name string) { a.Canvas.Panes = append(a.Canvas.Panes, NamedArea{name, a}) }
