package graph

import (
	"fmt"
	"slices"

	"boardwalk/solver/search"
)

// askFrontier asks which state leaves the frontier next. A choice's mark is its place in the snapshot's frontier.
func (n narrator[S]) askFrontier(now, next search.Frame[Snapshot[S]]) (search.Question, bool) {
	s := now.State
	takes := slices.Contains([]search.Action{take, takeDeeper, takeGoal, drop}, next.Action)
	if !takes || len(s.Frontier) < 2 {
		return search.Question{}, false
	}
	right := next.State.Current
	question := search.Question{
		Text: fmt.Sprintf("Which state leaves the %s next?", s.Structure),
		Hint: n.hint(),
		Step: next.Step,
	}
	if s.Weight.IsSet() {
		question.Text = fmt.Sprintf("Which leaves next, by %s?", s.Weight.Formula())
	}
	for i, node := range choicesAmong(s.Frontier, right, search.NewRandom(uint64(now.Step))) {
		choice := search.Choice{Text: n.choiceText(s, node), Mark: slices.Index(s.Frontier, node)}
		if node.Born == right.Born {
			question.Answer = i
			choice.Why = n.rule()
		} else {
			choice.Why = n.whyBefore(s, right, node)
		}
		question.Choices = append(question.Choices, choice)
	}
	return question, true
}

// choicesAmong returns the right node and a few others of the frontier, in a random order.
func choicesAmong[S comparable](frontier []Node[S], right Node[S], random *search.Random) []Node[S] {
	others := slices.DeleteFunc(slices.Clone(frontier), func(n Node[S]) bool { return n.Born == right.Born })
	search.Shuffle(random, others)
	nodes := append([]Node[S]{right}, others[:min(len(others), search.MostChoices-1)]...)
	search.Shuffle(random, nodes)
	return nodes
}

func (n narrator[S]) choiceText(s Snapshot[S], node Node[S]) string {
	switch s.Basis {
	case ByDepth:
		return fmt.Sprintf("#%d, depth %d", node.Born, node.Depth)
	case ByG:
		return fmt.Sprintf("#%d, g %s", node.Born, s.Amount(node.G))
	}
	return fmt.Sprintf("#%d, g %s, h %s", node.Born, s.Amount(node.G), s.Amount(node.H))
}

// ties is the rule as it works out: only under A* can two nodes that tie differ in h.
func (n narrator[S]) ties() Ties {
	if n.rules.Ties == LowerH && n.strategy.Basis != ByF {
		return Oldest
	}
	return n.rules.Ties
}

var tieWords = [...]struct{ hint, winner string }{
	LowerH:       {"Ties: the lower h, then the lower #.", "the lower h, and then to the older"},
	Oldest:       {"A tie goes to the older: the lower #.", "the older"},
	Newest:       {"A tie goes to the newer: a higher #.", "the newer"},
	Alphabetical: {"A tie goes by the alphabet.", "the first in the alphabet"},
}

var basisLetters = [...]string{ByG: "g", ByH: "h", ByF: "f"}

// hint says how to read the choices.
func (n narrator[S]) hint() string {
	if !n.strategy.HasTies() {
		return "States are numbered as they joined."
	}
	return tieWords[n.ties()].hint
}

// rule says why the right choice leaves.
func (n narrator[S]) rule() string {
	switch {
	case n.strategy.HasTies():
		letter := basisLetters[n.strategy.Basis]
		return fmt.Sprintf("No state has a lower %s; a tie goes to %s.", letter, tieWords[n.ties()].winner)
	case n.strategy.lastFirst:
		return "A stack gives up the state that was pushed last."
	}
	return "A queue gives up the state that has waited longest."
}

// whyBefore says why the right node leaves before another.
func (n narrator[S]) whyBefore(s Snapshot[S], right, other Node[S]) string {
	switch {
	case n.strategy.lastFirst:
		return fmt.Sprintf("State #%d joined after #%d, so it lies above it on the stack.", right.Born, other.Born)
	case !n.strategy.HasTies():
		return older(right, other)
	case s.f(right.Depth, right.G, right.H) != s.f(other.Depth, other.G, other.H):
		return s.lower(s.Basis, right, other)
	case n.ties() != LowerH:
		return n.whyTie(right, other)
	}
	byH := fmt.Sprintf("Both have f = %s, so the lower h decides. ", s.Sum(right.G, right.H))
	if right.H == other.H {
		return byH + n.whyTie(right, other)
	}
	return byH + s.lower(ByH, right, other)
}

func (s Snapshot[S]) lower(basis Basis, right, other Node[S]) string {
	var higher, lower string
	switch basis {
	case ByG:
		higher, lower = s.Amount(other.G), s.Amount(right.G)
	case ByH:
		higher, lower = s.Amount(other.H), s.Amount(right.H)
	default:
		guess := s.Amount(other.H)
		if s.Weight.IsSet() {
			guess = fmt.Sprintf("%s × %s", s.Weight, guess)
		}
		higher = fmt.Sprintf("%s + %s = %s", s.Amount(other.G), guess, s.Sum(other.G, other.H))
		lower = s.Sum(right.G, right.H)
	}
	return fmt.Sprintf("State #%d has %s = %s, but #%d has only %s.",
		other.Born, basisLetters[basis], higher, right.Born, lower)
}

func (n narrator[S]) whyTie(right, other Node[S]) string {
	const tie = "The two tie. "
	switch {
	case n.ties() == Newest:
		return tie + fmt.Sprintf("State #%d joined after #%d, and the newest leaves first.", right.Born, other.Born)
	case n.ties() == Alphabetical && right.State != other.State:
		return tie + fmt.Sprintf("State #%d comes before #%d in the alphabet.", right.Born, other.Born)
	}
	return tie + older(right, other)
}

func older[S comparable](right, other Node[S]) string {
	return fmt.Sprintf("State #%d joined before #%d, and the oldest leaves first.", right.Born, other.Born)
}
