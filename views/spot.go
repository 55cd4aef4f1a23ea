package views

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
)

// Spot is one thing on the screen.
type Spot struct {
	Kind  SpotKind
	Index int64
}

type zone struct {
	area area
	spot Spot
}

func (a area) mark(kind SpotKind, index int64) {
	a.canvas.zones = append(a.canvas.zones, zone{a, Spot{kind, index}})
}

// spotAt returns what was last drawn at a cell.
func (c *canvas) spotAt(x, y int) Spot {
	for _, z := range slices.Backward(c.zones) {
		if a := z.area; x >= a.x && x < a.x+a.W && y >= a.y && y < a.y+a.H {
			return z.spot
		}
	}
	return Spot{}
}

// hasSpot reports whether anything of a kind has been drawn.
func (c *canvas) hasSpot(kind SpotKind) bool {
	return slices.ContainsFunc(c.zones, func(z zone) bool { return z.spot.Kind == kind })
}

// clearSpots puts all that has been drawn out of reach, as it is behind a dialog.
func (c *canvas) clearSpots() {
	c.zones = nil
	c.page = 0
}

// SpotAt returns what the page has at a cell.
func (p Page) SpotAt(x, y int) Spot { return p.draw().spotAt(x, y) }

// ListRows is how many items the player's list shows, or 0 if no list shows.
func (p Page) ListRows() int { return p.draw().page }
