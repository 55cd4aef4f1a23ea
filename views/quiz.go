package views

import (
	"fmt"

	"boardwalk/solver/search"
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

func choiceLetter(choice int) string { return string(rune('a' + choice)) }

// letterAt returns the letter of the choice that has a mark, or "". It is safe on nil.
func (q *Quiz) letterAt(mark int) string {
	for i := 0; q != nil && i < len(q.Question.Choices); i++ {
		if q.Question.Choices[i].Mark == mark {
			return choiceLetter(i)
		}
	}
	return ""
}

const quizRows = search.MostChoices + 2 + 2

func (q Quiz) draw(a area) {
	a = a.pane("Predict", fmt.Sprintf("score %d of %d", q.Right, q.Asked))
	a.write(0, 0, strong(q.Question.Text))
	a.write(0, 1, dim(q.Question.Hint))
	_, choices := a.splitTop(a.H - search.MostChoices)
	list{last: int64(len(q.Question.Choices) - 1), current: int64(q.Chosen), pick: SpotChoice, item: func(n int64) [][]span {
		row := []span{loud(accent, choiceLetter(int(n))+"  "), normal(q.Question.Choices[n].Text)}
		switch {
		case q.Answered && int(n) == q.Question.Answer:
			row = append(row, loud(good, " ✓ right"))
		case q.Answered && int(n) == q.Chosen:
			row = append(row, loud(bad, " × wrong"))
		}
		return oneLine(row...)
	}}.draw(choices)
}

func (q Quiz) verdict() string {
	if q.Chosen == q.Question.Answer {
		return "Right. " + q.Question.Choices[q.Chosen].Why
	}
	return "Not quite. " + q.Question.Choices[q.Chosen].Why
}
