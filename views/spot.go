package views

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

// SpotAt returns what the page has at a cell.
func (p Page) SpotAt(x, y int) Spot {
	var spot Spot
	for _, z := range p.draw().zones {
		if a := z.area; x >= a.x && x < a.x+a.W && y >= a.y && y < a.y+a.H {
			spot = z.spot
		}
	}
	return spot
}

// ListRows is how many items the player's list shows, or 0 if no list shows.
func (p Page) ListRows() int { return p.draw().page }
