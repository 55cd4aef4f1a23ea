package graph

import (
	"fmt"
	"slices"

	"boardwalk/solver/internal/ask"
	"boardwalk/solver/search"
)

// askWaiting asks which of some states is in the frontier, once a node's children have all been looked at.
func (n narrator[S]) askWaiting(
	now search.Frame[Snapshot[S]], ahead []search.Frame[Snapshot[S]], random *search.Random,
) (search.Question, bool) {
	s := now.State
	_, midway := s.nextChild()
	waiting := s.waitingNearby()
	if midway || len(s.Children) == 0 || len(waiting) == 0 {
		return search.Question{}, false
	}
	question := search.Question{
		Text: fmt.Sprintf("Which of these is waiting in the %s?", s.Structure),
		Hint: "The map shows what has been expanded.",
		Step: ahead[0].Step,
	}
	right := waiting[random.Below(len(waiting))]
	why := fmt.Sprintf("It joined the %s as a child of an expanded state, and has not been taken.", s.Structure)
	if !n.named() {
		question.Hint = "One is a new child of the state that was just expanded."
		if len(s.Ancestors) > 0 {
			question.Hint += fmt.Sprintf(" Its own last step: %s.", n.Arrival(s.Ancestors[0], s.Current))
		}
		arrival := n.arrival(s, Child[S]{Node: right})
		why = fmt.Sprintf("%s, which gives a child that joins the %s.", arrival, s.Structure)
	}
	expanded := n.expandedChoices(s)
	unreached := n.unreachedChoices(s, ahead)
	search.Shuffle(random, expanded)
	search.Shuffle(random, unreached)
	first := min(1, len(expanded)) // one of each mistake comes before a second of either
	wrong := slices.Concat(expanded[:first], unreached, expanded[first:])
	question.Choices = ask.Among(n.stateChoice(right.State, why), wrong...)
	if !n.named() { // each is a picture, and a fourth would make them all too small to compare
		question.Choices = question.Choices[:min(len(question.Choices), leastChoices)]
	}
	return question, len(question.Choices) >= leastChoices
}

func (n narrator[S]) stateChoice(state S, why string) search.Choice {
	choice := search.Choice{Text: n.Spelled(state), Why: why, Mark: search.NoMark}
	choice.Card = &search.Card{State: n.Numbers(state)}
	if n.named() {
		choice.Card.Label = n.Name(state)
	}
	return choice
}

// waitingNearby lists the waiting nodes whose parent a picture is sure to show:
// the current node, or on a map its parent.
func (s Snapshot[S]) waitingNearby() (nodes []Node[S]) {
	for _, child := range s.Children {
		if child.Fate == Added {
			nodes = append(nodes, child.Node)
		}
	}
	for _, node := range s.Frontier {
		if node.From > 0 && node.From == s.Current.From {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

// expandedChoices offers the states on the way here, unless they may have joined the frontier again.
func (n narrator[S]) expandedChoices(s Snapshot[S]) (choices []search.Choice) {
	if n.strategy.takesCheaperWays(n.rules) && s.Waiting > int64(len(s.Frontier)) {
		return nil
	}
	nodes := s.Ancestors[:min(1, len(s.Ancestors))]
	if n.named() {
		nodes = append([]Node[S]{s.Current}, s.Ancestors...)
	}
	for _, node := range nodes {
		if !slices.ContainsFunc(s.Frontier, func(waits Node[S]) bool { return waits.State == node.State }) {
			why := fmt.Sprintf("That one has been expanded, so it has left the %s.", s.Structure)
			choices = append(choices, n.stateChoice(node.State, why))
		}
	}
	return choices
}

// unreachedChoices offers the next few states that the search will meet for the first time.
func (n narrator[S]) unreachedChoices(s Snapshot[S], ahead []search.Frame[Snapshot[S]]) (choices []search.Choice) {
	why := fmt.Sprintf("That one is a child of no expanded state, so it has yet to join the %s.", s.Structure)
	for _, later := range ahead {
		if child, ok := later.State.Latest(); ok && later.Action == addChild && len(choices) < search.MostChoices {
			choices = append(choices, n.stateChoice(child.State, why))
		}
	}
	return choices
}

var skipHints = map[Skip]string{
	SkipReached:  "The rule skips a state that was added before",
	SkipExpanded: "The rule drops a state only when it is taken a second time",
	SkipCycles:   "The rule skips only a state on the node's own path",
	SkipNothing:  "This is tree search",
}

// askChild asks what becomes of the next child.
func (n narrator[S]) askChild(
	now search.Frame[Snapshot[S]], ahead []search.Frame[Snapshot[S]], _ *search.Random,
) (search.Question, bool) {
	s, next := now.State, ahead[0]
	child, ok := childAhead(now, ahead)
	if !ok || next.Action == tooDeep {
		return search.Question{}, false
	}
	const format = "%s is the next child of %s. What becomes of it?"
	question := search.Question{
		Text:  fmt.Sprintf(format, n.Name(child.State), n.Name(s.Current.State)),
		Hint:  skipHints[n.rules.Skip] + ".",
		Step:  next.Step,
		About: n.Numbers(child.State),
	}
	if n.rules.Skip == SkipReached && n.strategy.takesCheaperWays(n.rules) {
		question.Hint = skipHints[SkipReached] + ", unless this way is cheaper."
		question.Given = []search.Term{{Name: "its g by this way", Value: s.Amount(child.G)}}
		if next.Action == repeatChild || next.Action == cheaperChild {
			before := s.Amount(next.State.EarlierG)
			question.Given = append(question.Given, search.Term{Name: "its g before", Value: before})
			question.Hint += fmt.Sprintf(" It had g = %s, and now has %s.", before, s.Amount(child.G))
		}
	}
	happens := n.sayChild(next.State)
	if next.Action == addChildAgain {
		happens = n.sayChildAgain(next.State)
	}
	const joins, skipped, replaces, stops = 0, 1, 2, 3 // the choices
	question.Choices = []search.Choice{
		joins:    ask.Worded("added", fmt.Sprintf("The %s gains an entry for it", s.Structure), happens),
		skipped:  ask.Worded("skipped", "It is skipped", happens),
		replaces: ask.Worded("replaces", "It replaces an entry that is waiting", happens),
		stops:    ask.Worded("stops", "The search stops there", happens),
	}
	switch {
	case next.Action == goalChild:
		question.Answer = stops
		return question, true
	case next.Action == repeatChild:
		question.Answer = skipped
	case next.Action == cheaperChild && next.State.Replaced:
		question.Answer = replaces
	}
	if n.rules.GoalTest == OnExpand {
		question.Choices[stops].Why = "The goal is tested only when a state is taken. " + happens
	}
	return question, true
}
