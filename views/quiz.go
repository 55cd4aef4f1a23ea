package views

import (
	"fmt"

	"boardwalk/solver/search"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/widget"
)

// Quiz is a question about the next step, with the score so far.
type Quiz struct {
	Question     search.Question
	Chosen       int
	Answered     bool
	Right, Asked int
}

// Score puts the score into a sentence.
func (q Quiz) Score() string { return fmt.Sprintf("Your score is %d of %d.", q.Right, q.Asked) }

// revealed reports whether an answer shows though nobody has given any, as in a lecture.
func (q Quiz) revealed() bool { return q.Answered && q.Asked == 0 }

func choiceLetter(choice int) string { return string(rune('a' + choice)) }

// letterAt returns the letter of the choice that has a mark, or "". It is safe on nil.
func (q *Quiz) letterAt(mark int) string {
	if q == nil {
		return ""
	}
	for i, choice := range q.Question.Choices {
		if choice.Mark == mark {
			return choiceLetter(i)
		}
	}
	return ""
}

const quizRows = search.MostChoices + 2 + 2

func (q Quiz) draw(a canvas.Area) {
	score := fmt.Sprintf("score %d of %d", q.Right, q.Asked)
	if q.Asked == 0 {
		score = ""
	}
	a = widget.Pane(a, "Predict", score)
	a.Write(0, 0, canvas.Bold(q.Question.Text))
	a.Write(0, 1, canvas.Dim(q.Question.Hint))
	_, choices := a.SplitTop(a.H - search.MostChoices)
	last := int64(len(q.Question.Choices) - 1)
	widget.List{Last: last, Current: int64(q.Chosen), Spot: canvas.SpotChoice, Item: q.choiceRow}.Draw(choices)
}

func (q Quiz) choiceRow(n int64) [][]canvas.Span {
	letter := canvas.BoldTinted(canvas.Accent, choiceLetter(int(n))+"  ")
	row := []canvas.Span{letter, canvas.Normal(q.Question.Choices[n].Text)}
	switch {
	case q.Answered && int(n) == q.Question.Answer:
		row = append(row, canvas.BoldTinted(canvas.Good, " ✓ right"))
	case q.Answered && int(n) == q.Chosen:
		row = append(row, canvas.BoldTinted(canvas.Bad, " × wrong"))
	}
	return widget.OneLine(row...)
}

func (q Quiz) verdict() sentence {
	choice := q.Question.Choices[q.Chosen]
	said := say("Not quite. %s", choice.Why).stress(search.Bad, "Not quite")
	switch {
	case q.Chosen == q.Question.Answer && q.revealed():
		answer := "It is " + choiceLetter(q.Chosen) + "."
		said = say("%s %s", answer, choice.Why).stress(search.Good, answer)
	case q.Chosen == q.Question.Answer:
		said = say("Right. %s", choice.Why).stress(search.Good, "Right.")
	}
	return said.stress(choice.Stress.Tone, choice.Stress.Words)
}
