package sliderview

import (
	"fmt"

	"boardwalk/solver/slider"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/widget"
)

// drawFrontier draws a pane with the states that are next.
func (s Trace) drawFrontier(a canvas.Area) {
	state := s.State
	title := text.Capital(state.Structure)
	note := text.Count(state.Waiting, "state")
	if state.GoalWaits {
		note += ", one is ✓ the goal"
	}
	inside := widget.Pane(a, title, note)
	if ranking, fits := s.largestRanking(inside.WithPadding()); fits {
		if hidden := state.Waiting - int64(ranking.Draw(inside.WithPadding())); hidden > 0 {
			widget.PaneFoot(a, text.Number(hidden)+" more")
		}
		return
	}
	if len(state.Frontier) == 0 {
		inside.Message("empty")
		return
	}
	widget.PaneFoot(a, "each with its "+s.costName())
	card := largestCard(state.Goal, inside.Size, canvas.Size{W: 3, H: 2}, canvas.Size{W: 2, H: 2})
	if grid := cardGrid(card, inside.Size); grid.W >= 2 && grid.H > 0 {
		s.drawCards(inside, state.Frontier, card, grid)
	} else {
		s.drawAsLines(inside, state.Frontier)
	}
}

// largestCard is the size of a state in whichever of some grids draws it largest, or else a small card's.
func largestCard(board slider.Board, room canvas.Size, grids ...canvas.Size) canvas.Size {
	const gap = 2
	largest := CardSize(board.Shape)
	for _, grid := range grids {
		slot := canvas.Size{W: (room.W+1)/grid.W - gap, H: (room.H+1)/grid.H - 2}
		if slot.W > 20 { // large boards must stand further apart than their tiles
			slot.W -= slot.W / 8
		}
		if tiles := (Tiles{Board: board}).Measure(slot); tiles.H > largest.H {
			largest = canvas.Size{W: tiles.W + max(gap-1, tiles.W/8), H: tiles.H}
		}
	}
	return largest
}

// cardGrid is how many cards fit across a room and down it. A lone row may go without its captions.
func cardGrid(card, room canvas.Size) canvas.Size {
	rows := max(min(1, room.H/card.H), (room.H+1)/(card.H+2))
	return canvas.Size{W: (room.W + 1) / (card.W + 1), H: rows}
}

func (s Trace) drawCards(a canvas.Area, nodes []slider.Node, card, grid canvas.Size) {
	pitch := (a.W + 1) / grid.W
	for i, node := range nodes[:min(grid.W*grid.H, len(nodes))] {
		slot := a.Part(i%grid.W*pitch, i/grid.W*(card.H+2), pitch-1, card.H+1)
		board, below := slot.Centered(canvas.Size{W: card.W, H: slot.H}).SplitTop(card.H)
		face := role.Tile
		switch {
		case node.Board == s.State.Goal:
			face = role.Settled
		case i == 0:
			face = role.Next
		}
		drawBoardCard(board, node.Board, face)
		below.Center(0, s.caption(i, node))
	}
}

func (s Trace) drawAsLines(a canvas.Area, nodes []slider.Node) {
	for i, node := range nodes[:min(a.H, len(nodes))] {
		a.Write(0, i, s.caption(i, node), canvas.Normal("  "+arrivalWithin(node, 0)))
	}
}

// costName says what the number under a waiting state is.
func (s Trace) costName() string {
	switch {
	case s.State.Weight.IsSet():
		return "f"
	case s.State.Informed:
		return "g+h"
	}
	return "depth"
}

func (s Trace) caption(i int, node slider.Node) canvas.Span {
	cost := text.Number(node.G)
	switch {
	case s.State.Weight.IsSet():
		cost = fmt.Sprint("f ", s.State.F(node))
	case s.State.Informed:
		cost = fmt.Sprintf("%d+%d", node.G, node.H)
	}
	isGoal := node.Board == s.State.Goal
	switch {
	case isGoal && i == 0:
		return canvas.BoldTinted(role.Good, "▸✓"+cost)
	case isGoal:
		return canvas.BoldTinted(role.Good, "✓"+cost)
	case i == 0:
		return canvas.BoldTinted(role.Link, "▸"+cost)
	}
	return canvas.Dim(cost)
}
