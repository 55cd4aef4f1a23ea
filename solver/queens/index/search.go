package index

import (
	"math/bits"

	"boardwalk/solver/queens"
)

// walker is backtracking on bit masks, over the rows that some placed queens leave free.
type walker struct {
	rows  [Largest]freeRow
	last  int
	visit func(packed)
}

type freeRow struct {
	number, gap uint // gap is the distance to the next
	allowed     uint32
}

// complete visits, in order, the solutions that keep some queens and avoid the barred squares.
func complete(size int, placed []queens.Square, barred [Largest]uint32, visit func(packed)) {
	w := walker{visit: visit, last: -1}
	free := uint32(1)<<size - 1
	var board packed
	var taken uint32
	for _, queen := range placed {
		board |= place(queen.Row, queen.Col)
		free &^= 1 << queen.Col
		taken |= 1 << queen.Row
	}
	for row := range size {
		if taken&(1<<row) == 0 {
			w.last++
			w.rows[w.last] = freeRow{
				number:  uint(row),
				gap:     uint(bits.TrailingZeros32(^taken>>(row+1)) + 1),
				allowed: ^(barred[row] | queens.Diagonals(placed, row)),
			}
		}
	}
	w.walk(0, free, free&w.rows[0].allowed, 0, 0, board)
}

func (w *walker) walk(depth int, free, open, left, right uint32, board packed) {
	row := &w.rows[depth%Largest]
	if depth == w.last {
		if open != 0 {
			w.visit(board | place(int(row.number), bits.TrailingZeros32(open)))
		}
		return
	}
	gap := row.gap & 31
	allowed := w.rows[(depth+1)%Largest].allowed
	for ; open != 0; open &= open - 1 {
		square := open & -open
		free := free ^ square
		left, right := (left|square)<<gap, (right|square)>>gap
		if next := free & allowed &^ (left | right); next != 0 {
			w.walk(depth+1, free, next, left, right, board|place(int(row.number), bits.TrailingZeros32(square)))
		}
	}
}

// barredFromLeast lists squares that would give an image a lower start. Each
// image starts with the distance of an edge's queen from a corner, so none may
// be nearer than the first row's.
func barredFromLeast(size, first int) (barred [Largest]uint32) {
	last := size - 1
	for row := last - first + 1; row <= last; row++ {
		barred[row] = 1 | 1<<last
	}
	nearLeft := uint32(1)<<first - 1
	nearRight := ^(uint32(1)<<(last-first+1) - 1)
	barred[last] |= nearLeft | nearRight
	return barred
}
