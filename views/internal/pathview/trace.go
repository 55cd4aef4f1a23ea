package pathview

import (
	"cmp"
	"strings"

	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/searchview"
	"boardwalk/views/internal/widget"
)

// Trace is Trace mode for any problem: its picture beside the pseudocode, the frontier and what has been expanded.
type Trace struct {
	searchview.TraceScene[statespace.Snapshot]
	Space   statespace.Space
	Picture Picture
	Heading string // of the picture
	Rules   string // those that the search follows, in a few words
}

// narrowSide is the width of the tables where there is no room for the pseudocode beside them.
const narrowSide = 22

// Split gives the picture all that the panes beside it can spare.
func Split(a canvas.Area) (picture, side canvas.Area) {
	const leastPicture = 56
	switch {
	case a.W >= leastPicture+1+scene.SideWidth+1:
		return a.SplitLeft(a.W-scene.SideWidth-2, 1)
	case a.W >= 2*narrowSide+12:
		return a.SplitLeft(a.W-narrowSide-1, 1)
	}
	return a, a.Part(0, 0, 0, 0)
}

// asksFrontier reports whether a question's choices are nodes of the frontier.
func (t Trace) asksFrontier() bool {
	return t.Quiz != nil && t.Quiz.Question.Choices[0].Mark != search.NoMark
}

func (t Trace) marks() Marks {
	marks := MarksOf(t.State)
	if t.asksFrontier() {
		marks.Child = nil
		marks.Tags = map[statespace.State]string{}
		for i, choice := range t.Quiz.Question.Choices {
			marks.Tags[t.State.Frontier[choice.Mark].State] += scene.ChoiceLetter(i)
		}
	}
	return marks
}

// Sentence asks an open question, since a narrow window has no pane for its words.
func (t Trace) Sentence() scene.Sentence {
	if t.Quiz != nil && !t.Quiz.Answered {
		question := t.Quiz.Question
		return scene.Say("%s %s", question.Text, question.Hint).Stress(search.Neutral, question.Text)
	}
	return t.TraceScene.Sentence()
}

func (t Trace) Draw(a canvas.Area) {
	left, side := Split(a)
	if side.W >= scene.SideWidth {
		DrawPicture(left, t.Picture, t.marks(), t.Heading, t.Rules)
		code, tables := side.SplitTop(max(len(t.Code)+widget.PaneMargin.H, scene.QuizRows))
		t.DrawCode(code, t.boundNote())
		t.drawTables(tables, t.Space.Name)
		return
	}
	name := DrawPicture(left, t.Picture, t.marks(), t.Title, t.litLine())
	widget.PaneFoot(left, t.Rules)
	if t.Quiz != nil {
		var choices canvas.Area
		choices, side = side.SplitTop(t.choiceRows())
		t.drawChoices(choices, name)
		t.drawExpanded(side, name)
		return
	}
	t.drawTables(side, name)
}

// litLine stands for the pseudocode where that has no room.
func (t Trace) litLine() string {
	if t.Line == 0 || t.Quiz != nil {
		return ""
	}
	return "▸ " + strings.TrimSpace(t.Code[t.Line-1])
}

// DrawProjected leaves the frontier to the page while that asks about it.
func (t Trace) DrawProjected(a canvas.Area) {
	if t.Quiz != nil {
		t.Picture.Draw(a, t.marks())
		return
	}
	left, side := a.SplitLeft(a.W-canvas.Clamp(a.W/4+2, narrowSide, scene.SideWidth)-1, 1)
	t.Picture.Draw(left, t.marks())
	t.drawTables(side, func(state statespace.State) string { return t.Picture.ShortName(state, left.Size) })
}

func (t Trace) deepens() bool { return t.State.Structure == "path" }

func (t Trace) boundNote() string {
	if t.deepens() {
		return "bound " + t.State.Bound()
	}
	return ""
}

// drawTables gives the frontier half of the height, so that nothing moves from step to step.
func (t Trace) drawTables(a canvas.Area, name func(statespace.State) string) {
	if t.asksFrontier() && !t.Quiz.Answered { // in its order, it would give the answer away
		t.drawExpanded(a, name)
		return
	}
	top, bottom := a.SplitTop((a.H + 2) / 2)
	t.drawFrontier(top, name)
	t.drawExpanded(bottom, name)
}

var frontierOrders = map[string]string{"queue": "oldest first", "stack": "newest first"}

func (t Trace) drawFrontier(a canvas.Area, name func(statespace.State) string) {
	s := t.State
	title, note := "Frontier", cmp.Or(frontierOrders[s.Structure], "least "+basisLetter(s.Measure)+" first")
	if t.deepens() {
		title, note = "Path", t.boundNote()
	}
	inside := widget.Pane(a, title, note)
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
			table.Rows = append(table.Rows, Row{Node: node, Ink: canvas.Ink{Fg: role.Bad}, Sign: "×"})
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
	table := ExpandedTable(t.State, t.Space, max(0, inside.H-1))
	table.Name = name
	table.Draw(inside)
	if earlier := count - len(table.Rows); earlier > 0 {
		widget.PaneFoot(a, text.Number(earlier)+" earlier")
	}
}
