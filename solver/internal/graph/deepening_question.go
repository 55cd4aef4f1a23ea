package graph

import (
	"fmt"
	"slices"

	"boardwalk/solver/search"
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
func (n narrator[S]) askDeepening(now, next search.Frame[Snapshot[S]]) (search.Question, bool) {
	followsVisit := now.Action == visitStart || now.Action == visitChild || now.Action == cutChild
	if !followsVisit || next.Action == lastRound {
		return search.Question{}, false
	}
	answer, why := n.whatFollows(now.State, next)
	question := search.Question{
		Text:   "What does the search do next?",
		Hint:   fmt.Sprintf("The bound is %s.", now.State.Bound()),
		Answer: answer,
		Step:   next.Step,
	}
	for _, choice := range deepeningChoices {
		question.Choices = append(question.Choices, search.Choice{Text: choice, Why: why, Mark: search.NoMark})
	}
	return question, true
}

func (n narrator[S]) whatFollows(s Snapshot[S], next search.Frame[Snapshot[S]]) (answer int, why string) {
	if next.Action == nextBound {
		const format = "No state on the path has a child left, so a new round begins, with the bound at %s."
		return beginsRound, fmt.Sprintf(format, next.State.Bound())
	}
	pending := slices.IndexFunc(s.Children, func(child Child[S]) bool { return child.Fate == Pending })
	if pending < 0 {
		return backsUp, "This state has no child left, so the search backs up to the nearest one that has."
	}
	child := s.Children[pending]
	made := fmt.Sprintf("%s: %s", n.arrival(s, child), s.costs(child.Node))
	if next.Action == cutChild {
		return cutsChild, fmt.Sprintf("%s is past the bound of %s, so it is cut.", made, s.Bound())
	}
	return visitsChild, fmt.Sprintf("%s is within the bound of %s, so it is visited.", made, s.Bound())
}
