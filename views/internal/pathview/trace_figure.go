package pathview

import (
	"fmt"
	"strings"

	"boardwalk/solver/text"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/vector"
)

func (t Trace) Figure() vector.Drawing {
	picture := KeyedFigure(t.Picture, MarksOf(t.State))
	if len(t.State.Frontier) > 0 {
		table := diagram.Named(t.frontierFigure(), "The "+t.frontierName())
		picture = vector.Row(24, picture, table).OnPage(picture)
	}
	return t.Captioned(picture)
}

// mostFigureRows is how much of a frontier a figure lists.
const mostFigureRows = 12

func (t Trace) frontierName() string {
	if t.deepens() {
		return "path"
	}
	return "frontier"
}

func (t Trace) frontierFigure() vector.Drawing {
	table := diagram.Table(t.frontierTable(mostFigureRows).Cells())
	if more := t.State.Waiting - mostFigureRows; more > 0 {
		return vector.Column(2, table, vector.Label("and "+text.Number(more)+" more", diagram.Small))
	}
	return table
}

func (t Trace) PaneFigure(name scene.PaneName) (string, vector.Drawing) {
	if name != scene.Frontier {
		return t.TraceScene.PaneFigure(name)
	}
	title := text.Capital(t.frontierName()) + ", next first"
	if t.deepens() {
		title = "Path, with the bound " + t.State.Bound()
	}
	frontier := vector.Label("empty", diagram.Small)
	if len(t.State.Frontier) > 0 {
		frontier = t.frontierFigure()
	}
	return title, vector.Column(4, frontier, vector.Label(t.expansionsSoFar(), diagram.Medium))
}

// expansionsSoFar names the latest expansions of this round, in order.
func (t Trace) expansionsSoFar() string {
	history := t.State.History
	states := history.States[history.ThisRound():]
	var names []string
	if len(states) > mostFigureRows {
		names = []string{"…"}
		states = states[len(states)-mostFigureRows:]
	}
	for _, state := range states {
		names = append(names, t.Space.Name(state))
	}
	if names == nil {
		return ""
	}
	return fmt.Sprint("Expanded: ", strings.Join(names, " · "))
}
