package views

import (
	"boardwalk/solver/queens"
	"boardwalk/views/internal/queensview"
	"boardwalk/views/internal/scene"
)

// QueensSolve is the Queens screen in Solve mode.
type QueensSolve queensview.Solve

// QueensPlay is the Queens screen in Play mode.
type QueensPlay queensview.Play

// QueensCompare is the Queens screen in Compare mode.
type QueensCompare queensview.Compare

// QueensGrowth is the chart of how each search's work grows with the board.
type QueensGrowth queensview.Growth

// QueensTrials is Compare mode's experiment: many runs of each random search.
type QueensTrials queensview.Trials

func (q QueensSolve) body() scene.Scene   { return queensview.Solve(q) }
func (q QueensPlay) body() scene.Scene    { return queensview.Play(q) }
func (q QueensCompare) body() scene.Scene { return queensview.Compare(q) }
func (q QueensGrowth) body() scene.Scene  { return queensview.Growth(q) }
func (q QueensTrials) body() scene.Scene  { return queensview.Trials(q) }

// QueensTrace is the Queens screen in Trace mode.
func QueensTrace(t Trace[queens.Snapshot]) Scene { return opaque{queensview.Trace(t)} }

// QueensTree makes a queens search's tree ready to draw.
func QueensTree(t queens.Tree) *SearchTree { return queensview.Tree(t) }

// Outlook is what is known about the solutions that complete a position.
type Outlook = queensview.Outlook

// QueensFigure draws a board alone, on squares whose side is so many points. A mark is a number, × or ○.
func QueensFigure(board queens.Board, side float64, marks map[queens.Square]string, framed []queens.Square) Figure {
	return Figure{drawing: queensview.MarkedBoard(board, side, marks, framed).Padded(1)}
}
