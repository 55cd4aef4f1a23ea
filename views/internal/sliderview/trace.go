package sliderview

import (
	"fmt"
	"slices"
	"strings"

	"boardwalk/solver/slider"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/searchview"
	"boardwalk/views/internal/widget"
)

// Trace is the Slider screen in Trace mode.
type Trace struct {
	searchview.TraceScene[slider.Snapshot]
	Rules     string
	OwnRules  string // for skipping and for ties, unless they are the usual ones
	ExplainH  bool
	Heuristic slider.Heuristic // the one to explain
}

// ownRulesWithin leaves out the rule for skipping if a pane's border has no room, since the pseudocode shows it.
func (s Trace) ownRulesWithin(width int) string {
	border := widget.PaneMargin.W + 2 // with a space on each side
	if _, ties, both := strings.Cut(s.OwnRules, ", "); both && len(s.OwnRules)+border > width {
		return ties
	}
	return s.OwnRules
}

func (s Trace) Panes(view scene.View) []scene.Pane {
	board := scene.BoardPane(func(a canvas.Area) { s.drawBoard(a, view) }, nil)
	board.Least = canvas.Size{W: 37, H: 12}
	board.Most.W = 3 * view.Room.H
	const fourChildren = 55 // columns, for boards of three by three with lines between their tiles
	if view.Room.W >= fourChildren+scene.SideWidth && view.Projected {
		board.Least.W = fourChildren
	}
	counts := scene.CountsPane(view, s.Headline())
	if state := s.State; state.Structure == "path" {
		counts = searchview.RoundsPane(view, state.Round, state.ExactBound.String(), state.Informed, state.Expanded)
	}
	return []scene.Pane{
		board,
		s.CodePane(view, s.Rules).ShownIf(!view.Projected),
		s.frontierPane(view),
		counts,
		s.TreePane().ShownIf(false),
	}
}

// Search names the search with its rules.
func (s Trace) Search() string {
	parts := []string{s.Title, s.Rules, s.OwnRules}
	if s.State.DepthLimit.IsSet() {
		parts = append(parts, fmt.Sprint("limit ", s.State.DepthLimit))
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}

// drawBoard draws the current state among its family. It does without a frame on a projector.
func (s Trace) drawBoard(a canvas.Area, view scene.View) {
	if !view.Projected {
		a = s.drawFrame(a)
	}
	if s.ExplainH {
		Breakdown{Breakdown: s.Heuristic.Breakdown(s.State.Current.Board, s.State.Goal)}.Draw(a)
		return
	}
	family{Snapshot: s.State}.Draw(a)
}

func (s Trace) drawFrame(a canvas.Area) (inside canvas.Area) {
	title, note := "Search tree", ""
	if s.ExplainH {
		title = "The current state's h"
	}
	switch {
	case s.State.Bound > 0:
		note = fmt.Sprint("bound ", s.State.ExactBound)
	case s.State.DepthLimit.IsSet():
		note = fmt.Sprint("limit ", s.State.DepthLimit)
	}
	inside = widget.Pane(a, title, note)
	if s.OwnRules != "" {
		widget.PaneFoot(a, s.ownRulesWithin(a.W))
	}
	return inside
}
