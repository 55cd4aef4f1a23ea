package slider

import (
	"fmt"
	"slices"

	"boardwalk/solver/search"
)

// askFrontier asks which state leaves the frontier next. The rule says why the
// right one does, and beats why it goes before another. A choice's mark is its
// place in the snapshot's frontier.
func askFrontier(rule string, beats func(right, other Node) string) func(search.Frame[Snapshot], []search.Frame[Snapshot]) (search.Question, bool) {
	return func(now search.Frame[Snapshot], ahead []search.Frame[Snapshot]) (search.Question, bool) {
		s, next := now.State, ahead[0]
		if next.Action != take && next.Action != takeDeeper && next.Action != takeGoal || len(s.Frontier) < 2 {
			return search.Question{}, false
		}
		random, right := search.NewRandom(uint64(now.Step)), next.State.Current
		others := slices.DeleteFunc(slices.Clone(s.Frontier), func(n Node) bool { return n.Born == right.Born })
		search.Shuffle(random, others)
		nodes := append([]Node{right}, others[:min(len(others), search.MostChoices-1)]...)
		search.Shuffle(random, nodes)
		question := search.Question{Text: fmt.Sprintf("Which state leaves the %s next?", s.Structure), Hint: "States are numbered as they joined.", Step: next.Step}
		for i, node := range nodes {
			choice := search.Choice{Text: fmt.Sprintf("#%d, depth %d", node.Born, node.G), Why: beats(right, node), Mark: slices.Index(s.Frontier, node)}
			if s.Informed {
				choice.Text = fmt.Sprintf("#%d, g %d, h %d", node.Born, node.G, node.H)
			}
			if node.Born == right.Born {
				question.Answer, choice.Why = i, rule
			}
			question.Choices = append(question.Choices, choice)
		}
		return question, true
	}
}

func older(right, other Node) string {
	return fmt.Sprintf("State #%d joined before #%d, and the oldest leaves first.", right.Born, other.Born)
}

func newer(right, other Node) string {
	return fmt.Sprintf("State #%d joined after #%d, so it lies above it on the stack.", right.Born, other.Born)
}

func lowerH(right, other Node) string {
	if right.H == other.H {
		return "The two tie. " + older(right, other)
	}
	return fmt.Sprintf("State #%d has h = %d, but #%d has only %d.", other.Born, other.H, right.Born, right.H)
}

func lowerF(right, other Node) string {
	if right.G+right.H != other.G+other.H {
		return fmt.Sprintf("State #%d has f = %d + %d = %d, but #%d has only %d.", other.Born, other.G, other.H, other.G+other.H, right.Born, right.G+right.H)
	}
	return fmt.Sprintf("Both have f = %d, so the lower h decides. %s", right.G+right.H, lowerH(right, other))
}
