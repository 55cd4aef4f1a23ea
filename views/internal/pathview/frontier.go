package pathview

import (
	"cmp"
	"slices"

	"boardwalk/solver/statespace"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
)

// frontierPane is the frontier over what has been expanded. Its numbers are large if the picture can spare the width.
func (t Trace) frontierPane(view scene.View) scene.Pane {
	const leastRows, fewestPlaces, mostPlaces = 8, 3, 10
	pane := scene.Pane{Name: scene.Frontier, Weight: 2, Least: canvas.Size{W: narrowSide, H: leastRows}}
	pane.Most.W = scene.SideWidth
	style := t.rankingStyle(view)
	if style.Large() {
		entry := t.ranking(Table{Measure: t.State.Measure}, style).EntrySize()
		around := widget.PaneMargin.H + 1 + expandedRows
		pane.Least = canvas.Size{W: max(entry.W+borders, narrowSide+5), H: fewestPlaces*entry.H + around}
		pane.Most = canvas.Size{W: pane.Least.W, H: min(mostPlaces, t.States)*entry.H + around}
	}
	pane.Draw = func(a canvas.Area) { t.drawTables(a, view, style) }
	return pane
}

// expandedRows is the height of the names of what has been expanded, under a large frontier.
const expandedRows = 4

// drawTables splits the height in the same way at every step.
func (t Trace) drawTables(a canvas.Area, view scene.View, style rankingStyle) {
	name := t.Space.Name
	if a.W < scene.SideWidth && !view.Projected {
		room := canvas.Size{W: view.Room.W - a.W - 3, H: a.H - widget.PaneMargin.H}
		name = func(state statespace.State) string { return t.Picture.ShortName(state, room) }
	}
	if a.ASCII() {
		style = rankingStyle{}
	}
	rows := a.H * 2 / 5
	if style.Large() {
		rows = expandedRows
	}
	top, bottom := a.SplitTop(a.H - rows)
	t.drawFrontier(top, name, style)
	t.drawExpanded(bottom, name)
}

const replacedSign = "×"

var frontierOrders = map[string]string{"queue": "oldest first", "stack": "newest first"}

func (t Trace) drawFrontier(a canvas.Area, name func(statespace.State) string, style rankingStyle) {
	s := t.State
	title, note := "Frontier", cmp.Or(frontierOrders[s.Structure], "least "+basisLetter(s.Measure)+" first")
	if t.deepens() {
		title, note = "Path", t.boundNote()
	}
	inside := widget.Pane(a, title, note)
	ranking := t.ranking(t.frontierTable(len(s.Frontier)+1), style)
	if grid := ranking.Grid(inside.WithPadding().Size); style.Large() && grid.W*grid.H > 0 {
		shown := ranking.Draw(inside.WithPadding())
		if hidden := s.Waiting - int64(shown); hidden > 0 {
			widget.PaneFoot(a, text.Number(hidden)+" more")
		}
		return
	}
	if len(s.Frontier) == 0 {
		inside.Message("empty")
		return
	}
	table := t.frontierTable(max(0, inside.H-1))
	table.Name = name
	table.Draw(inside)
	if hidden := s.Waiting - int64(min(len(s.Frontier), inside.H-1)); hidden > 0 {
		widget.PaneFoot(a, text.Number(hidden)+" more")
	}
}

func basisLetter(m statespace.Measure) string {
	switch m.Basis {
	case statespace.ByG:
		return "g"
	case statespace.ByH:
		return "h"
	}
	return "f"
}

// frontierTable picks out the node that has just joined, over the one that it replaces.
func (t Trace) frontierTable(most int) Table {
	s := t.State
	table := Table{Measure: s.Measure, Name: t.Space.Name, Current: -1}
	child, stepped := s.Latest()
	joined := stepped && (child.Fate == statespace.Added || child.Fate == statespace.Cheaper)
	for _, node := range s.Frontier {
		row := Row{Node: node}
		isNew := joined && node.State == child.State && node.G == child.G && int(node.From) == len(s.History.States)
		if isNew {
			row.Ink = canvas.Ink{Fg: role.Good, Bold: true}
			row.Sign = "+"
		}
		table.Rows = append(table.Rows, row)
		if isNew && child.Fate == statespace.Cheaper && s.Replaced {
			node.G = s.EarlierG
			table.Rows = append(table.Rows, Row{Node: node, Ink: canvas.Ink{Fg: role.Bad}, Sign: replacedSign})
		}
	}
	table.Rows = table.Rows[:min(most, len(table.Rows))]
	return table
}

func (t Trace) drawExpanded(a canvas.Area, name func(statespace.State) string) {
	count := len(t.State.History.States) - t.State.History.ThisRound()
	title := "Expanded"
	if t.deepens() {
		title = "This round"
	}
	inside := widget.Pane(a, title, text.Number(count))
	if count == 0 {
		inside.Message("none yet")
		return
	}
	if a.H <= expandedRows {
		t.drawExpandedNames(inside, name)
		return
	}
	table := ExpandedTable(t.State, t.Space, max(0, inside.H-1))
	table.Name = name
	table.Draw(inside)
	if earlier := count - len(table.Rows); earlier > 0 {
		widget.PaneFoot(a, text.Number(earlier)+" earlier")
	}
}

// drawExpandedNames lists the latest expansions by name alone.
func (t Trace) drawExpandedNames(a canvas.Area, name func(statespace.State) string) {
	history := t.State.History
	states := history.States[max(history.ThisRound(), len(history.States)-a.W*a.H):]
	line := name(states[len(states)-1])
	for _, state := range slices.Backward(states[:len(states)-1]) {
		longer := name(state) + ", " + line
		if len(canvas.Wrap("… "+longer, a.W)) > a.H {
			line = "… " + line
			break
		}
		line = longer
	}
	a.Paragraph(canvas.Bold(line))
}
