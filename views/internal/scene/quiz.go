package scene

import (
	"fmt"

	"boardwalk/solver/search"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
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

// ChoiceLetter names a choice: a, b and so on.
func ChoiceLetter(choice int) string { return string(rune('a' + choice)) }

// LetterOfMark returns the letter of the choice that has a mark, or "". The quiz may be nil.
func LetterOfMark(q *Quiz, mark int) string {
	if q == nil {
		return ""
	}
	for i, choice := range q.Question.Choices {
		if choice.Mark == mark {
			return ChoiceLetter(i)
		}
	}
	return ""
}

// QuizRows is the height of the pane that DrawQuiz draws.
const QuizRows = search.MostChoices + 2 + 2

// DrawQuiz draws a pane with the question and its choices.
func DrawQuiz(a canvas.Area, q Quiz) {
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
	letter := canvas.BoldTinted(role.Accent, ChoiceLetter(int(n))+"  ")
	row := []canvas.Span{letter, canvas.Normal(q.Question.Choices[n].Text)}
	switch {
	case q.Answered && int(n) == q.Question.Answer:
		row = append(row, canvas.BoldTinted(role.Good, " ✓ right"))
	case q.Answered && int(n) == q.Chosen:
		row = append(row, canvas.BoldTinted(role.Bad, " × wrong"))
	}
	return widget.OneLine(row...)
}

// SayVerdict says whether the chosen answer is right, and why.
func SayVerdict(q Quiz) Sentence {
	choice := q.Question.Choices[q.Chosen]
	said := Say("Not quite. %s", choice.Why).Stress(search.Bad, "Not quite")
	switch {
	case q.Chosen == q.Question.Answer && q.revealed():
		answer := "It is " + ChoiceLetter(q.Chosen) + "."
		said = Say("%s %s", answer, choice.Why).Stress(search.Good, answer)
	case q.Chosen == q.Question.Answer:
		said = Say("Right. %s", choice.Why).Stress(search.Good, "Right.")
	}
	return said.Stress(choice.Stress.Tone, choice.Stress.Words)
}
