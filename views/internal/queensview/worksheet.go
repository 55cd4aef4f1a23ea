package queensview

import (
	"slices"

	"boardwalk/solver/queens"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/vector"
)

// MarkedBoard draws a board for a worksheet. It has no key to its signs, which the exercise explains.
func MarkedBoard(
	board queens.Board, side float64, marks map[queens.Square]string, framed []queens.Square,
) vector.Drawing {
	plain := PlainBoard(board, role.Piece)
	look := func(at queens.Square) Square {
		square := plain.At(at)
		square.Mark = canvas.Normal(marks[at])
		square.Cursor = slices.Contains(framed, at)
		return square
	}
	return numberedChessboard(Chessboard{Size: len(board), At: look}, side)
}
