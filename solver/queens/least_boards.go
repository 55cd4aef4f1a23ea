package queens

import "bytes"

// leastBoards numbers the classes by their least members, so it keeps one
// entry where the handout's map keeps up to seven. Like that map, it must meet
// all the solutions in lexicographic order.
type leastBoards map[pattern]uint32

func (l leastBoards) label(board Board) Solution {
	least, label := leastImage(board)
	if label == Identity {
		class := uint32(len(l) + 1)
		l[least] = class
		return Solution{board, int64(class), label}
	}
	return Solution{board, int64(l[least]), label}
}

func (l leastBoards) bytes() int64 { return int64(len(l)) * bytesPerPattern }

// leastImage is Board.Least and Board.Label in one pass, for at most MaxSize rows.
func leastImage(board Board) (pattern, Symmetry) {
	var undone [Symmetries]pattern // the board once each symmetry is undone
	last := uint8(len(board) - 1)
	for r, c := range board {
		// The remainders change nothing, but spare each store a range check.
		row, col := uint8(r)%MaxSize, uint8(c)%MaxSize
		flippedRow, flippedCol := (last-row)%MaxSize, (last-col)%MaxSize
		undone[0][row] = col
		undone[1][col] = flippedRow
		undone[2][flippedRow] = flippedCol
		undone[3][flippedCol] = row
		undone[4][flippedRow] = col
		undone[5][flippedCol] = flippedRow
		undone[6][row] = flippedCol
		undone[7][col] = row
	}
	// The first column nearly always decides, so few whole boards are compared.
	lowest := last
	for s := range undone {
		lowest = min(lowest, undone[s][0])
	}
	label := Identity
	for undone[label][0] != lowest {
		label++
	}
	for s := label + 1; s < Symmetries; s++ {
		if undone[s][0] == lowest && bytes.Compare(undone[s][:], undone[label][:]) < 0 {
			label = s
		}
	}
	return undone[label], label
}
