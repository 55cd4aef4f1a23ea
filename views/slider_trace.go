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

func (s SliderTrace) spotlight(a area) { sliderTree{s.State}.draw(a) }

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
	a = a.pane(text.Capital(state.Structure), text.Count(state.Waiting, "state"))
	if len(state.Frontier) == 0 {
		a.message("empty")
		return
	}
	card := cardSize(state.Goal.Shape)
	columns, rows := (a.W+1)/(card.W+1), (a.H+2)/(card.H+2)
	if columns < 2 || rows == 0 {
		for i, node := range state.Frontier[:min(a.H, len(state.Frontier))] {
			a.write(0, i, s.caption(i, node), normal("  "+arrival(node)))
		}
		return
	}
	pitch := (a.W + 1) / columns
	for i, node := range state.Frontier[:min(columns*rows, len(state.Frontier))] {
		board, below := a.part(i%columns*pitch, i/columns*(card.H+2), card.W, card.H+1).splitTop(card.H)
		face := lightSquare
		if i == 0 {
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
	if i == 0 {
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
