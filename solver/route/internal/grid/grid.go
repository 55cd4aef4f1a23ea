// Package grid is a maze or a map of squares.
package grid

// None stands for a start that has not been marked.
const None = -1

// Wall is in the place of the cost of a square that cannot be entered.
const Wall = 255

// Grid has its squares numbered row by row, from 0. It never changes once it is made.
type Grid struct {
	Rows, Cols int
	Costs      []uint8 // by square: what it costs to enter, from 0 to 9, or Wall
	Diagonal   bool    // there are eight moves and not four
	Start      int32
	Goals      []int32
}

// A straight move and a diagonal one, in units. Their ratio is so near to √2 that any
// two ways on a grid of the largest size compare, and tie, as they do in exact arithmetic.
const (
	StraightCost = 15_994_428
	DiagonalCost = 22_619_537
)
