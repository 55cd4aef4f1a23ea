package queensview

import (
	"slices"

	"boardwalk/solver/queens"
	"boardwalk/views/internal/role"
)

// attackLines gives a stroke to each square between two queens that attack each other.
func attackLines(board queens.Board) map[queens.Square]string {
	strokes := map[queens.Square]string{}
	standing := board.Queens()
	for i, upper := range standing {
		for _, lower := range standing[i+1:] {
			if upper.Line(lower) == "" {
				continue
			}
			slope := (lower.Col - upper.Col) / (lower.Row - upper.Row)
			for row := upper.Row + 1; row < lower.Row; row++ {
				at := queens.Square{Row: row, Col: upper.Col + slope*(row-upper.Row)}
				strokes[at] = StrokeBetween(upper, lower, at)
			}
		}
	}
	return strokes
}

// conflictBoard shows which queens of a local search are attacked. Lines may be nil.
func conflictBoard(board queens.Board, fixed []queens.Square, lines map[queens.Square]string) Chessboard {
	return Chessboard{Size: len(board), At: func(at queens.Square) Square {
		switch {
		case board[at.Row] != at.Col:
			return Square{Line: lines[at]}
		case slices.Contains(fixed, at):
			return Square{Queen: role.FixedPiece}
		case board.ConflictsAt(at) > 0:
			return Square{Queen: role.Conflict}
		}
		return Square{Queen: role.Piece}
	}}
}

// annotated lets a function change how each square of a board looks.
func annotated(board Chessboard, change func(queens.Square, *Square)) Chessboard {
	plain := board.At
	board.At = func(at queens.Square) Square {
		look := plain(at)
		change(at, &look)
		return look
	}
	return board
}
