package classes

import (
	"bytes"
	"math/bits"
	"slices"

	"boardwalk/solver/queens/internal/chess"
)

// QuickLabel is Board.Label for at most MaxSize rows.
func QuickLabel(board chess.Board) chess.Symmetry { return new(pattern).setToLeast(board) }

// setToLeast is Board.Least and Board.Label at once, for at most MaxSize rows.
// The top row nearly always decides, so most images are never made.
func (p *pattern) setToLeast(board chess.Board) chess.Symmetry {
	var cols, rows pattern // the board and its inverse
	for row, col := range board {
		cols[row%chess.MaxSize] = uint8(col)
		rows[uint(col)%chess.MaxSize] = uint8(row)
	}
	last := uint8(len(board) - 1)
	tops := [chess.Symmetries]uint8{ // the top row's column, once each symmetry is undone
		cols[0], last - rows[0], last - cols[last], rows[last],
		cols[last], last - rows[last], last - cols[0], rows[0],
	}
	lowest := min(tops[0], tops[1], tops[2], tops[3], tops[4], tops[5], tops[6], tops[7])
	var candidates uint8 // a bit for each symmetry whose image starts lowest
	for s, top := range &tops {
		candidates |= oneIfZero(top^lowest) << s
	}

	label := chess.Symmetry(bits.TrailingZeros8(candidates))
	p.setToUndone(label, &cols, &rows, last)
	for candidates &= candidates - 1; candidates != 0; candidates &= candidates - 1 {
		s := chess.Symmetry(bits.TrailingZeros8(candidates))
		var image pattern
		image.setToUndone(s, &cols, &rows, last)
		if bytes.Compare(image[:], p[:]) < 0 {
			*p = image
			label = s
		}
	}
	return label
}

// setToUndone makes the image that s turns into the board, whose inverse is rows.
func (p *pattern) setToUndone(s chess.Symmetry, cols, rows *pattern, last uint8) {
	source := cols
	if s.Turns()%2 == 1 {
		source = rows
	}
	if s.Turns() == 1 || s.Turns() == 2 { // these count the columns from the right
		for row, col := range source[:last+1] {
			p[row] = last - col
		}
	} else {
		*p = *source
	}
	if s >= 2 && s <= 5 { // these read the rows from the bottom
		slices.Reverse(p[:last+1])
	}
}

// oneIfZero is arithmetic, because the processor could not guess an if.
func oneIfZero(n uint8) uint8 { return uint8((uint32(n) - 1) >> 31) }
