package views

import (
	"fmt"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/figure"
	"boardwalk/views/internal/vector"
)

// besideGoal draws a board with an arrow to the goal.
func besideGoal(board slider.Board, name string, picked int, goal slider.Board) vector.Drawing {
	const side = 30
	return vector.Row(12,
		diagram.Named(diagram.Tiles(board, picked, side), name),
		diagram.Named(diagram.Arrow(), " "), // the blank name keeps it level with the boards
		diagram.Named(diagram.Tiles(goal, slider.Gap, side), "Goal"))
}

func breakdownFigure(h slider.Heuristic, board, goal slider.Board) vector.Drawing {
	return diagram.Breakdown(h.Breakdown(board, goal), goal)
}

func (s SliderSolve) figure() vector.Drawing {
	if s.ExplainH {
		return breakdownFigure(s.shownProblem().Heuristic, s.tiles().Board, s.Problem.Goal)
	}
	puzzle := besideGoal(s.Problem.Start, "Start", slider.Gap, s.Problem.Goal)
	result, ok := s.selected()
	switch {
	case !ok:
		return puzzle
	case result.Outcome == search.Exhausted:
		reason := slider.ParityOf(s.Problem.Start, s.Problem.Goal).Explain()
		return diagram.Captioned(puzzle, result.Name()+": no solution", reason)
	case result.Outcome != search.Found:
		status := Status{Outcome: result.Outcome}
		return diagram.Captioned(puzzle, fmt.Sprintf("%s: no path found (%s)", result.Name(), status))
	}
	title := fmt.Sprintf("%s: a path of %s", result.Name(), text.Count(len(s.Path.Moves), "move"))
	return diagram.Captioned(diagram.Strip(s.Path, s.At), title)
}

func (s SliderPlay) figure() vector.Drawing {
	if s.ExplainH {
		return breakdownFigure(s.Heuristic, s.Board, s.Problem.Goal)
	}
	name := "Start"
	if s.Moves > 0 {
		name = "After " + text.Count(s.Moves, "move")
	}
	next, hinted := s.hint()
	if !hinted {
		return besideGoal(s.Board, name, slider.Gap, s.Problem.Goal)
	}
	boards := besideGoal(s.Board, name, next.Board.MovedTile(next.Move), s.Problem.Goal)
	return diagram.Captioned(boards, "Hint: "+next.Slid())
}

// figure has the current state between its ancestors and its children, over the frontier.
func (s SliderTrace) figure() vector.Drawing {
	if s.explainsH() {
		return s.captioned(breakdownFigure(s.Heuristic, s.State.Current.Board, s.State.Goal))
	}
	top := &diagram.Node{Picture: s.card(s.State.Current, slider.Pending), Fate: tree.Expanded, OnPath: true}
	for _, child := range s.State.Children {
		top.Children = append(top.Children, &diagram.Node{
			Picture: s.card(child.Node, child.Fate),
			Fate:    tree.Expanded, // its card says what became of it
			Cut:     child.Fate == slider.Repeat || child.Fate == slider.Cut,
		})
	}
	for _, ancestor := range s.State.Ancestors[:min(2, len(s.State.Ancestors))] {
		top = &diagram.Node{Picture: s.card(ancestor, slider.Pending), OnPath: true, Children: []*diagram.Node{top}}
	}
	return s.captioned(vector.Column(6, diagram.Tree([]*diagram.Node{top}), s.frontierFigure()))
}

// cardTile is the side of a tile on a board that stands among many.
const cardTile = 14

// card draws a state over how it was reached, what became of it and its cost.
func (s SliderTrace) card(node slider.Node, fate slider.Fate) vector.Drawing {
	moved := slider.Gap
	if node.G > 0 {
		moved = node.Board.MovedTile(node.Move)
	}
	board := diagram.Tiles(node.Board, moved, cardTile)
	if node == s.State.Current {
		board = diagram.Highlighted(board)
	}
	cost := "depth " + text.Number(node.G)
	if s.State.Informed {
		cost = fmt.Sprintf("g=%d h=%d f=%s", node.G, node.H, s.State.F(node))
	}
	arrival := figure.Arrival(node)
	if fate != slider.Pending {
		arrival += ": " + fate.String()
	}
	return vector.Column(1, board, vector.Label(arrival, diagram.Small), vector.Label(cost, diagram.Small))
}

func (s SliderTrace) frontierFigure() vector.Drawing {
	const mostCards = 6
	state := s.State
	var cards []vector.Drawing
	if s.asksFrontier() { // in their order, they would give the answer away
		for i, choice := range s.Quiz.Question.Choices {
			card := diagram.Tiles(state.Frontier[choice.Mark].Board, slider.Gap, cardTile)
			cards = append(cards, diagram.Named(card, "("+choiceLetter(i)+")"))
		}
		return vector.Grid(mostCards, 8, cards...)
	}
	for _, node := range state.Frontier[:min(mostCards, len(state.Frontier))] {
		cards = append(cards, s.card(node, slider.Pending))
	}
	heading := fmt.Sprintf("%s: %s", text.Capital(state.Structure), text.Count(state.Waiting, "state"))
	if state.Waiting > int64(len(cards)) {
		heading += fmt.Sprintf("; these %d are next", len(cards))
	}
	return vector.Column(5, vector.Label(heading, diagram.Plain), vector.Grid(mostCards, 8, cards...))
}
