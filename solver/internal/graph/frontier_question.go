package graph

import (
	"fmt"
	"slices"

	"boardwalk/solver/search"
)

// askFrontier asks which state leaves the frontier next. A choice's mark is its place in the snapshot's frontier.
func (n narrator[S]) askFrontier(
	now search.Frame[Snapshot[S]], ahead []search.Frame[Snapshot[S]], random *search.Random,
) (search.Question, bool) {
	s, next := now.State, ahead[0]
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
	nodes := choicesAmong(n.toldApart(s, right), right, random)
	if len(nodes) < 2 {
		return search.Question{}, false
	}
	for i, node := range nodes {
		choice := search.Choice{Text: n.choiceText(s, node), Mark: slices.Index(s.Frontier, node)}
		choice.Card = n.card(s, node, nodes)
		if node.Born == right.Born {
			question.Answer = i
			choice.Why = n.rule(s, right)
		} else {
			choice.Why = n.whyBefore(s, right, node)
		}
		question.Choices = append(question.Choices, choice)
	}
	return question, true
}

// card has all that a node's turn depends on. Under an informed search its age matters only in a tie.
func (n narrator[S]) card(s Snapshot[S], node Node[S], offered []Node[S]) *search.Card {
	card := &search.Card{Label: n.subject(node), State: n.Numbers(node.State)}
	card.Terms = s.terms(node.Depth, node.G, node.H)
	switch {
	case !n.strategy.HasTies() || s.Basis == ByG:
		card.Terms = append(card.Terms, search.Term{Name: "joined as #", Value: fmt.Sprint(node.Born)})
	case n.named() && slices.ContainsFunc(offered, func(other Node[S]) bool { return s.ties(node, other) }):
		card.Label += fmt.Sprint(", joined as #", node.Born)
	}
	return card
}

// ties reports whether another node has the same priority.
func (s Snapshot[S]) ties(node, other Node[S]) bool {
	return node.Born != other.Born && s.f(node.Depth, node.G, node.H) == s.f(other.Depth, other.G, other.H)
}

// toldApart leaves out of the frontier each node that would read like the right one, or like an earlier one.
func (n narrator[S]) toldApart(s Snapshot[S], right Node[S]) []Node[S] {
	texts := map[string]bool{n.choiceText(s, right): true}
	return slices.DeleteFunc(slices.Clone(s.Frontier), func(node Node[S]) bool {
		text := n.choiceText(s, node)
		repeats := texts[text]
		texts[text] = true
		return repeats
	})
}

// choicesAmong returns the right node and a few of the others, in a random order.
func choicesAmong[S comparable](others []Node[S], right Node[S], random *search.Random) []Node[S] {
	search.Shuffle(random, others)
	nodes := append([]Node[S]{right}, others[:min(len(others), search.MostChoices-1)]...)
	search.Shuffle(random, nodes)
	return nodes
}

// label tells a node from the others of the frontier.
func (n narrator[S]) label(node Node[S]) string {
	if n.named() {
		return n.Name(node.State)
	}
	return fmt.Sprint("#", node.Born)
}

// subject is a label at the start of a sentence.
func (n narrator[S]) subject(node Node[S]) string {
	if n.named() {
		return n.label(node)
	}
	return "State " + n.label(node)
}

func (n narrator[S]) choiceText(s Snapshot[S], node Node[S]) string {
	switch s.Basis {
	case ByDepth:
		return fmt.Sprintf("%s, depth %d", n.subject(node), node.Depth)
	case ByG:
		return fmt.Sprintf("%s, g %s", n.subject(node), s.Amount(node.G))
	}
	return fmt.Sprintf("%s, g %s, h %s", n.subject(node), s.Amount(node.G), s.Amount(node.H))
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
	switch {
	case !n.strategy.HasTies():
		return "States are numbered as they joined."
	case n.named() && n.ties() == LowerH:
		return "Ties: the lower h, then the older."
	case n.named():
		return "Ties: " + tieWords[n.ties()].winner + "."
	}
	return tieWords[n.ties()].hint
}

// rule says why the right choice leaves.
func (n narrator[S]) rule(s Snapshot[S], right Node[S]) string {
	switch {
	case n.strategy.HasTies():
		least := fmt.Sprintf("No state has a lower %s than %s", basisLetters[s.Basis], s.priority(s.Basis, right))
		if slices.ContainsFunc(s.Frontier, func(other Node[S]) bool { return s.ties(right, other) }) {
			return fmt.Sprintf("%s, and a tie goes to %s.", least, tieWords[n.ties()].winner)
		}
		return least + "."
	case n.strategy.lastFirst:
		return "A stack gives up the state that was pushed last."
	}
	return "A queue gives up the state that has waited longest."
}

// whyBefore says why the right node leaves before another.
func (n narrator[S]) whyBefore(s Snapshot[S], right, other Node[S]) string {
	switch {
	case n.strategy.lastFirst:
		return n.compared("%s joined after %s, so it lies above it on the stack.", right, other)
	case !n.strategy.HasTies():
		return n.older(right, other)
	case s.f(right.Depth, right.G, right.H) != s.f(other.Depth, other.G, other.H):
		return n.lower(s, s.Basis, right, other)
	case n.ties() != LowerH:
		return n.whyTie(right, other)
	}
	byH := fmt.Sprintf("Both have f = %s, so the lower h decides. ", s.Sum(right.G, right.H))
	if right.H == other.H {
		return byH + n.whyTie(right, other)
	}
	return byH + n.lower(s, ByH, right, other)
}

// priority works out the number that a basis orders a node by.
func (s Snapshot[S]) priority(basis Basis, node Node[S]) string {
	switch basis {
	case ByG:
		return s.Amount(node.G)
	case ByH:
		return s.Amount(node.H)
	}
	return s.sumOf(node)
}

func (n narrator[S]) lower(s Snapshot[S], basis Basis, right, other Node[S]) string {
	lower := s.priority(basis, right)
	if basis == ByF {
		lower = s.Sum(right.G, right.H)
	}
	return fmt.Sprintf("%s has %s = %s, but %s has only %s.",
		n.subject(other), basisLetters[basis], s.priority(basis, other), n.label(right), lower)
}

func (n narrator[S]) whyTie(right, other Node[S]) string {
	const tie = "The two tie. "
	switch {
	case n.ties() == Newest:
		return tie + n.compared("%s joined after %s, and the newest leaves first.", right, other)
	case n.ties() == Alphabetical && right.State != other.State:
		return tie + n.compared("%s comes before %s in the alphabet.", right, other)
	}
	return tie + n.older(right, other)
}

func (n narrator[S]) older(right, other Node[S]) string {
	return n.compared("%s joined before %s, and the oldest leaves first.", right, other)
}

func (n narrator[S]) compared(format string, right, other Node[S]) string {
	return fmt.Sprintf(format, n.subject(right), n.label(other))
}
