package queensview

import (
	"slices"
	"strconv"

	"boardwalk/solver/queens"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/searchview"
	"boardwalk/views/internal/widget"
)

// localTrace is what the local searches draw alike.
type localTrace struct{ queensStep }

// filled reports whether the search has a board yet.
func (l localTrace) filled() bool { return !slices.Contains(l.State.Board, queens.Empty) }

// gliding moves the queens of a board from where the step before had them.
func (l localTrace) gliding(board Chessboard) Chessboard {
	if l.Motion == nil {
		return board
	}
	return board.Since(conflictBoard(l.Motion.From.Board, l.State.Fixed, nil), l.Motion.Progress)
}

// drawBeside draws a board, and beside it the pseudocode, the search's own pane and the chart of h.
func (l localTrace) drawBeside(a canvas.Area, board Chessboard, own searchview.Structure) {
	left, side := scene.BesideBoard(a, board.Measure)
	board.Draw(left)
	if side.W == 0 {
		return
	}
	// Where the counters do not fit beside the code, the chart's note has the main ones.
	counters := l.Headline()
	if !searchview.CountersFitBesideCode(counters, side.W) {
		counters = nil
	}
	both := searchview.Structure{Rows: max(own.Rows+8, side.H/2), Wide: true, Draw: func(a canvas.Area) {
		top, chart := a.SplitTop(own.Rows + widget.PaneMargin.H)
		own.Draw(top)
		l.drawHistory(chart, "h by move")
	}}
	l.DrawPanes(side, "", both, counters)
}

// drawHistory charts h after each of the latest moves.
func (l localTrace) drawHistory(a canvas.Area, title string) {
	note := text.Count(l.State.Counter("moves"), "move")
	if restarts := l.State.Counter("restarts"); restarts > 0 {
		note += ", " + text.Count(restarts, "restart")
	}
	a = widget.Pane(a, title, note)
	history := l.State.History
	if len(history) == 0 {
		a.Message("No move yet.")
		return
	}
	scale, chart := a.SplitLeft(len(strconv.Itoa(slices.Max(history))), 1)
	history = history[max(0, len(history)-max(1, chart.W)):]
	scale.Right(scale.H-1, canvas.Dim("0"))
	scale.Right(0, canvas.Dim(strconv.Itoa(max(1, slices.Max(history)))))
	widget.DrawColumnChart(chart, history, len(history)-1)
}

// tallBody is the height from which a search's own pane takes more than two rows.
const tallBody = 26

// statsPane is a pane for up to four stats, in a body of some height.
func statsPane(title string, stats []widget.Stat, height int) searchview.Structure {
	rows := 2
	if height >= tallBody {
		rows = len(stats)
	}
	return searchview.Structure{Rows: rows, Draw: func(a canvas.Area) {
		widget.DrawStats(widget.Pane(a, title, ""), stats)
	}}
}

// conflictStat is h, once there is a board.
func (l localTrace) conflictStat() widget.Stat {
	const label = "Conflicts h"
	if !l.filled() {
		return widget.KeyStat(label, "-")
	}
	return widget.KeyStat(label, text.Number(l.State.Board.Conflicts()))
}

func numberMark(n int) canvas.Span { return canvas.BoldTinted(role.OnDark, strconv.Itoa(n)) }
