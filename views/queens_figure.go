package views

import (
	"fmt"
	"slices"

	"boardwalk/solver/queens"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/figure"
	"boardwalk/views/internal/vector"
	"boardwalk/views/plain"
)

// unbounded is room enough for a screen's board to leave nothing out.
var unbounded = canvas.Size{W: 1000, H: 500}

func (q QueensSolve) figure() vector.Drawing {
	title := text.Count(q.Problem.Size, "queen")
	solution, found := q.Solutions.current()
	if !found {
		outcome := "no solution found (" + q.Status.String() + ")"
		if q.Status.done() {
			outcome = "no solution"
		}
		return diagram.Captioned(diagram.Chessboard(q.board()), title+": "+outcome)
	}
	name := "solution " + text.Number(q.Solutions.Current)
	if q.UniqueOnly {
		name = "unique " + name
	}
	if q.ShowClass {
		return diagram.Captioned(classFigure(solution), fmt.Sprintf("%s: the class of %s (framed)", title, name))
	}
	board := figure.WithFixed(figure.PlainBoard(solution.Board, canvas.Gold), q.Problem.Fixed)
	return diagram.Captioned(diagram.Chessboard(board), title+": "+name, plain.Label(solution))
}

// smallBoard draws a board that stands beside others.
func smallBoard(board figure.Chessboard) vector.Drawing {
	return diagram.BareChessboard(board, min(max(112/float64(board.Size), 8), 24))
}

// classFigure has the turns in one row and the mirrors in the next.
func classFigure(solution queens.Solution) vector.Drawing {
	var boards []vector.Drawing
	for _, member := range solution.Members() {
		board := smallBoard(figure.PlainBoard(member.Board, canvas.Gold))
		framed := board.Padded(diagram.FrameRoom)
		if member.Label == solution.Label {
			framed = diagram.Highlighted(board)
		}
		key := mapKey(member.Board)
		keyLabel := vector.Label(key, diagram.Small.Fitting(key, max(framed.W, 100)))
		boards = append(boards, vector.Column(0, diagram.Named(framed, member.Label.String()), keyLabel))
	}
	return vector.Grid(4, 12, boards...)
}

func (q queensTrace) figure() vector.Drawing { return q.captioned(diagram.Chessboard(q.board())) }

func (d domainTrace) figure() vector.Drawing {
	board := diagram.Chessboard(d.board())
	if arcs := d.State.Arcs; arcs != nil && arcs.Revising && d.Quiz == nil {
		const legend = "A and B are the squares left in rows %d and %d."
		return d.captioned(board, fmt.Sprintf(legend, arcs.Taken.A, arcs.Taken.B))
	}
	return d.captioned(board)
}

func (q QueensPlay) figure() vector.Drawing {
	if !q.Hinting || q.Outlook.Completion == nil { // the cursor is no part of the position
		q.Cursor = queens.Nowhere
	}
	title := fmt.Sprintf("%d of %s placed", len(q.Queens), text.Count(q.Size, "queen"))
	var notes []string
	counted := slices.ContainsFunc(q.Outlook.Heat, func(solutions int64) bool { return solutions >= 0 })
	if counted && !q.NoCounts && len(q.Queens) < q.Size {
		notes = append(notes, "A number counts the solutions through its square.")
	}
	return diagram.Captioned(diagram.Chessboard(q.board(unbounded)), title, notes...)
}
