package cube

import (
	"fmt"

	"boardwalk/solver/internal/ask"
	"boardwalk/solver/permute"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

func askers() map[search.Kind]search.Asker[Snapshot] {
	askers := permute.Askers(func(s Snapshot) permute.Snapshot { return s.Snapshot })
	askers[search.AskSums] = askSums
	return askers
}

// askSums asks which pair of faces balances at a leaf, where at most one does.
func askSums(_ search.Frame[Snapshot], ahead []search.Frame[Snapshot], random *search.Random) (search.Question, bool) {
	leaf := ahead[0]
	if !leaf.State.AtLeaf() {
		return search.Question{}, false
	}
	pairs := leaf.State.Corners.Pairs()
	question := search.Question{
		Text:   "Which two opposite faces have equal sums?",
		Hint:   "Add up the four corners of each face.",
		Answer: len(pairs),
		Step:   leaf.Step,
	}
	none := ask.Worded("none", "none of them", "In each pair the two sums differ, so this leaf is dropped.")
	balanced := 0
	for i, pair := range pairs {
		why := fmt.Sprintf("The %s face sums to %d, and the %s face to %d.",
			pair.Names[0], pair.Sums[0], pair.Names[1], pair.Sums[1])
		choice := ask.Worded(pair.Names[0]+", "+pair.Names[1], text.List(pair.Names[:], "and"), why)
		if pair.Equal() {
			balanced++
			question.Answer = i
			none.Why = why
		}
		question.Choices = append(question.Choices, choice)
	}
	question.Choices = append(question.Choices, none)
	const noneIsAsked = 0.1 // at most leaves no pair balances, and that would be a safe guess
	return question, balanced == 1 || balanced == 0 && random.Chance(noneIsAsked)
}
