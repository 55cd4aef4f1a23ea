package views

import (
	"fmt"

	"boardwalk/solver/queens"
	"boardwalk/solver/queens/count"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/figure"
	"boardwalk/views/internal/widget"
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
	Motion     *Motion[queens.Solution]
	Turning    *Motion[queens.Symmetry] // toward Replay
}

func (q QueensSolve) draw(a canvas.Area) {
	board, side := besideBoard(a, q.board().Measure)
	solution, found := q.Solutions.current()
	classRows := classHeight(q.Problem.Size, side.W-widget.PaneMargin.W) + widget.PaneMargin.H
	roomy := side.W >= classWidth+widget.PaneMargin.W && side.H >= classRows+14
	if found && q.ShowClass {
		drawClass(a, solution, q.Replay)
		return
	}
	q.board().Draw(board)
	if side.W == 0 {
		return
	}
	if roomy && found {
		var class canvas.Area
		large := canvas.Size{
			W: 4*(2*q.Problem.Size+2) + widget.PaneMargin.W,
			H: 2*(q.Problem.Size+2) + widget.PaneMargin.H,
		}
		if large.H <= side.H/2 && large.W <= side.W {
			classRows = large.H
		}
		side, class = side.SplitTop(side.H - max(classRows, side.H*2/5))
		inside := widget.Pane(class, classTitle(solution), text.Count(len(solution.Members()), "board"))
		drawClass(inside, solution, q.Replay)
	}
	stats := q.stats()
	statsWidth := max(28, widget.StatsWidth(stats)+widget.PaneMargin.W)
	if listWidth := max(q.rowWidth(), 36) + widget.PaneMargin.W; side.W >= listWidth+1+statsWidth {
		listPane, statsPane := side.SplitLeft(max(listWidth, side.W/2), 1)
		q.drawList(listPane)
		q.drawStats(statsPane, stats)
		return
	}
	rows := len(widget.StatColumns(stats, side.W-widget.PaneMargin.W)[0]) + 1 + widget.PaneMargin.H
	listPane, statsPane := side.SplitTop(side.H - rows)
	q.drawList(listPane)
	q.drawStats(statsPane, stats)
}

// drawProjected sets the board beside its class, or shows the class alone if that is asked for.
func (q QueensSolve) drawProjected(a canvas.Area) {
	solution, found := q.Solutions.current()
	if found && q.ShowClass {
		drawClass(a, solution, q.Replay)
		return
	}
	board, side := besideBoard(a, q.board().Measure)
	// The board gives way to the class's boards, as long as it stays the largest.
	for scale := 1; scale*q.Problem.Size < a.H/2; scale++ {
		wanted := 4 * (2*scale*q.Problem.Size + 2)
		narrow, wide := a.SplitLeft(max(0, a.W-wanted-1), 1)
		if side.W < wanted && q.board().Scale(narrow.Size) > scale {
			board, side = narrow, wide
		}
	}
	if !found || side.W < 4*(q.Problem.Size+1) {
		q.board().Draw(a)
		return
	}
	q.board().Draw(board)
	drawClass(side.Centered(canvas.Size{W: side.W, H: min(side.H, side.W/4+6)}), solution, q.Replay)
}

func (q QueensSolve) board() figure.Chessboard {
	solution, found := q.Solutions.current()
	switch {
	case found && q.Replay != nil:
		return replayBoard(solution, *q.Replay, q.Turning)
	case found && q.Motion != nil:
		board := figure.WithFixed(figure.PlainBoard(solution.Board, canvas.Gold), q.Problem.Fixed)
		return board.Since(figure.PlainBoard(q.Motion.From.Board, canvas.Gold), q.Motion.Progress)
	case found:
		return figure.WithFixed(figure.PlainBoard(solution.Board, canvas.Gold), q.Problem.Fixed)
	case q.Status.Outcome == search.Stuck:
		return conflictBoard(q.Search.Board, q.Problem.Fixed, attackLines(q.Search.Board))
	case q.Status.Outcome == search.Running && q.Search.Board != nil:
		return figure.PlainBoard(q.Search.Board, canvas.Gold)
	}
	start := queens.NewBoard(q.Problem.Size, q.Problem.Fixed...)
	return figure.WithFixed(figure.PlainBoard(start, canvas.Gold), q.Problem.Fixed)
}

func (q QueensSolve) sentence() sentence {
	solution, found := q.Solutions.current()
	size := q.Problem.Size
	switch {
	case found && q.Replay != nil:
		return replaySentence(solution, *q.Replay)
	case found:
		return labelSentence(solution)
	case q.Solutions.Len > 0:
		return say("Fetching this solution.")
	case q.Status.done() && len(q.Problem.Fixed) > 0:
		return sayNoSolution(" that keeps the fixed queens.")
	case q.Status.done():
		return sayNoSolution(fmt.Sprintf(": %d queens cannot stand on a %[1]d × %[1]d board without an attack.", size))
	case q.Status.Outcome == search.Stuck:
		return say("Stuck with %s, and no restart is left. That does not show whether the board can be solved. "+
			"Press o to allow more.", text.Count(q.Search.Board.Conflicts(), "conflict")).stress(search.Bad, "Stuck")
	case q.Status.Outcome == search.Limit:
		return say("Limit reached: the search filled its memory before its first solution.").
			stress(search.Bad, "Limit reached")
	case q.Status.Outcome == search.Running:
		return say("Searching for the first solution. The board shows the queens placed so far.")
	}
	return say("The search was stopped before its first solution.")
}
