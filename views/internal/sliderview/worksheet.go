package sliderview

import (
	"boardwalk/solver/slider"
	"boardwalk/views/internal/vector"
)

// BareBoard draws a board for a worksheet.
func BareBoard(board slider.Board) vector.Drawing {
	const side = 28
	return tilesFigure(board, slider.Gap, side)
}
