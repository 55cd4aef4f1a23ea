package slider

import (
	"fmt"
	"slices"

	"boardwalk/solver/search"
)

// asker makes a question from a frame and those that follow it.
type asker = func(now search.Frame[Snapshot], ahead []search.Frame[Snapshot]) (search.Question, bool)

// numberingHint is the hint of a frontier that has no ties.
const numberingHint = "States are numbered as they joined."

// askFrontier asks which state leaves the frontier next. The hint states how ties
// are broken, the rule says why the right one leaves, and beats why it goes before
// another. A choice's mark is its place in the snapshot's frontier.
func askFrontier(hint, rule string, beats func(s Snapshot, right, other Node) string) asker {
	return func(now search.Frame[Snapshot], ahead []search.Frame[Snapshot]) (search.Question, bool) {
		s := now.State
		next := ahead[0]
		takes := next.Action == take || next.Action == takeDeeper || next.Action == takeGoal
		if !takes || len(s.Frontier) < 2 {
			return search.Question{}, false
		}
		right := next.State.Current
		question := search.Question{
			Text: fmt.Sprintf("Which state leaves the %s next?", s.Structure),
			Hint: hint,
			Step: next.Step,
		}
		if s.Weight.IsSet() {
			question.Text = fmt.Sprintf("Which leaves next, by %s?", s.Weight.Formula())
		}
		for i, node := range choicesAmong(s.Frontier, right, search.NewRandom(uint64(now.Step))) {
			choice := search.Choice{
				Text: fmt.Sprintf("#%d, depth %d", node.Born, node.G),
				Why:  beats(s, right, node),
				Mark: slices.Index(s.Frontier, node),
			}
			if s.Informed {
				choice.Text = fmt.Sprintf("#%d, g %d, h %d", node.Born, node.G, node.H)
			}
			if node.Born == right.Born {
				question.Answer = i
				choice.Why = rule
			}
			question.Choices = append(question.Choices, choice)
		}
		return question, true
	}
}

// choicesAmong returns the right node and a few others of the frontier, in a random order.
func choicesAmong(frontier []Node, right Node, random *search.Random) []Node {
	others := slices.DeleteFunc(slices.Clone(frontier), func(n Node) bool { return n.Born == right.Born })
	search.Shuffle(random, others)
	nodes := append([]Node{right}, others[:min(len(others), search.MostChoices-1)]...)
	search.Shuffle(random, nodes)
	return nodes
}

func older(_ Snapshot, right, other Node) string {
	return fmt.Sprintf("State #%d joined before #%d, and the oldest leaves first.", right.Born, other.Born)
}

func newer(_ Snapshot, right, other Node) string {
	return fmt.Sprintf("State #%d joined after #%d, so it lies above it on the stack.", right.Born, other.Born)
}

func lowerH(s Snapshot, right, other Node) string {
	if right.H == other.H {
		return "The two tie. " + older(s, right, other)
	}
	return fmt.Sprintf("State #%d has h = %d, but #%d has only %d.", other.Born, other.H, right.Born, right.H)
}

func lowerF(s Snapshot, right, other Node) string {
	rightF := s.F(right)
	otherF := s.F(other)
	if rightF == otherF {
		return fmt.Sprintf("Both have f = %s, so the lower h decides. %s", rightF, lowerH(s, right, other))
	}
	guess := fmt.Sprint(other.H)
	if s.Weight.IsSet() {
		guess = fmt.Sprintf("%s × %d", s.Weight, other.H)
	}
	return fmt.Sprintf("State #%d has f = %d + %s = %s, but #%d has only %s.",
		other.Born, other.G, guess, otherF, right.Born, rightF)
}
