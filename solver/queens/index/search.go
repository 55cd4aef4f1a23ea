package index

import (
	"math/bits"
	"slices"

	"boardwalk/solver/queens"
)

// packed is a solution at four bits a row, row 0 highest, so that words compare as boards do.
type packed uint64

func place(row, col int) packed { return packed(col) << (uint(60-4*row) & 63) }

func (p packed) column(row int) int { return int(p >> (uint(60-4*row) & 63) & 15) }
func (p packed) prefix() int        { return int(p >> (64 - 4*prefixRows)) }

func pack(board queens.Board) (p packed) {
	for row, col := range board {
		p |= place(row, col)
	}
	return p
}

func (p packed) board(rows int) queens.Board {
	board := make(queens.Board, rows)
	for row := range board {
		board[row] = p.column(row)
	}
	return board
}

func (p packed) images(size int) (images [queens.Symmetries]packed) {
	last := size - 1
	var lasts packed
	for row := range size {
		col := p.column(row)
		images[1] |= place(last-row, col)
		images[2] |= place(col, row)
		images[3] |= place(last-col, row)
		lasts |= place(row, last)
	}
	images[0] = p
	for i := range 4 {
		images[4+i] = lasts - images[i] // flipped left to right
	}
	return images
}

func (p packed) least(size int) packed {
	images := p.images(size)
	return slices.Min(images[:])
}

// walker is backtracking on bit masks, within the squares that each row is allowed.
type walker struct {
	size    int
	allowed [Largest]uint32
	needed  [Largest]uint32 // the columns that must be taken before each row
	unique  bool
	visit   func(packed)
}

// search visits, in order, the solutions or the unique ones that begin with some columns.
func (x *Index) search(begin []int, unique bool, visit func(packed)) {
	w, full := walker{size: x.size, unique: unique, visit: visit}, uint32(1)<<x.size-1
	for row := range x.size {
		if w.allowed[row] = full; row < len(begin) {
			w.allowed[row] = 1 << begin[row]
		}
	}
	if unique {
		w.keepLeast(begin[0], begin[1])
	}
	w.walk(0, full, 0, 0, 0)
}

// keepLeast bars the squares that would give an image a lower start. Each image
// starts with the distance of an edge's queen from a corner, so none may be
// nearer than the first row's. With a queen in the corner only the transposed
// board competes, and its second row decides.
func (w *walker) keepLeast(first, second int) {
	last := w.size - 1
	sides := uint32(1 | 1<<last)
	for row := 1; row <= last; row++ {
		switch {
		case first == 0 && row < second:
			w.allowed[row] &^= 1 << 1
		case row < first:
			w.allowed[row] &^= sides
		case row > last-first:
			w.needed[row] = sides
		}
	}
	w.allowed[last] &= (1<<(last-first+1) - 1) &^ (1<<first - 1)
}

func (w *walker) walk(row int, free, left, right uint32, board packed) {
	next := (row + 1) % Largest
	for open := free & w.allowed[row%Largest] &^ (left | right); open != 0; open &= open - 1 {
		square := open & -open
		with := board | place(row, bits.TrailingZeros32(square))
		free, left, right := free^square, (left|square)<<1, (right|square)>>1
		switch {
		case free&w.allowed[next]&^(left|right) != 0:
			if free&w.needed[next] == 0 {
				w.walk(row+1, free, left, right, with)
			}
		case free == 0 && (!w.unique || with.least(w.size) == with):
			w.visit(with)
		}
	}
}
