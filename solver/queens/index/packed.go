package index

import (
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
