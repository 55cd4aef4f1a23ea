// Package classes sorts a stream of solutions into classes of rotations and mirrors, and stores them.
package classes

import (
	"slices"

	"boardwalk/solver/queens/internal/chess"
)

// Map is the handout's map from a solution to its label. It must meet all
// the solutions in lexicographic order: then a board that is not in the map is
// the least of a new class, and its images are stored for when they turn up.
type Map struct {
	expected map[pattern]membership
	Count    int64 // the classes so far
	Peak     int   // the most entries at one time
}

type pattern [chess.MaxSize]uint8

type membership struct {
	class uint32
	label chess.Symmetry
}

// bytesPerPattern is a slot of the map, with the room that a map keeps free.
const bytesPerPattern = 80

func patternOf(board chess.Board) (p pattern) {
	for row, col := range board {
		p[row] = uint8(col)
	}
	return p
}

// NewMap returns a map that has met no solution.
func NewMap() *Map { return &Map{expected: map[pattern]membership{}} }

// Label takes the next solution, and gives it its class and its label.
func (c *Map) Label(board chess.Board) chess.Solution {
	key := patternOf(board)
	if _, known := c.expected[key]; !known {
		c.Count++
		for label, image := range board.Images {
			if _, repeat := c.expected[patternOf(image)]; !repeat {
				c.expected[patternOf(image)] = membership{uint32(c.Count), label}
			}
		}
		c.Peak = max(c.Peak, len(c.expected))
	}
	member := c.expected[key]
	delete(c.expected, key) // no solution comes twice
	return chess.Solution{Board: board, Class: int64(member.class), Label: member.label}
}

// Bytes is the most memory that the map has needed.
func (c *Map) Bytes() int64 { return int64(c.Peak) * bytesPerPattern }

// StandsForClass reports whether the solution is the least member of its class
// among those that keep the fixed queens.
func StandsForClass(solution chess.Solution, fixed []chess.Square) bool {
	if solution.Label == chess.Identity || len(fixed) == 0 {
		return solution.Label == chess.Identity
	}
	for _, image := range solution.Board.Images {
		moved := func(queen chess.Square) bool { return image[queen.Row] != queen.Col }
		if slices.Compare(image, solution.Board) < 0 && !slices.ContainsFunc(fixed, moved) {
			return false
		}
	}
	return true
}
