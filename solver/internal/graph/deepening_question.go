package graph

import (
	"fmt"

	"boardwalk/solver/internal/ask"
	"boardwalk/solver/search"
)

// The answers to askDeepening.
const (
	visitsChild = iota
	cutsChild
	backsUp
	beginsRound
)

var deepeningChoices = []struct{ label, text string }{
	visitsChild: {"visit it", "It visits the next child"},
	cutsChild:   {"cut it", "It cuts the next child"},
	backsUp:     {"back up", "It backs up, and goes on"},
	beginsRound: {"new round", "It begins a new round"},
}

// askBound asks what follows only where there is a next child. Whether a state
// further up has one left is more than the picture shows.
func (n narrator[S]) askBound(
	now search.Frame[Snapshot[S]], ahead []search.Frame[Snapshot[S]], _ *search.Random,
) (search.Question, bool) {
	if _, ok := now.State.nextChild(); !ok {
		return search.Question{}, false
	}
	return n.askDeepening(now, ahead)
}

// askDeepening asks what follows a visit or a cut.
func (n narrator[S]) askDeepening(
	now search.Frame[Snapshot[S]], ahead []search.Frame[Snapshot[S]],
) (search.Question, bool) {
	s, next := now.State, ahead[0]
	followsVisit := now.Action == visitStart || now.Action == visitChild || now.Action == cutChild
	if !followsVisit || next.Action == lastRound {
		return search.Question{}, false
	}
	answer, why := n.whatFollows(s, next)
	question := search.Question{
		Text:   "What does the search do next?",
		Hint:   fmt.Sprintf("The bound is %s.", s.Bound()),
		Answer: answer,
		Step:   next.Step,
	}
	if child, ok := s.nextChild(); ok {
		question.Given = s.terms(child.Depth, child.G, child.H)
		question.Given[0].Name = "child " + question.Given[0].Name
		question.About = n.Numbers(child.State)
	} else {
		question.Hint += " This state has no child left."
	}
	question.Given = append(question.Given, search.Term{Name: "bound", Value: s.Bound()})
	for _, choice := range deepeningChoices {
		question.Choices = append(question.Choices, ask.Worded(choice.label, choice.text, why))
	}
	return question, true
}

func (n narrator[S]) whatFollows(s Snapshot[S], next search.Frame[Snapshot[S]]) (answer int, why string) {
	if next.Action == nextBound {
		const format = "No state on the path has a child left, so a new round begins, with the bound at %s."
		return beginsRound, fmt.Sprintf(format, next.State.Bound())
	}
	child, ok := s.nextChild()
	if !ok {
		return backsUp, "This state has no child left, so the search backs up to the nearest one that has."
	}
	made := fmt.Sprintf("%s: %s", n.arrival(s, child), s.costs(child.Node))
	if next.Action == cutChild {
		return cutsChild, fmt.Sprintf("%s is past the bound of %s, so it is cut.", made, s.Bound())
	}
	return visitsChild, fmt.Sprintf("%s is within the bound of %s, so it is visited.", made, s.Bound())
}
