package slider

import "fmt"

// Heuristic is a way to guess the moves that are left. None ever guesses too many.
type Heuristic uint8

// The heuristics. The zero value leaves the choice to the algorithm.
const (
	Misplaced Heuristic = iota + 1
	Manhattan
	LinearConflict
	Pattern
)

// Heuristics is the table of them, the weakest first.
var Heuristics = []Heuristic{Misplaced, Manhattan, LinearConflict, Pattern}

var heuristics = [...]struct {
	name, about string
	toward      func(goal Board) estimator
}{
	{"", "", func(Board) estimator { return blind{} }},
	Misplaced:      {"misplaced", "the tiles that are not at home", misplaced},
	Manhattan:      {"manhattan", "each tile's rows and columns from home", manhattan},
	LinearConflict: {"linear-conflict", "Manhattan, and 2 for a tile that must make way", linearConflict},
	Pattern:        {"pattern", "exact costs for groups of tiles; 4x4 only", patternEstimator},
}

func (h Heuristic) String() string { return heuristics[h].name }

// About says in a few words what the heuristic counts.
func (h Heuristic) About() string { return heuristics[h].about }

// Suits returns an error if the heuristic does not work on a shape.
func (h Heuristic) Suits(shape Shape) error {
	if h == Pattern && shape != fifteen {
		return fmt.Errorf("the pattern heuristic is for 4x4 boards, and this one is %s; use linear-conflict", shape)
	}
	return nil
}

// estimate is the heuristic's guess for one board.
func (h Heuristic) estimate(board, goal Board) int { return h.toward(goal).of([]byte(board.tiles)) }

func (h Heuristic) toward(goal Board) estimator { return heuristics[h].toward(goal) }

// estimator is a heuristic made ready for one goal.
type estimator interface {
	of(tiles []byte) int
	// after is of, made quick by knowing that the estimate was h before one
	// tile slid between the two cells.
	after(tiles []byte, h, from, to int) int
}

// blind is the estimate of a search that has none.
type blind struct{}

func (blind) of([]byte) int                   { return 0 }
func (blind) after([]byte, int, int, int) int { return 0 }

// tileCosts is a heuristic that adds up a cost for each tile, by tile and cell.
type tileCosts struct{ cost [][256]uint8 }

func costsBy(goal Board, cost func(cell, home int) int) *tileCosts {
	t := &tileCosts{make([][256]uint8, goal.Cells())}
	for home, tile := range goal.Tiles() {
		for cell := 0; tile != Gap && cell < goal.Cells(); cell++ {
			t.cost[tile][cell] = uint8(cost(cell, home))
		}
	}
	return t
}

func misplaced(goal Board) estimator {
	return costsBy(goal, func(cell, home int) int { return min(1, goal.distance(cell, home)) })
}

func manhattan(goal Board) estimator { return costsBy(goal, goal.distance) }

func (t *tileCosts) of(tiles []byte) (h int) {
	for cell, tile := range tiles {
		h += int(t.cost[tile][cell])
	}
	return h
}

func (t *tileCosts) after(tiles []byte, h, from, to int) int {
	cost := &t.cost[tiles[to]]
	return h + int(cost[uint8(to)]) - int(cost[uint8(from)])
}
