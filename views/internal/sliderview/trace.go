package sliderview

import (
	"fmt"
	"strings"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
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

// asksFrontier reports whether a question's choices are states of the frontier.
func (s Trace) asksFrontier() bool {
	return s.Quiz != nil && s.Quiz.Question.Choices[0].Mark != search.NoMark
}

func (s Trace) DrawProjected(a canvas.Area) {
	if s.asksFrontier() {
		s.drawFrontier(a)
		return
	}
	const wholeTiles, leastSide = 83, 34 // the widths for four children with separate tiles, and for the frontier
	left, side := a.SplitLeft(max(a.W/2, 36, min(wholeTiles, a.W-leastSide-1)), 1)
	if side.W < 30 || s.explainsH() {
		s.drawPicture(a)
		return
	}
	s.drawPicture(left)
	if s.State.Informed {
		var cost canvas.Area
		cost, side = side.SplitTop(1 + canvas.Clamp(side.H/4, canvas.LargeRows, 2*canvas.LargeRows))
		s.drawCost(cost)
	}
	s.drawFrontier(side)
}

// explainsH gives way to a question, which needs the tree.
func (s Trace) explainsH() bool { return s.ExplainH && s.Quiz == nil }

func (s Trace) drawPicture(a canvas.Area) {
	if s.explainsH() {
		Breakdown{Breakdown: s.Heuristic.Breakdown(s.State.Current.Board, s.State.Goal)}.Draw(a)
		return
	}
	family{Snapshot: s.State}.Draw(a)
}

// drawCost works out the current state's f, large.
func (s Trace) drawCost(a canvas.Area) {
	state := s.State
	node := state.Current
	label, value := a.SplitTop(1)
	h := text.Number(node.H)
	if state.Weight.IsSet() {
		h = state.Weight.String() + "×" + h
	}
	label.Center(0, canvas.Bold(state.Weight.Formula()+" = f"))
	value.CenterLarge(role.None,
		canvas.Tinted(role.Link, text.Number(node.G)), canvas.Normal("+"),
		canvas.Tinted(role.Good, h), canvas.Normal("="),
		canvas.Tinted(role.Accent, state.F(node).String()))
}

// ownRulesWithin leaves out the rule for skipping if a pane's border has no room, since the pseudocode shows it.
func (s Trace) ownRulesWithin(width int) string {
	border := widget.PaneMargin.W + 2 // with a space on each side
	if _, ties, both := strings.Cut(s.OwnRules, ", "); both && len(s.OwnRules)+border > width {
		return ties
	}
	return s.OwnRules
}

func (s Trace) Draw(a canvas.Area) {
	left, side := scene.BesidePicture(a)
	note := ""
	switch {
	case s.State.Bound > 0:
		note = fmt.Sprint("bound ", s.State.ExactBound)
	case s.State.DepthLimit.IsSet():
		note = fmt.Sprint("limit ", s.State.DepthLimit)
	}
	title := "Search tree"
	if s.explainsH() {
		title = "The current state's h"
	}
	s.drawPicture(widget.Pane(left, title, note))
	if s.OwnRules != "" {
		widget.PaneFoot(left, s.ownRulesWithin(left.W))
	}
	if side.W == 0 {
		return
	}
	pitch := CardSize(s.State.Goal.Shape).H + 2
	cardRows := canvas.Clamp(side.H/(2*pitch), 1, 3)
	frontier := searchview.Structure{Wide: true, Rows: cardRows*pitch - 1, Draw: s.drawFrontier}
	s.DrawPanes(side, s.Rules, frontier, s.Headline())
}
