package permute

import (
	"fmt"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// Swapping is the handout's walk over a text.
var Swapping = search.Algorithm[Items, Snapshot]{
	Name:  "swap",
	Title: "Swap walk",
	Code:  Code("print it"),
	Steps: Steps(func(s Snapshot) Snapshot { return s }, func(s Snapshot) string {
		return fmt.Sprintf("Only one place is left, so this is a leaf: permutation %s is %s.",
			text.Number(s.Leaves), text.Quote(s.String()))
	}),
	Ask:    Ask(func(s Snapshot) Snapshot { return s }),
	Askers: textAskers(),
	New:    func(items Items) search.Run[Snapshot] { return NewWalk(items, nil) },
}

// Steps describes the walk's actions for any state that holds a walk.
func Steps[S search.State](walk func(S) Snapshot, sayLeaf func(S) string) []search.Step[S] {
	say := func(words func(Snapshot) string) func(S) string {
		return func(s S) string { return words(walk(s)) }
	}
	return []search.Step[S]{
		search.Start: {Name: "start", Say: say(sayStart)},
		swapIn:       {Name: "swap", Line: 4, Say: say(saySwap)},
		skipSwap:     {Name: "skip", Line: 3, Say: say(saySkip)},
		keepLeaf:     {Name: "leaf", Line: 1, Event: search.Solution, Say: sayLeaf},
		dropLeaf:     {Name: "leaf", Line: 1, Say: sayLeaf},
		swapBack:     {Name: "swap back", Line: 5, Event: search.Backtrack, Say: say(saySwapBack)},
	}
}

func (it Items) quoted(place int) string { return text.Quote(it.Name(place)) }

func sayStart(Snapshot) string { return "Nothing is settled yet. The walk starts at place 0." }

func saySwap(s Snapshot) string {
	if s.K == s.I {
		return fmt.Sprintf("Swap place %d with itself: %s stays there.", s.K, s.quoted(s.K))
	}
	return fmt.Sprintf("Swap places %d and %d: %s takes its turn in place %[1]d.", s.K, s.I, s.quoted(s.K))
}

func saySkip(s Snapshot) string {
	return fmt.Sprintf("Skip the %s in place %d: the one in place %d already had its turn in place %d, "+
		"so this branch would only repeat.",
		s.quoted(s.I), s.I, s.twin(s.K, s.I), s.K)
}

func saySwapBack(s Snapshot) string {
	if s.K == s.I {
		return fmt.Sprintf("Every order with %s in place %d is done. Swapping back changes nothing.",
			s.quoted(s.I), s.K)
	}
	return fmt.Sprintf("Every order with %s in place %d is done: swap places %[2]d and %d back.",
		s.quoted(s.I), s.K, s.I)
}
