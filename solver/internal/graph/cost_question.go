package graph

import (
	"fmt"
	"slices"

	"boardwalk/solver/internal/ask"
	"boardwalk/solver/search"
)

// nextChild returns the child of the current node that is looked at next.
func (s Snapshot[S]) nextChild() (Child[S], bool) {
	at := slices.IndexFunc(s.Children, func(child Child[S]) bool { return child.Fate == Pending })
	if at < 0 {
		return Child[S]{}, false
	}
	return s.Children[at], true
}

// childAhead returns the child that the very next step makes.
func childAhead[S comparable](now search.Frame[Snapshot[S]], ahead []search.Frame[Snapshot[S]]) (Child[S], bool) {
	child, ok := now.State.nextChild()
	return child, ok && ahead[0].State.Generated > now.State.Generated
}

// leadsBack reports whether a child only undoes the last step, so that nobody would work out its cost.
func (s Snapshot[S]) leadsBack(child Child[S]) bool {
	return len(s.Ancestors) > 0 && s.Ancestors[0].State == child.State
}

// terms lists the numbers that a node is ordered or bounded by. A sum is left for the class to work out.
func (m Measure) terms(depth int, g, h Cost) []search.Term {
	switch m.Basis {
	case ByDepth:
		return []search.Term{{Name: "depth", Value: m.bound(Cost(depth))}}
	case ByG:
		return []search.Term{{Name: "g", Value: m.Amount(g)}}
	case ByH:
		return []search.Term{{Name: "g", Value: m.Amount(g)}, {Name: "h", Value: m.Amount(h)}}
	}
	terms := []search.Term{{Name: "g", Value: m.Amount(g)}}
	guess := search.Term{Sign: "+", Name: "h", Value: m.Amount(h)}
	if m.Weight.IsSet() {
		terms = append(terms, search.Term{Sign: "+", Name: "w", Value: m.Weight.String()})
		guess.Sign = "×"
	}
	return append(terms, guess, search.Term{Sign: "=", Name: "f", Value: m.Sum(g, h), Hidden: true})
}

// askCost begins a question on the cost of the next child.
func (n narrator[S]) askCost(letter string, s Snapshot[S], child Child[S], step int64) search.Question {
	question := search.Question{
		Text:  fmt.Sprintf("What is the child's %s?", letter),
		Step:  step,
		About: n.Numbers(child.State),
		Given: []search.Term{
			{Name: "parent g", Value: s.Amount(s.Current.G)},
			{Name: "step", Value: s.Amount(child.G - s.Current.G)},
		},
	}
	question.Hint = fmt.Sprintf("The parent has g = %s, and the step costs %s.",
		s.Amount(s.Current.G), s.Amount(child.G-s.Current.G))
	if n.named() {
		const format = "What is %s's %s, by way of %s?"
		question.Text = fmt.Sprintf(format, n.Name(child.State), letter, n.Name(s.Current.State))
	}
	if s.Basis.Informed() {
		question.Given = append(question.Given,
			search.Term{Name: "parent h", Value: s.Amount(s.Current.H)},
			search.Term{Name: "child h", Value: s.Amount(child.H)})
		question.Hint += fmt.Sprintf(" Its h is %s, and the child's is %s.", s.Amount(s.Current.H), s.Amount(child.H))
	}
	return question
}

// leastChoices is what a question on a number must have, to be more than a toss of a coin.
const leastChoices = 3

// askG asks for the cost of the way to the next child.
func (n narrator[S]) askG(
	now search.Frame[Snapshot[S]], ahead []search.Frame[Snapshot[S]], random *search.Random,
) (search.Question, bool) {
	s := now.State
	child, ok := childAhead(now, ahead)
	if !ok || s.Current.Depth == 0 || s.leadsBack(child) {
		return search.Question{}, false
	}
	step := child.G - s.Current.G
	working := fmt.Sprintf("g is the parent's g and the step: %s.", s.sumTo(child.Node))
	mistake := func(g Cost, why string) search.Choice { return ask.Value("g", s.Amount(g), why+" Its "+working) }
	wrong := []search.Choice{
		mistake(step, "That is only the last step."),
		mistake(s.Current.G, "That leaves out the last step."),
		mistake(child.G+s.Current.G, "That counts the way to the parent twice."),
		mistake(child.G+step, "That counts the last step twice."),
	}
	if s.Basis.Informed() {
		wrong = append(wrong, mistake(child.G+child.H, "That adds h, which is no part of g."))
	}
	search.Shuffle(random, wrong)
	question := n.askCost("g", s, child, ahead[0].Step)
	question.Choices = ask.Among(ask.Value("g", s.Amount(child.G), "Its "+working), wrong...)
	return question, len(question.Choices) >= leastChoices
}

// askF asks for the f of the next child.
func (n narrator[S]) askF(
	now search.Frame[Snapshot[S]], ahead []search.Frame[Snapshot[S]], random *search.Random,
) (search.Question, bool) {
	s := now.State
	child, ok := childAhead(now, ahead)
	if !ok || s.leadsBack(child) {
		return search.Question{}, false
	}
	parent := s.Current
	working := fmt.Sprintf("Its g is %s, so f = %s.", s.sumTo(child.Node), s.sumOf(child.Node))
	mistake := func(g, h Cost, why string) search.Choice { return ask.Value("f", s.Sum(g, h), why+" "+working) }
	wrong := []search.Choice{
		mistake(parent.G, child.H, "That leaves out the step."),
		mistake(child.G-parent.G, child.H, "That has only the last step for g."),
		mistake(child.G, parent.H, "That uses the parent's h."),
		mistake(child.G, parent.H+child.H, "That builds on the parent's f, and so adds both h."),
		mistake(child.G, 0, "That leaves out h."),
	}
	search.Shuffle(random, wrong)
	question := n.askCost("f", s, child, ahead[0].Step)
	if s.Weight.IsSet() {
		question.Hint += fmt.Sprintf(" Here f = %s.", s.Weight.Formula())
	}
	question.Choices = ask.Among(ask.Value("f", s.Sum(child.G, child.H), working), wrong...)
	return question, len(question.Choices) >= leastChoices
}

// sumOf works out a node's f.
func (s Snapshot[S]) sumOf(node Node[S]) string {
	guess := s.Amount(node.H)
	if s.Weight.IsSet() {
		guess = fmt.Sprintf("%s × %s", s.Weight, guess)
	}
	return fmt.Sprintf("%s + %s = %s", s.Amount(node.G), guess, s.Sum(node.G, node.H))
}
