package slider

import (
	"boardwalk/solver/tree"
)

// A tree.Move holds two pairs of numbers, in each of which the second is below 4:
//
//	Slot   = 4 × (the moves that the parent tried before) + the Move
//	Detail = 4 × of + part

// treeMove is a move with its share of a disc: which it is, in the order UDLR, of the moves that do not undo the last.
type treeMove struct {
	move     Move
	part, of int
}

func unpackMove(m tree.Move) treeMove {
	return treeMove{Move(m.Slot % 4), int(m.Detail % 4), int(m.Detail / 4)}
}

func slotOf(try int, move Move) int { return 4*try + int(move) }

// discShares holds the Detail of a tree's move: by the gap's cell, the move that led there, and the move made.
type discShares [][noMove + 1][4]uint8

func newDiscShares(shape Shape) discShares {
	shares := make(discShares, shape.Cells())
	for gap, byArrival := range (Order{}).onwardMoves(shape) {
		for arrival, onward := range byArrival {
			for part, move := range onward {
				shares[gap][arrival][move.move] = uint8(4*len(onward) + part)
			}
		}
	}
	return shares
}

func (d discShares) move(gap int, arrival Move, try int, move Move) tree.Move {
	return tree.Move{Slot: uint8(slotOf(try, move)), Detail: d[gap][arrival][move]}
}
