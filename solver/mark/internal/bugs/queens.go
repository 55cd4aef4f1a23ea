package bugs

import (
	"iter"
	"slices"

	"boardwalk/solver/queens"
)

// backtracker is the right program, but for what its fields leave out.
type backtracker struct {
	cause                    string
	rising, falling, columns bool // it does not check these
	onlyRowAbove             bool // it checks diagonals against the row above only
	skipsRowAbove            bool // its check stops one row short
	skipsTopRow              bool // its check starts one row late
	rowsShort                int
	colsShort                int
	topRowShort              int // the loop over the first row's columns stops short by this many
}

var backtrackers = []backtracker{
	{cause: "the rising diagonal (/) is not checked", rising: true},
	{cause: `the falling diagonal (\) is not checked`, falling: true},
	{cause: "neither diagonal is checked", rising: true, falling: true},
	{cause: "the columns are not checked", columns: true},
	{cause: "the diagonals are checked against the neighbouring queen only", onlyRowAbove: true},
	{cause: "the loop that checks the earlier queens stops one short, so it misses the latest", skipsRowAbove: true},
	{cause: "the loop that checks the earlier queens stops one short, so it misses the first", skipsTopRow: true},
	{cause: "the loop over the rows stops one short, so the last queen is never placed", rowsShort: 1},
	{cause: "the loops stop one short, so the last row and column are never used", rowsShort: 1, colsShort: 1},
	{cause: "the loop over the first queen's squares stops one short", topRowShort: 1},
	{cause: "the loop over the columns stops one short, so the last column is never tried", colsShort: 1},
}

func (b backtracker) allows(board []int, col int) bool {
	row := len(board)
	for above, other := range board {
		near := above == row-1
		diagonals := near || !b.onlyRowAbove
		switch {
		case b.skipsRowAbove && near, b.skipsTopRow && above == 0:
		case other == col && !b.columns,
			diagonals && other+above == col+row && !b.rising,
			diagonals && other-above == col-row && !b.falling:
			return false
		}
	}
	return true
}

// mostSteps bounds the work of one variant. One that takes more ends with tooLong, which is the key of no board.
const (
	mostSteps = 3_000_000
	tooLong   = "too long"
)

func (b backtracker) boards(size int) iter.Seq[string] {
	return func(yield func(string) bool) {
		steps := 0
		var fill func(board []int) bool
		fill = func(board []int) bool {
			if len(board) == size-b.rowsShort {
				return yield(Key(board))
			}
			cols := size - b.colsShort
			if len(board) == 0 {
				cols -= b.topRowShort
			}
			for col := range cols {
				steps++
				if steps > mostSteps {
					yield(tooLong)
					return false
				}
				if b.allows(board, col) && !fill(append(board, col)) {
					return false
				}
			}
			return true
		}
		fill(make([]int, 0, size))
	}
}

// Queens names the bug that prints just these boards, or its first of them. It returns "" if there is none.
// A program may fill the board by rows or by columns.
func Queens(size int, boards [][]queens.Square, onlyFirst bool) string {
	var causes []string
	for _, byColumns := range []bool{false, true} {
		printed := Printed{}
		var sample []int
		for _, board := range boards {
			sample = listOf(board, byColumns)
			printed[Key(sample)] = 1
		}
		for _, variant := range backtrackers {
			if len(sample) != size-variant.rowsShort || !variant.allowsAll(sample) {
				continue // which spares a long search on a large board
			}
			answers := variant.boards(size)
			if onlyFirst {
				answers = first(answers)
			}
			if prints(answers, printed) {
				causes = append(causes, variant.cause)
			}
		}
	}
	return Sole(causes)
}

func (b backtracker) allowsAll(board []int) bool {
	for row, col := range board {
		if !b.allows(board[:row], col) {
			return false
		}
	}
	return true
}

func first(answers iter.Seq[string]) iter.Seq[string] {
	return func(yield func(string) bool) {
		for key := range answers {
			yield(key)
			return
		}
	}
}

// listOf gives the column of each row's queen, or the row of each column's. It is nil if they make no such list.
func listOf(board []queens.Square, byColumns bool) []int {
	values := slices.Repeat([]int{queens.Empty}, len(board))
	for _, queen := range board {
		if byColumns {
			queen = queens.Square{Row: queen.Col, Col: queen.Row}
		}
		if queen.Row < 0 || queen.Row >= len(values) {
			return nil
		}
		values[queen.Row] = queen.Col
	}
	return values
}

// QueensTotal names the bug that counts so many solutions in place of the right number, or returns "".
func QueensTotal(size int, total, right int64) string {
	// Any number of bugs give a small total, or one near the right one.
	if total <= max(2*right, int64(size*size)) {
		return ""
	}
	var causes []string
	for _, variant := range backtrackers {
		switch {
		case !variant.counts(size, total):
		case variant.rising != variant.falling: // both give the same total
			causes = append(causes, "one of the two diagonals is not checked")
		default:
			causes = append(causes, variant.cause)
		}
	}
	return Sole(causes)
}

// counts reports whether the variant finds exactly so many boards.
func (b backtracker) counts(size int, total int64) bool {
	var count int64
	for key := range b.boards(size) {
		count++
		if count > total || key == tooLong {
			return false
		}
	}
	return count == total
}

// SharedLine names the one kind of line along which queens attack on all of some wrong boards, or returns "".
func SharedLine(wrong [][]queens.Square) string {
	var lines []string
	for _, board := range wrong {
		if len(board) > queens.MaxSize { // whose pairs are too many to try
			return ""
		}
		if _, _, clash := queens.Clash(board); !clash {
			return ""
		}
		for i, queen := range board {
			for _, other := range board[:i] {
				line := queen.Line(other)
				switch {
				case line == "diagonal" && queen.Row+queen.Col == other.Row+other.Col:
					line = "rising diagonal (/)"
				case line == "diagonal":
					line = `falling diagonal (\)`
				}
				if line != "" && !slices.Contains(lines, line) {
					lines = append(lines, line)
				}
			}
		}
	}
	if len(lines) != 1 || len(wrong) < 2 {
		return ""
	}
	return "every wrong board has two queens on a " + lines[0]
}

// The symmetries that a program may remember while it forgets the others.
var partialSymmetries = []struct {
	cause string
	kept  []queens.Symmetry
}{
	{"mirrors and rotations are both forgotten: every solution is listed", []queens.Symmetry{0}},
	{"mirrors are forgotten: only rotations are taken for the same solution", []queens.Symmetry{0, 1, 2, 3}},
	{rotationsForgotten, []queens.Symmetry{0, 4}},
	{rotationsForgotten, []queens.Symmetry{0, 6}},
	{rotationsForgotten, []queens.Symmetry{0, 5}},
	{rotationsForgotten, []queens.Symmetry{0, 7}},
	{rotationsForgotten, []queens.Symmetry{0, 2, 4, 6}},
	{"mirrors and quarter turns are forgotten: only a half turn is tried", []queens.Symmetry{0, 2}},
}

const rotationsForgotten = "rotations are forgotten: only mirrors are taken for the same solution"

// QueensSymmetry names the symmetries that a list of unique solutions forgot, given how many solutions there are.
func QueensSymmetry(boards []queens.Board, all int64) string {
	var causes []string
	for _, partial := range partialSymmetries {
		images := func(board queens.Board) (keys []string) {
			for symmetry, image := range board.Images {
				if slices.Contains(partial.kept, symmetry) {
					keys = append(keys, Key(image))
				}
			}
			return keys
		}
		if coverOnce(boards, images, all) {
			causes = append(causes, partial.cause)
		}
	}
	return Sole(causes)
}
