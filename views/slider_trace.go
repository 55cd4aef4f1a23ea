package views

import (
	"fmt"

	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

// SliderTrace is the Slider screen in Trace mode.
type SliderTrace struct {
	Trace[slider.Snapshot]
	Rules string
}

func (s SliderTrace) spotlight(a area) {
	if s.Quiz != nil {
		s.drawFrontier(a.centered(Size{a.W, cardSize(s.State.Goal.Shape).H + 1 + paneChrome.H}))
		return
	}
	sliderTree{s.State}.draw(a)
}

func (s SliderTrace) draw(a area) {
	left, side := besidePicture(a)
	note := ""
	if s.State.Bound > 0 {
		note = fmt.Sprint("bound ", s.State.Bound)
	}
	if (sliderTree{s.State}).draw(left.pane("Search tree", note)); side.W > 0 {
		rows := cardSize(s.State.Goal.Shape).H + 2
		s.drawPanes(side, s.Rules, structure{wide: true, rows: clamp(side.H/(2*rows), 1, 3)*rows - 1, draw: s.drawFrontier}, s.headline())
	}
}

func (s SliderTrace) drawFrontier(a area) {
	state := s.State
	note := text.Count(state.Waiting, "state")
	if s.Quiz != nil {
		note = "some, shuffled"
	}
	a = a.pane(text.Capital(state.Structure), note)
	if len(state.Frontier) == 0 {
		a.message("empty")
		return
	}
	card, nodes := cardSize(state.Goal.Shape), state.Frontier
	if s.Quiz != nil { // in their order, they would give the answer away
		nodes = nil
		for _, choice := range s.Quiz.Question.Choices {
			nodes = append(nodes, state.Frontier[choice.Mark])
		}
	}
	columns, rows := (a.W+1)/(card.W+1), (a.H+2)/(card.H+2)
	if columns < 2 || rows == 0 || s.Quiz != nil && (columns*rows < len(nodes) || a.H <= card.H) {
		for i, node := range nodes[:min(a.H, len(nodes))] {
			a.write(0, i, s.caption(i, node), normal("  "+arrival(node)))
		}
		return
	}
	pitch := (a.W + 1) / columns
	for i, node := range nodes[:min(columns*rows, len(nodes))] {
		board, below := a.part(i%columns*pitch, i/columns*(card.H+2), card.W, card.H+1).splitTop(card.H)
		face := lightSquare
		if i == 0 && s.Quiz == nil {
			face = sky
		}
		drawCard(board, node.Board, face)
		below.center(0, s.caption(i, node))
	}
}

func (s SliderTrace) caption(i int, node slider.Node) span {
	cost := fmt.Sprint("g ", node.G)
	if s.State.Informed {
		cost = fmt.Sprintf("%d+%d", node.G, node.H)
	}
	switch {
	case s.Quiz != nil:
		return loud(accent, choiceLetter(i))
	case i == 0:
		return loud(link, "▸"+cost)
	}
	return dim(cost)
}

// arrival says how a node was reached.
func arrival(node slider.Node) string {
	if node.G == 0 {
		return "start"
	}
	return fmt.Sprintf("%d %s", node.Board.MovedTile(node.Move), node.Move.Opposite())
}

func (SliderTrace) wide() {}
