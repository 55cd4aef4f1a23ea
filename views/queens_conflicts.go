package views

import (
	"slices"

	"boardwalk/solver/queens"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/figure"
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
				strokes[at] = figure.StrokeBetween(upper, lower, at)
			}
		}
	}
	return strokes
}

// conflictBoard shows which queens of a local search are attacked. Lines may be nil.
func conflictBoard(board queens.Board, fixed []queens.Square, lines map[queens.Square]string) figure.Chessboard {
	return figure.Chessboard{Size: len(board), At: func(at queens.Square) figure.Square {
		switch {
		case board[at.Row] != at.Col:
			return figure.Square{Line: lines[at]}
		case slices.Contains(fixed, at):
			return figure.Square{Queen: canvas.Sky}
		case board.ConflictsAt(at) > 0:
			return figure.Square{Queen: canvas.Rose}
		}
		return figure.Square{Queen: canvas.Gold}
	}}
}

// annotated lets a function change how each square of a board looks.
func annotated(board figure.Chessboard, change func(queens.Square, *figure.Square)) figure.Chessboard {
	plain := board.At
	board.At = func(at queens.Square) figure.Square {
		look := plain(at)
		change(at, &look)
		return look
	}
	return board
}
