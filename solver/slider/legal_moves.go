package slider

import (
	"slices"
	"strings"
)

// legalMove is a move that stays on the board, with the cell that it takes the gap to.
type legalMove struct {
	move Move
	to   int
}

// slide moves the gap from its cell to a neighbouring one, in place.
func slide(tiles []byte, gap, to int) {
	tiles[gap] = tiles[to]
	tiles[to] = Gap
}

// legalMoves lists the legal moves from each cell, in order.
func (o Order) legalMoves(shape Shape) [][]legalMove {
	table := make([][]legalMove, shape.Cells())
	for cell := range table {
		for _, letter := range o.String() {
			move := Move(strings.IndexRune(moveLetters, letter))
			if to, ok := shape.neighbour(cell, move); ok {
				table[cell] = append(table[cell], legalMove{move, to})
			}
		}
	}
	return table
}

// noMove is the move that led to the start.
const noMove = Right + 1

// onwardMoves lists, by cell and by the move that led there, the legal moves that do not undo it.
type onwardMoves [][noMove + 1][]legalMove

func (o Order) onwardMoves(shape Shape) onwardMoves {
	table := make(onwardMoves, shape.Cells())
	for cell, moves := range o.legalMoves(shape) {
		for last := range noMove + 1 {
			undoes := func(m legalMove) bool { return m.move == last.Opposite() }
			table[cell][last] = slices.DeleteFunc(slices.Clone(moves), undoes)
		}
	}
	return table
}
