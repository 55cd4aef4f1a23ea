package slider

import (
	"fmt"
	"slices"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// The answers to askDeepening.
const (
	visitsChild = iota
	cutsChild
	backsUp
	beginsRound
)

var deepeningChoices = []string{
	visitsChild: "It visits the next child",
	cutsChild:   "It cuts the next child",
	backsUp:     "It backs up, and goes on",
	beginsRound: "It begins a new round",
}

// askDeepening asks what follows a visit or a cut.
func askDeepening(now search.Frame[Snapshot], ahead []search.Frame[Snapshot]) (search.Question, bool) {
	if now.Action != visitStart && now.Action != visitChild && now.Action != cutChild {
		return search.Question{}, false
	}
	answer, why := whatFollows(now.State, ahead[0])
	question := search.Question{
		Text:   "What does the search do next?",
		Hint:   fmt.Sprintf("The bound is %s.", now.State.ExactBound),
		Answer: answer,
		Step:   ahead[0].Step,
	}
	for _, choice := range deepeningChoices {
		question.Choices = append(question.Choices, search.Choice{Text: choice, Why: why, Mark: search.NoMark})
	}
	return question, true
}

func whatFollows(s Snapshot, next search.Frame[Snapshot]) (answer int, why string) {
	if next.Action == nextBound {
		const format = "No state on the path has a child left, so a new round begins, with the bound at %s."
		return beginsRound, fmt.Sprintf(format, next.State.ExactBound)
	}
	pending := slices.IndexFunc(s.Children, func(child Child) bool { return child.Fate == Pending })
	if pending < 0 {
		return backsUp, "This state has no child left, so the search backs up to the nearest one that has."
	}
	child := s.Children[pending]
	made := fmt.Sprintf("%s: %s", text.Capital(child.Slid()), s.cost(child.Node))
	if next.Action == cutChild {
		return cutsChild, fmt.Sprintf("%s is past the bound of %s, so it is cut.", made, s.ExactBound)
	}
	return visitsChild, fmt.Sprintf("%s is within the bound of %s, so it is visited.", made, s.ExactBound)
}
