// Package chess is the board: its squares, their attacks, its symmetries and the problem of filling it.
//
// Package queens has aliases of most of these types, so their exported methods and fields are promised for good.
// What only the other internal packages need is therefore a function.
package chess

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
)

// MaxSize is the largest board that the complete searches take.
const MaxSize = 32

// Empty marks a row that has no queen.
const Empty = -1

// Square is a place on the board. Both numbers count from 0, and row 0 is on top.
type Square struct{ Row, Col int }

// Nowhere stands for no square.
var Nowhere = Square{Empty, Empty}

func (s Square) String() string { return fmt.Sprintf("row %d, column %d", s.Row, s.Col) }

// OnBoard reports whether the square lies on a board of some size.
func OnBoard(s Square, size int) bool { return min(s.Row, s.Col) >= 0 && max(s.Row, s.Col) < size }

// Line names the line that two different squares share, or is "" if there is none.
func (s Square) Line(other Square) string {
	rows, cols := s.Row-other.Row, s.Col-other.Col
	switch {
	case s == other:
		return ""
	case rows == 0:
		return "row"
	case cols == 0:
		return "column"
	case rows == cols || rows == -cols:
		return "diagonal"
	}
	return ""
}

// attacks reports whether a queen on s attacks another square.
func (s Square) attacks(other Square) bool { return s.Line(other) != "" }

// Attacker returns the first of the queens that attacks s.
func (s Square) Attacker(queens []Square) (Square, bool) {
	if i := slices.IndexFunc(queens, s.attacks); i >= 0 {
		return queens[i], true
	}
	return Nowhere, false
}

// Clash returns the first two of the queens that attack each other.
func Clash(queens []Square) (first, second Square, found bool) {
	for i, queen := range queens {
		if attacker, found := queen.Attacker(queens[:i]); found {
			return attacker, queen, true
		}
	}
	return Nowhere, Nowhere, false
}

// CheckPeace returns an error that names a queen off the board, or two that attack each other.
func CheckPeace(queens []Square, size int) error {
	for _, queen := range queens {
		if !OnBoard(queen, size) {
			return fmt.Errorf("the queen on %s is off the board", queen)
		}
	}
	if first, second, found := Clash(queens); found {
		return fmt.Errorf("the queens on %s and %s attack each other along a %s", first, second, first.Line(second))
	}
	for i, queen := range queens {
		if slices.Contains(queens[:i], queen) {
			return fmt.Errorf("two queens stand on %s", queen)
		}
	}
	return nil
}

// Diagonals has a bit for each column in which some queens attack a row along a diagonal.
func Diagonals(queens []Square, row int) (attacked uint32) {
	for _, queen := range queens {
		away := max(row-queen.Row, queen.Row-row)
		attacked |= 1<<queen.Col<<away | 1<<queen.Col>>away
	}
	return attacked
}

// Board holds the column of each row's queen, or Empty.
type Board []int

// NewBoard returns a board with the given queens, which must be in different rows.
func NewBoard(size int, queens ...Square) Board {
	board := slices.Repeat(Board{Empty}, size)
	for _, queen := range queens {
		board[queen.Row] = queen.Col
	}
	return board
}

// Queens lists the squares that hold a queen, top to bottom.
func (b Board) Queens() []Square {
	squares := make([]Square, 0, len(b))
	for row, col := range b {
		if col != Empty {
			squares = append(squares, Square{row, col})
		}
	}
	return squares
}

// FreeRows lists the rows that hold no queen, top to bottom.
func (b Board) FreeRows() (rows []int) {
	for row, col := range b {
		if col == Empty {
			rows = append(rows, row)
		}
	}
	return rows
}

// Solved reports whether every row has a queen and none is attacked. It takes linear time.
func Solved(b Board) bool {
	size := len(b)
	taken := make([]bool, 5*size) // the columns, then the rising diagonals, then the falling ones
	for row, col := range b {
		if col < 0 || col >= size {
			return false
		}
		for _, line := range [...]int{col, size + row + col, 4*size + col - row} {
			if taken[line] {
				return false
			}
			taken[line] = true
		}
	}
	return true
}

// LargestWithoutCommas is the last size whose columns are single digits.
const LargestWithoutCommas = 10

// Key writes the columns as the handout does. Above size 10 they are separated
// by commas, because 1,11 and 11,1 would otherwise read the same.
func (b Board) Key() string {
	key := make([]byte, 0, 3*len(b))
	for row, col := range b {
		if row > 0 && len(b) > LargestWithoutCommas {
			key = append(key, ',')
		}
		key = strconv.AppendInt(key, int64(col), 10)
	}
	return string(key)
}

// MarkOf is a choice's mark: its square, counted row by row.
func MarkOf(s Square, size int) int { return s.Row*size + s.Col }

// RowByRow sorts squares in reading order.
func RowByRow(a, b Square) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }
