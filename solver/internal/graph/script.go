package graph

import (
	"boardwalk/solver/internal/ask"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// Words are a problem's part of the sentences about a search.
type Words[S comparable] struct {
	// Name is how a sentence refers to a state.
	Name func(S) string
	// Arrival says how a child came about, as in "tile 5 slides right".
	// It is nil if the states have names of their own, which then do instead.
	Arrival func(parent, child Node[S]) string
	// Spelled writes a state in full, and Numbers is how a question points to it in the picture.
	Spelled func(S) string
	Numbers func(S) []int
}

// Script is how a search is told: its pseudocode, what each step says, and its questions.
type Script[S comparable] struct {
	Code  []string
	Steps []search.Step[Snapshot[S]]
	// Ask is nil for a search that has no questions.
	Ask    func(now search.Frame[Snapshot[S]], ahead []search.Frame[Snapshot[S]]) (search.Question, bool)
	Askers map[search.Kind]search.Asker[Snapshot[S]]
}

// ScriptOf returns the script of a strategy under some rules.
func ScriptOf[S comparable](strategy Strategy, rules Rules, words Words[S]) Script[S] {
	n := narrator[S]{words, strategy, strategy.Follows(rules)}
	if strategy.Deepening {
		return Script[S]{Code: n.deepeningCode(), Steps: n.deepeningSteps(), Ask: n.askDeepening, Askers: n.askers()}
	}
	code, lines := n.frontierCode()
	return Script[S]{Code: code, Steps: n.frontierSteps(lines), Ask: ask.Fixed(n.askFrontier), Askers: n.askers()}
}

// askers lists the questions that suit the search. Some need the map that only named states have.
func (n narrator[S]) askers() map[search.Kind]search.Asker[Snapshot[S]] {
	askers := map[search.Kind]search.Asker[Snapshot[S]]{search.AskNext: n.askBound}
	if n.strategy.Basis == ByF {
		askers[search.AskF] = n.askF
	}
	if n.named() && (n.strategy.Basis == ByG || n.strategy.Basis == ByF) {
		askers[search.AskG] = n.askG
	}
	if n.strategy.Deepening {
		return askers
	}
	askers[search.AskNext] = n.askFrontier
	if n.rules.Skip == SkipReached { // under any other rule, an expanded state may be waiting too
		askers[search.AskWaiting] = n.askWaiting
	}
	if n.named() {
		askers[search.AskChild] = n.askChild
	}
	return askers
}

// narrator puts one search into words.
type narrator[S comparable] struct {
	Words[S]
	strategy Strategy
	rules    Rules
}

func (n narrator[S]) named() bool { return n.Arrival == nil }

// arrival begins a sentence about a child of the current node.
func (n narrator[S]) arrival(s Snapshot[S], child Child[S]) string {
	if n.named() {
		return "The next child is " + n.Name(child.State)
	}
	return text.Capital(n.Arrival(s.Current, child.Node))
}

// length measures the solution: "14 moves", or "cost 418".
func (s Snapshot[S]) length() string {
	if s.Unit == Moves {
		return text.Count(len(s.Solution.Edges), "move")
	}
	return "cost " + s.Amount(s.Solution.Cost)
}
