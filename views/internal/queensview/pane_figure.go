package queensview

import (
	"slices"
	"strconv"
	"strings"

	"boardwalk/solver/queens"
	"boardwalk/solver/text"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/vector"
	"boardwalk/views/internal/walkview"
)

func sayInPane(words string) vector.Drawing { return vector.Label(words, diagram.Medium) }

func (q queensStep) PaneFigure(name scene.PaneName) (string, vector.Drawing) {
	s := q.State
	switch {
	case name == scene.Stack && s.Walk != nil:
		return walkview.StackFigure(*s.Walk)
	case name == scene.Stack && s.History == nil:
		return "Stack, top first", stackFigure(s.Stack)
	case name == scene.Frontier && s.Arcs != nil:
		return "Queue of arcs, next first", arcsFigure(s)
	case name == scene.Chart && s.Domains != nil:
		return "Squares left", domainsFigure(s)
	case name == scene.Chart && len(s.History) > 0:
		return "h after each of the latest moves", historyFigure(s.History)
	}
	return q.TraceScene.PaneFigure(name)
}

func (g geneticTrace) PaneFigure(name scene.PaneName) (string, vector.Drawing) {
	switch {
	case name == scene.Frontier:
		var rows [][]string
		for _, member := range g.State.Breeding.Population {
			rows = append(rows, []string{member.Board.Key(), text.Number(member.Score), g.role(member).Text})
		}
		return "Population", diagram.Table([]string{"board", "safe pairs", "role"}, rows)
	case name == scene.Chart && len(g.State.History) > 0:
		return "Least h", historyFigure(g.State.History)
	}
	return g.queensStep.PaneFigure(name)
}

func stackFigure(stack []queens.Square) vector.Drawing {
	var rows [][]string
	for _, queen := range slices.Backward(stack) {
		rows = append(rows, []string{strconv.Itoa(queen.Row), strconv.Itoa(queen.Col)})
	}
	if rows == nil {
		return sayInPane("empty")
	}
	return diagram.Table([]string{"row", "column"}, rows)
}

func arcsFigure(s queens.Snapshot) vector.Drawing {
	var arcs []string
	for _, arc := range s.Arcs.Queue {
		arcs = append(arcs, arc.String())
	}
	if more := s.Arcs.Waiting - len(arcs); more > 0 {
		arcs = append(arcs, "and "+text.Number(more)+" more")
	}
	if arcs == nil {
		return sayInPane("empty")
	}
	return sayInPane(strings.Join(arcs, ", "))
}

func domainsFigure(s queens.Snapshot) vector.Drawing {
	var rows [][]string
	for row, queen := range s.Board {
		var columns []string
		for col := range s.Board {
			if s.Domains.Has(queens.Square{Row: row, Col: col}) {
				columns = append(columns, strconv.Itoa(col))
			}
		}
		if queen == queens.Empty {
			rows = append(rows, []string{strconv.Itoa(row), strings.Join(columns, " "), strconv.Itoa(len(columns))})
		}
	}
	if rows == nil {
		return sayInPane("Every row has its queen.")
	}
	return diagram.Table([]string{"row", "columns", "left"}, rows)
}

func historyFigure(history []int) vector.Drawing {
	const mostColumns = 60
	return diagram.Columns("h", history[max(0, len(history)-mostColumns):])
}
