package views

import (
	"fmt"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/figure"
	"boardwalk/views/internal/widget"
)

// SliderTrace is the Slider screen in Trace mode.
type SliderTrace struct {
	Trace[slider.Snapshot]
	Rules     string
	ExplainH  bool
	Heuristic slider.Heuristic // the one to explain
}

// asksFrontier reports whether a question's choices are states of the frontier.
func (s SliderTrace) asksFrontier() bool {
	return s.Quiz != nil && s.Quiz.Question.Choices[0].Mark != search.NoMark
}

func (s SliderTrace) drawProjected(a canvas.Area) {
	if s.asksFrontier() {
		height := max(figure.CardSize(s.State.Goal.Shape).H+1+widget.PaneMargin.H, a.H*2/3)
		s.drawFrontier(a.Centered(canvas.Size{W: a.W, H: height}))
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
func (s SliderTrace) explainsH() bool { return s.ExplainH && s.Quiz == nil }

func (s SliderTrace) drawPicture(a canvas.Area) {
	if s.explainsH() {
		figure.Breakdown{Breakdown: s.Heuristic.Breakdown(s.State.Current.Board, s.State.Goal)}.Draw(a)
		return
	}
	figure.SliderTree{Snapshot: s.State}.Draw(a)
}

// drawCost works out the current state's f, large.
func (s SliderTrace) drawCost(a canvas.Area) {
	state := s.State
	node := state.Current
	label, value := a.SplitTop(1)
	h := text.Number(node.H)
	if state.Weight.IsSet() {
		h = state.Weight.String() + "×" + h
	}
	label.Center(0, canvas.Bold(state.Weight.Formula()+" = f"))
	value.CenterLarge(canvas.NoColor,
		canvas.Tinted(canvas.Link, text.Number(node.G)), canvas.Normal("+"),
		canvas.Tinted(canvas.Good, h), canvas.Normal("="),
		canvas.Tinted(canvas.Accent, state.F(node).String()))
}

func (s SliderTrace) draw(a canvas.Area) {
	left, side := besidePicture(a)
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
	if side.W == 0 {
		return
	}
	pitch := figure.CardSize(s.State.Goal.Shape).H + 2
	cardRows := canvas.Clamp(side.H/(2*pitch), 1, 3)
	frontier := structure{wide: true, rows: cardRows*pitch - 1, draw: s.drawFrontier}
	s.drawPanes(side, s.Rules, frontier, s.headline())
}

func (s SliderTrace) drawFrontier(a canvas.Area) {
	state := s.State
	note := text.Count(state.Waiting, "state")
	if s.asksFrontier() {
		note = "some, shuffled"
	} else if state.GoalWaits {
		note += ", one is ✓ the goal"
	}
	pane := a
	a = widget.Pane(pane, text.Capital(state.Structure), note)
	if len(state.Frontier) == 0 {
		a.Message("empty")
		return
	}
	if !s.asksFrontier() {
		widget.PaneFoot(pane, "each with its "+s.costName())
	}
	card := frontierCard(state.Goal, a.Size)
	nodes := state.Frontier
	if s.asksFrontier() { // in their order, they would give the answer away
		nodes = nil
		for _, choice := range s.Quiz.Question.Choices {
			nodes = append(nodes, state.Frontier[choice.Mark])
		}
	}
	columns := (a.W + 1) / (card.W + 1)
	rows := max(min(1, a.H/card.H), (a.H+1)/(card.H+2)) // a lone row may go without its captions
	if columns < 2 || rows == 0 || s.asksFrontier() && (columns*rows < len(nodes) || a.H <= card.H) {
		for i, node := range nodes[:min(a.H, len(nodes))] {
			a.Write(0, i, s.caption(i, node), canvas.Normal("  "+figure.Arrival(node)))
		}
		return
	}
	pitch := (a.W + 1) / columns
	for i, node := range nodes[:min(columns*rows, len(nodes))] {
		board, below := a.Part(i%columns*pitch, i/columns*(card.H+2), card.W, card.H+1).SplitTop(card.H)
		face := canvas.LightSquare
		switch {
		case node.Board == state.Goal:
			face = canvas.HomeTile
		case i == 0 && !s.asksFrontier():
			face = canvas.Sky
		}
		figure.DrawCard(board, node.Board, face)
		below.Center(0, s.caption(i, node))
	}
}

// frontierCard is the size of a waiting state: the largest at which a few of them fit, or else a small card.
func frontierCard(board slider.Board, room canvas.Size) canvas.Size {
	const gap = 2
	small := figure.CardSize(board.Shape)
	for _, grid := range []canvas.Size{{W: 3, H: 2}, {W: 2, H: 2}} {
		slot := canvas.Size{W: (room.W+1)/grid.W - gap, H: (room.H+1)/grid.H - 2}
		if card := (figure.Tiles{Board: board}).Measure(slot); card.H > small.H {
			return canvas.Size{W: card.W + gap - 1, H: card.H}
		}
	}
	return small
}

// costName says what the number under a waiting state is.
func (s SliderTrace) costName() string {
	switch {
	case s.State.Weight.IsSet():
		return "f"
	case s.State.Informed:
		return "g+h"
	}
	return "depth"
}

func (s SliderTrace) caption(i int, node slider.Node) canvas.Span {
	cost := text.Number(node.G)
	switch {
	case s.State.Weight.IsSet():
		cost = fmt.Sprint("f ", s.State.F(node))
	case s.State.Informed:
		cost = fmt.Sprintf("%d+%d", node.G, node.H)
	}
	isGoal := node.Board == s.State.Goal
	switch {
	case s.asksFrontier() && isGoal:
		return canvas.BoldTinted(canvas.Accent, choiceLetter(i)+": goal")
	case s.asksFrontier():
		return canvas.BoldTinted(canvas.Accent, choiceLetter(i))
	case isGoal && i == 0:
		return canvas.BoldTinted(canvas.Good, "▸✓"+cost)
	case isGoal:
		return canvas.BoldTinted(canvas.Good, "✓"+cost)
	case i == 0:
		return canvas.BoldTinted(canvas.Link, "▸"+cost)
	}
	return canvas.Dim(cost)
}
