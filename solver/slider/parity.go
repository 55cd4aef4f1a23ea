package slider

import (
	"fmt"
	"slices"

	"boardwalk/solver/text"
)

// Parity is the argument that decides whether one board can reach another.
//
// Read the tiles row by row, without the gap, and count the pairs that stand in
// the opposite order to the goal's. A sideways move changes no pair. A vertical
// move carries one tile past Cols-1 others. On an odd width that keeps the count
// odd or even. On an even width it flips it, and also moves the gap one row, so
// the count plus the gap's rows from home stays odd or even. The goal has 0, so
// an odd board never reaches it; Johnson and Story (1879) showed that every even
// board does.
type Parity struct {
	Inversions int
	GapRows    int // rows between the gap and its home; counted on even widths only
	EvenWidth  bool
	ownOrder   bool // the goal does not have its tiles in rising order
}

// ParityOf compares two boards of one shape.
func ParityOf(board, goal Board) Parity {
	var homes []int
	for _, tile := range board.Tiles() {
		if tile != Gap {
			homes = append(homes, goal.Find(tile))
		}
	}
	goalTiles := slices.DeleteFunc(goal.Tiles(), func(tile int) bool { return tile == Gap })
	parity := Parity{EvenWidth: board.Cols%2 == 0, ownOrder: !slices.IsSorted(goalTiles)}
	for i, home := range homes {
		for _, later := range homes[i+1:] {
			if later < home {
				parity.Inversions++
			}
		}
	}
	if parity.EvenWidth {
		rows := board.Find(Gap)/board.Cols - goal.Find(Gap)/board.Cols
		parity.GapRows = max(rows, -rows)
	}
	return parity
}

// Solvable reports whether the goal can be reached.
func (p Parity) Solvable() bool { return (p.Inversions+p.GapRows)%2 == 0 }

// OutOfOrder says what is wrong with the pairs that are counted.
func (p Parity) OutOfOrder() string {
	if p.ownOrder {
		return "out of the goal's order"
	}
	return "out of order"
}

// Explain gives the argument for an unsolvable board in a sentence or two.
func (p Parity) Explain() string {
	pairs := text.Count(p.Inversions, "pair") + " of tiles " + p.OutOfOrder()
	if p.EvenWidth {
		sum := fmt.Sprintf("%s, plus the gap's %s from home", pairs, text.Count(p.GapRows, "row"))
		return fmt.Sprintf("Parity: %s, is odd. Every move keeps that sum odd, and the goal's is 0.", sum)
	}
	return fmt.Sprintf("Parity: it has %s, an odd number. Every move keeps that number odd, and the goal has 0.", pairs)
}
