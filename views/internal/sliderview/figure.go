package sliderview

import (
	"fmt"
	"math"
	"strings"

	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/vector"
	"boardwalk/views/plain"
)

// besideGoal draws a board with an arrow to the goal.
func besideGoal(board slider.Board, name string, picked int, goal slider.Board) vector.Drawing {
	const side = 30
	return vector.Row(12,
		diagram.Named(tilesFigure(board, picked, side), name),
		diagram.Named(diagram.Arrow(), " "), // the blank name keeps it level with the boards
		diagram.Named(tilesFigure(goal, slider.Gap, side), "Goal"))
}

func heuristicFigure(h slider.Heuristic, board, goal slider.Board) vector.Drawing {
	return breakdownFigure(h.Breakdown(board, goal), goal)
}

func (s Solve) Figure() vector.Drawing {
	if s.ExplainH {
		return heuristicFigure(s.shownProblem().Heuristic, s.tiles().Board, s.Problem.Goal)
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
		return diagram.Captioned(puzzle, fmt.Sprintf("%s: no path found (%s)", result.Name(), statusOf(result)))
	}
	title := fmt.Sprintf("%s: a path of %s", result.Name(), text.Count(len(s.Path.Moves), "move"))
	return diagram.Captioned(stripFigure(s.Path, s.At), title)
}

// PaneFigure sets several searches side by side, as the screen's pane of counts does.
func (s Solve) PaneFigure(name scene.PaneName) (string, vector.Drawing) {
	if name != scene.Counts || len(s.Results) < 2 {
		return "", vector.Drawing{}
	}
	var rows [][]string
	for _, r := range s.Results {
		rows = append(rows, []string{s.rowName(r, math.MaxInt), plain.Depth(r), text.Number(r.Expanded)})
	}
	return "Searches", diagram.Table([]string{"search", "depth", "expanded"}, rows)
}

func (s Play) Figure() vector.Drawing {
	if s.ExplainH {
		return heuristicFigure(s.Heuristic, s.Board, s.Problem.Goal)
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

// Figure has the current state between its ancestors and its children, over the frontier.
func (s Trace) Figure() vector.Drawing {
	if s.ExplainH {
		return s.Captioned(heuristicFigure(s.Heuristic, s.State.Current.Board, s.State.Goal))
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
	family := diagram.Tree([]*diagram.Node{top}, s.describeFamily())
	return s.Captioned(vector.Column(6, family, s.frontierFigure()).OnPage(family))
}

func (s Trace) describeFamily() string {
	alt := "The current state: " + describeTiles(s.State.Current.Board) + "."
	for _, child := range s.State.Children {
		alt += " A child: " + describeTiles(child.Board) + "."
	}
	return alt
}

// cardTile is the side of a tile on a board that stands among many.
const cardTile = 14

// card draws a state over how it was reached, what became of it and its cost.
func (s Trace) card(node slider.Node, fate slider.Fate) vector.Drawing {
	moved := slider.Gap
	if node.G > 0 {
		moved = node.Board.MovedTile(node.Move)
	}
	board := tilesFigure(node.Board, moved, cardTile)
	if node == s.State.Current {
		board = diagram.Highlighted(board)
	}
	cost := "depth " + text.Number(node.G)
	if s.State.Informed {
		cost = fmt.Sprintf("g=%d h=%d f=%s", node.G, node.H, s.State.F(node))
	}
	arrival := Arrival(node)
	if fate != slider.Pending {
		arrival += ": " + fate.String()
	}
	return vector.Column(1, board, vector.Label(arrival, diagram.Small), vector.Label(cost, diagram.Small))
}

// mostCards is how many waiting states a figure shows.
const mostCards = 6

func (s Trace) frontierFigure() vector.Drawing {
	heading, cards := s.PaneFigure(scene.Frontier)
	return vector.Column(5, vector.Label(heading, diagram.Plain), cards)
}

func (s Trace) PaneFigure(name scene.PaneName) (string, vector.Drawing) {
	if name != scene.Frontier {
		return s.TraceScene.PaneFigure(name)
	}
	state := s.State
	var cards []vector.Drawing
	for _, node := range state.Frontier[:min(mostCards, len(state.Frontier))] {
		cards = append(cards, s.card(node, slider.Pending))
	}
	heading := fmt.Sprintf("%s: %s", text.Capital(state.Structure), text.Count(state.Waiting, "state"))
	if state.Waiting > int64(len(cards)) {
		heading += fmt.Sprintf("; these %d are next", len(cards))
	}
	return heading, vector.Grid(mostCards, 8, cards...)
}

func (s Compare) Figure() vector.Drawing {
	r := s.race(math.MaxInt)
	r.Note = fmt.Sprintf("gap order %s, goal test on %s", s.Problem.Order, s.Problem.GoalTest)
	r.Note = strings.Join(append([]string{r.Note}, s.Problem.OwnRules()...), ", ")
	table := r.Figure()
	if len(s.Depths.States) == 0 {
		return table
	}
	here := -1 // no column
	if s.Depths.Reachable {
		here = s.Depths.Here
	}
	chart := diagram.Histogram("moves from the goal", "states", s.Depths.States, here, "this start")
	return vector.Column(18, table, diagram.Captioned(chart, "The states that can reach the goal, by distance"))
}
