package graph

import (
	"fmt"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// The actions of a deepening search.
const (
	firstBound search.Action = iota + 1
	nextBound
	visitStart
	visitChild
	visitGoal
	cutChild
	lastRound
)

var whichChildren = map[Skip]string{SkipParent: " but the parent", SkipCycles: " not on the path"}

func (n narrator[S]) deepeningCode() []string {
	cost := "f = g + h"
	switch {
	case n.strategy.Basis == ByDepth:
		cost = "its depth"
	case n.rules.Weight.IsSet(): // "f = " would leave no room for the decimals
		cost = n.rules.Weight.Formula()
	}
	return []string{
		"for each bound: visit(the start)",
		"visit: if it is the goal, stop",
		"  for each child" + whichChildren[n.rules.Skip] + ":",
		"    if " + cost + " > bound: cut it",
		"    else visit(the child)",
		"the next bound is the least one cut",
	}
}

func (n narrator[S]) deepeningSteps() []search.Step[Snapshot[S]] {
	return []search.Step[Snapshot[S]]{
		search.Start: {Name: "start", Say: n.sayPathStart},
		firstBound:   {Name: "bound", Line: 1, Event: search.Deeper, Say: n.sayBound},
		nextBound:    {Name: "bound", Line: 6, Event: search.Deeper, Say: n.sayBound},
		visitStart:   {Name: "expand", Line: 1, Say: n.sayVisit},
		visitChild:   {Name: "expand", Line: 5, Say: n.sayVisit},
		visitGoal:    {Name: "goal", Line: 2, Event: search.Solution, Say: n.sayGoal},
		cutChild:     {Name: "cut", Line: 4, Say: n.sayCut},
		lastRound:    {Name: "end", Line: 6, Say: n.sayLastRound},
	}
}

func (narrator[S]) sayPathStart(Snapshot[S]) string {
	return "The path holds only the start. No other state is ever remembered."
}

// sayBound says what the earlier rounds have proved. A bound on the cost proves it only if h is admissible.
func (narrator[S]) sayBound(s Snapshot[S]) string {
	said := fmt.Sprintf("A new round begins at the start, with the bound at %s.", s.Bound())
	if AtLeast(s) == 0 || s.Unit != Moves && s.Basis != ByDepth {
		return said
	}
	return fmt.Sprintf("%s A path takes at least %s.", said, text.Count(int64(AtLeast(s)), "move"))
}

func (narrator[S]) sayLastRound(Snapshot[S]) string {
	return "This round cut nothing, so a higher bound would find nothing new."
}

func (n narrator[S]) sayVisit(s Snapshot[S]) string {
	return fmt.Sprintf("Visit %s (%s), which is within the bound of %s.",
		n.Name(s.Current.State), s.costs(s.Current), s.Bound())
}

func (n narrator[S]) sayCut(s Snapshot[S]) string {
	if n.named() {
		return n.sayNamedCut(s)
	}
	child, _ := s.Latest()
	return fmt.Sprintf("%s: %s is past the bound %s. Cut it.", n.arrival(s, child), s.costs(child.Node), s.Bound())
}
