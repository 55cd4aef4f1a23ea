package queensview

import (
	"fmt"

	"boardwalk/solver/queens"
	"boardwalk/solver/queens/count"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
)

// Solve is the Queens screen in Solve mode.
type Solve struct {
	Problem    queens.Problem
	Algorithm  queens.Algorithm
	Solutions  scene.Listing[queens.Solution]
	Growing    bool // there may be more than the list has
	UniqueOnly bool
	Search     queens.Snapshot
	Unique     int64
	Status     scene.Status
	Totals     count.Totals
	Counting   bool
	Indexed    float64 // the share of the index that is built, once the totals are done
	ShowClass  bool
	Replay     *queens.Symmetry // the image of the class's unique solution that the board shows
	Motion     *scene.Motion[queens.Solution]
	Turning    *scene.Motion[queens.Symmetry] // toward Replay
}

func (q Solve) Draw(a canvas.Area) {
	board, side := scene.BesideBoard(a, q.board().Measure)
	solution, found := scene.CurrentItem(q.Solutions)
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

func (q Solve) Panes(view scene.View) []scene.Pane {
	if view.Chosen != nil && !q.ShowClass {
		return []scene.Pane{q.board().pane(), scene.LargeCountsPane(view, q.Headline())}
	}
	return scene.BoardAndCounts(view, q.drawWithClass, q.Headline())
}

// drawWithClass sets the board beside its class, or shows the class alone if that is asked for.
func (q Solve) drawWithClass(a canvas.Area) {
	solution, found := scene.CurrentItem(q.Solutions)
	if found && q.ShowClass {
		drawClass(a, solution, q.Replay)
		return
	}
	board, side := scene.BesideBoard(a, q.board().Measure)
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

func (q Solve) board() Chessboard {
	solution, found := scene.CurrentItem(q.Solutions)
	switch {
	case found && q.Replay != nil:
		return replayBoard(solution, *q.Replay, q.Turning)
	case found && q.Motion != nil:
		board := WithFixed(PlainBoard(solution.Board, role.Piece), q.Problem.Fixed)
		return board.Since(PlainBoard(q.Motion.From.Board, role.Piece), q.Motion.Progress)
	case found:
		return WithFixed(PlainBoard(solution.Board, role.Piece), q.Problem.Fixed)
	case q.Status.Outcome == search.Stuck:
		return conflictBoard(q.Search.Board, q.Problem.Fixed, attackLines(q.Search.Board))
	case q.Status.Outcome == search.Running && q.Search.Board != nil:
		return PlainBoard(q.Search.Board, role.Piece)
	}
	start := queens.NewBoard(q.Problem.Size, q.Problem.Fixed...)
	return WithFixed(PlainBoard(start, role.Piece), q.Problem.Fixed)
}

func (q Solve) Sentence() scene.Sentence {
	solution, found := scene.CurrentItem(q.Solutions)
	size := q.Problem.Size
	switch {
	case found && q.Replay != nil:
		return replaySentence(solution, *q.Replay)
	case found:
		return labelSentence(solution)
	case q.Solutions.Len > 0:
		return scene.Say("Fetching this solution.")
	case scene.Done(q.Status) && len(q.Problem.Fixed) > 0:
		return scene.SayNoSolution(" that keeps the fixed queens.")
	case scene.Done(q.Status):
		const why = ": %d queens cannot stand on a %[1]d × %[1]d board without an attack."
		return scene.SayNoSolution(fmt.Sprintf(why, size))
	case q.Status.Outcome == search.Stuck:
		return scene.Say("Stuck with %s, and no restart is left. That does not show whether the board can be solved. "+
			"Press o to allow more.", text.Count(q.Search.Board.Conflicts(), "conflict")).Stress(search.Bad, "Stuck")
	case q.Status.Outcome == search.Limit:
		return scene.Say("Limit reached: the search filled its memory before its first solution.").
			Stress(search.Bad, "Limit reached")
	case q.Status.Outcome == search.Running:
		return scene.Say("Searching for the first solution. The board shows the queens placed so far.")
	}
	return scene.Say("The search was stopped before its first solution.")
}
