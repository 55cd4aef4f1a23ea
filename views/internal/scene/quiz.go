package scene

import (
	"fmt"

	"boardwalk/solver/search"
)

// Quiz is a question about a search, with the score so far.
type Quiz struct {
	Question     search.Question
	Chosen       int // NoChoice until one is picked
	Answered     bool
	Right, Asked int
	Progress     string // how far a round has come; empty outside one
}

// NoChoice is what a vote starts with, so that the screen suggests nothing.
const NoChoice = -1

// Score puts the score into a sentence.
func (q Quiz) Score() string { return fmt.Sprintf("Your score is %d of %d.", q.Right, q.Asked) }

// revealed reports whether an answer shows though nobody has given any, as in a lecture.
func (q Quiz) revealed() bool { return q.Answered && q.Asked == 0 }

// ChoiceLetter names a choice: a, b and so on.
func ChoiceLetter(choice int) string { return string(rune('a' + choice)) }

// SayVerdict says whether the chosen answer is right, and why.
func SayVerdict(q Quiz) Sentence {
	choice := q.Question.Choices[q.Chosen]
	said := Say("Not quite. %s", choice.Why).Stress(search.Bad, "Not quite")
	switch {
	case q.Chosen == q.Question.Answer && q.revealed():
		answer := "It is (" + ChoiceLetter(q.Chosen) + ")."
		said = Say("%s %s", answer, choice.Why).Stress(search.Good, answer)
	case q.Chosen == q.Question.Answer:
		said = Say("Right. %s", choice.Why).Stress(search.Good, "Right.")
	}
	return said.Stress(choice.Stress.Tone, choice.Stress.Words)
}
