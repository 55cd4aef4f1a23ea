package queensview

import (
	"slices"
	"strconv"

	"boardwalk/solver/queens"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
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

// panes is a board, the pseudocode, the search's own numbers and the chart of h.
func (l localTrace) panes(view scene.View, board, counts scene.Pane) []scene.Pane {
	code := l.CodePane(view, "").ShownIf(!view.Projected)
	return []scene.Pane{board, code, counts, l.chartPane("h by move")}
}

func (l localTrace) chartPane(title string) scene.Pane {
	draw := func(a canvas.Area) { l.drawHistory(a, title) }
	return scene.Pane{Name: scene.Chart, Draw: draw, Least: canvas.Size{W: 20, H: 4}, Most: canvas.Size{H: 18}}
}

// statsPane is for a search's own numbers, which are large on a projector and in a large window.
func statsPane(view scene.View, title string, stats []widget.Stat) scene.Pane {
	pane := scene.CountsPane(view, stats)
	if view.Projected || view.Roomy() {
		pane = scene.LargeCountsPane(view, stats)
	}
	pane.Least.W = max(pane.Least.W, scene.SideWidth)
	pane.Draw = func(a canvas.Area) { scene.DrawCounts(a, title, stats) }
	return pane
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
	const labelledPitch, leastRows = 4, 6
	if chart.W/len(history) >= labelledPitch && chart.H >= leastRows { // each column has its h over it
		var labels canvas.Area
		labels, chart = chart.SplitTop(1)
		for i, h := range history {
			labels.Part(i*labelledPitch, 0, labelledPitch-1, 1).Center(0, canvas.Bold(strconv.Itoa(h)))
		}
		scale.Row(0).Fill(" ", canvas.Ink{})
	}
	widget.DrawColumnChart(chart, history, len(history)-1)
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
