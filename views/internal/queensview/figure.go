package queensview

import (
	"fmt"
	"slices"

	"boardwalk/solver/queens"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/vector"
	"boardwalk/views/plain"
)

// unbounded is room enough for a screen's board to leave nothing out.
var unbounded = canvas.Size{W: 1000, H: 500}

func (q Solve) Figure() vector.Drawing {
	title := text.Count(q.Problem.Size, "queen")
	solution, found := scene.CurrentItem(q.Solutions)
	if !found {
		outcome := "no solution found (" + q.Status.String() + ")"
		if scene.Done(q.Status) {
			outcome = "no solution"
		}
		return diagram.Captioned(chessboardFigure(q.board()), title+": "+outcome)
	}
	name := "solution " + text.Number(q.Solutions.Current)
	if q.UniqueOnly {
		name = "unique " + name
	}
	if q.ShowClass {
		return diagram.Captioned(classFigure(solution), fmt.Sprintf("%s: the class of %s (framed)", title, name))
	}
	board := WithFixed(PlainBoard(solution.Board, role.Piece), q.Problem.Fixed)
	return diagram.Captioned(chessboardFigure(board), title+": "+name, plain.Label(solution))
}

// smallBoard draws a board that stands beside others.
func smallBoard(board Chessboard) vector.Drawing {
	return bareChessboard(board, min(max(112/float64(board.Size), 8), 24))
}

// classFigure has the turns in one row and the mirrors in the next.
func classFigure(solution queens.Solution) vector.Drawing {
	var boards []vector.Drawing
	for _, member := range solution.Members() {
		board := smallBoard(PlainBoard(member.Board, role.Piece))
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

func (q queensTrace) Figure() vector.Drawing { return q.Captioned(chessboardFigure(q.board())) }

func (d domainTrace) Figure() vector.Drawing {
	board := chessboardFigure(d.board())
	if arcs := d.State.Arcs; arcs != nil && arcs.Revising {
		const legend = "A and B are the squares left in rows %d and %d."
		return d.Captioned(board, fmt.Sprintf(legend, arcs.Taken.A, arcs.Taken.B))
	}
	return d.Captioned(board)
}

func (q Play) Figure() vector.Drawing {
	if !q.Hinting || q.Outlook.Completion == nil { // the cursor is no part of the position
		q.Cursor = queens.Nowhere
	}
	title := fmt.Sprintf("%d of %s placed", len(q.Queens), text.Count(q.Size, "queen"))
	var notes []string
	counted := slices.ContainsFunc(q.Outlook.Heat, func(solutions int64) bool { return solutions >= 0 })
	if counted && !q.NoCounts && len(q.Queens) < q.Size {
		notes = append(notes, "A number counts the solutions through its square.")
	}
	return diagram.Captioned(chessboardFigure(q.board(unbounded)), title, notes...)
}
