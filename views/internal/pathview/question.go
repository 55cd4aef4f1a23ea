package pathview

import (
	"fmt"

	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
)

// In a narrow window a question's choices stand beside the picture, which they must not hide.

func (t Trace) choiceRows() int {
	if t.asksFrontier() {
		return 1 + search.MostChoices + widget.PaneMargin.H
	}
	return 2*search.MostChoices + widget.PaneMargin.H
}

func (t Trace) drawChoices(a canvas.Area, name func(statespace.State) string) {
	q := t.Quiz
	score := ""
	if q.Asked > 0 {
		score = fmt.Sprintf("%d/%d", q.Right, q.Asked)
	}
	inside := widget.Pane(a, "Predict", score)
	if !t.asksFrontier() {
		t.drawWordedChoices(inside)
		return
	}
	table := Table{Measure: t.State.Measure, Name: name, Current: q.Chosen, Spot: canvas.SpotChoice}
	table.HidesF = !q.Answered
	for i, choice := range q.Question.Choices {
		sign, ink := verdictOn(q, i)
		table.Rows = append(table.Rows, Row{t.State.Frontier[choice.Mark], scene.ChoiceLetter(i), ink, sign})
	}
	table.Draw(inside)
}

func (t Trace) drawWordedChoices(a canvas.Area) {
	q := t.Quiz
	item := func(n int64) (lines [][]canvas.Span) {
		sign, ink := verdictOn(q, int(n))
		lead := scene.ChoiceLetter(int(n)) + " "
		for _, line := range canvas.Wrap(q.Question.Choices[n].Text+sign, a.W-len(lead)) {
			lines = append(lines, []canvas.Span{canvas.BoldTinted(role.Accent, lead), {Text: line, Ink: ink}})
			lead = "  "
		}
		return lines
	}
	last := int64(len(q.Question.Choices) - 1)
	widget.List{Last: last, Current: int64(q.Chosen), Lines: 2, Spot: canvas.SpotChoice, Item: item}.Draw(a)
}

func verdictOn(q *scene.Quiz, choice int) (sign string, ink canvas.Ink) {
	switch {
	case q.Answered && choice == q.Question.Answer:
		return "✓", canvas.Ink{Fg: role.Good, Bold: true}
	case q.Answered && choice == q.Chosen:
		return "×", canvas.Ink{Fg: role.Bad, Bold: true}
	}
	return "", canvas.Ink{}
}
