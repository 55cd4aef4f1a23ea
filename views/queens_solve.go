package views

import (
	"fmt"
	"slices"

	"boardwalk/solver/queens"
	"boardwalk/solver/queens/count"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// QueensSolve is the Queens screen in Solve mode.
type QueensSolve struct {
	Problem    queens.Problem
	Algorithm  queens.Algorithm
	Solutions  Listing[queens.Solution]
	Growing    bool // there may be more than the list has
	UniqueOnly bool
	Search     queens.Snapshot
	Unique     int64
	Status     Status
	Totals     count.Totals
	Counting   bool
	Indexed    float64 // the share of the index that is built, once the totals are done
	ShowClass  bool
	Replay     *queens.Symmetry // the image of the class's unique solution that the board shows
}

func (q QueensSolve) draw(a area) {
	board, side := besideBoard(a, q.board().measure)
	solution, found := q.Solutions.current()
	classRows := classHeight(q.Problem.Size, side.W-paneChrome.W) + paneChrome.H
	roomy := side.W >= classWidth+paneChrome.W && side.H >= classRows+14
	if found && q.ShowClass && (!roomy || side.W < 4*(q.Problem.Size+1)) {
		drawClass(a, solution, q.Replay)
		return
	}
	if q.board().draw(board); side.W == 0 {
		return
	}
	if roomy && found {
		var class area
		if large := 2*(q.Problem.Size+2) + paneChrome.H; large <= side.H/2 && 4*(2*q.Problem.Size+2)+paneChrome.W <= side.W {
			classRows = large
		}
		side, class = side.splitTop(side.H - max(classRows, side.H*2/5))
		drawClass(class.pane(classTitle(solution), text.Count(len(solution.Members()), "board")), solution, q.Replay)
	}
	figures := q.figures()
	statsWidth := max(28, figuresWidth(figures)+paneChrome.W)
	if listWidth := max(q.rowWidth(), 36) + paneChrome.W; side.W >= listWidth+1+statsWidth {
		listPane, stats := side.splitLeft(max(listWidth, side.W/2), 1)
		q.drawList(listPane)
		q.drawStats(stats, figures)
		return
	}
	rows := len(figureColumns(figures, side.W-paneChrome.W)[0]) + 1 + paneChrome.H
	listPane, stats := side.splitTop(side.H - rows)
	q.drawList(listPane)
	q.drawStats(stats, figures)
}

func (q QueensSolve) spotlight(a area) { q.board().draw(a) }

func (q QueensSolve) board() chessboard {
	solution, found := q.Solutions.current()
	switch {
	case found && q.Replay != nil:
		return replayBoard(solution, *q.Replay)
	case found:
		return withFixed(plainBoard(solution.Board, gold), q.Problem.Fixed)
	case q.Status.Outcome == search.Running && q.Search.Board != nil:
		return plainBoard(q.Search.Board, gold)
	}
	return withFixed(plainBoard(queens.NewBoard(q.Problem.Size, q.Problem.Fixed...), gold), q.Problem.Fixed)
}

func withFixed(board chessboard, fixed []queens.Square) chessboard {
	return chessboard{size: board.size, at: func(at queens.Square) square {
		s := board.at(at)
		if s.queen == gold && slices.Contains(fixed, at) {
			s.queen = sky
		}
		return s
	}}
}

func (q QueensSolve) sentence() string {
	solution, found := q.Solutions.current()
	size := q.Problem.Size
	switch {
	case found && q.Replay != nil:
		return replaySentence(solution, *q.Replay)
	case found:
		return labelSentence(solution)
	case q.Solutions.Len > 0:
		return "Fetching this solution."
	case q.Status.done() && len(q.Problem.Fixed) > 0:
		return "There is no solution that keeps the fixed queens."
	case q.Status.done():
		return fmt.Sprintf("There is no solution: %d queens cannot stand on a %[1]d × %[1]d board without an attack.", size)
	case q.Status.Outcome == search.Limit:
		return "Limit reached: the search filled its memory before its first solution."
	case q.Status.Outcome == search.Running:
		return "Searching for the first solution. The board shows the queens placed so far."
	}
	return "The search was stopped before its first solution."
}
