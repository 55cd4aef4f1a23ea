package slider

import (
	"boardwalk/solver/internal/graph"
	"boardwalk/solver/tree"
)

// A tree.Move holds two pairs of numbers, in each of which the second is below 4:
//
//	Slot   = 4 × (the moves that the parent tried before) + the Move
//	Detail = 4 × of + part

// treeMove is a move with its share of a disc: which it is, in the order UDLR, of the moves that do not undo the last.
// The move that does undo it, which some rules for skipping keep, has all of its parent's share.
type treeMove struct {
	move     Move
	part, of int
}

func unpackMove(m tree.Move) treeMove {
	return treeMove{Move(m.Slot % 4), int(m.Detail % 4), int(m.Detail / 4)}
}

// discShares holds the Detail of a tree's move: by the gap's cell, the move that led there, and the move made.
type discShares [][noMove + 1][4]uint8

func newDiscShares(shape Shape) discShares {
	shares := make(discShares, shape.Cells())
	for gap, byArrival := range (Order{}).onwardMoves(shape) {
		for arrival, onward := range byArrival {
			const whole = 4*1 + 0
			shares[gap][arrival] = [4]uint8{whole, whole, whole, whole}
			for part, move := range onward {
				shares[gap][arrival][move.move] = uint8(4*len(onward) + part)
			}
		}
	}
	return shares
}

// movePacker makes its table when it is first called, since most searches record no tree.
func movePacker(shape Shape, s states) func(graph.Branch) tree.Move {
	var shares discShares
	return func(b graph.Branch) tree.Move {
		if shares == nil {
			shares = newDiscShares(shape)
		}
		arrival := Move(b.Arrival)
		if b.IsRoot {
			arrival = noMove
		}
		return tree.Move{Slot: uint8(4*b.Try) + uint8(b.Edge.Move), Detail: shares[s.gap(b.From)][arrival][b.Edge.Move]}
	}
}
