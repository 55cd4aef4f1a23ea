package slider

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
)

func deepeningCode(cost string) []string {
	return []string{
		"for each bound: visit(the start)",
		"visit: if it is the goal, stop",
		"  for each child but the parent:",
		"    if " + cost + " > bound: cut it",
		"    else visit(the child)",
		"the next bound is the least one cut",
	}
}

var deepeningSteps = []step{
	search.Start: {Name: "start", Say: sayPathStart},
	firstBound:   {Name: "bound", Line: 1, Event: search.Deeper, Say: sayBound},
	nextBound:    {Name: "bound", Line: 6, Event: search.Deeper, Say: sayBound},
	visitStart:   {Name: "expand", Line: 1, Say: sayVisit},
	visitChild:   {Name: "expand", Line: 5, Say: sayVisit},
	visitGoal:    {Name: "goal", Line: 2, Event: search.Solution, Say: sayGoal},
	cutChild:     {Name: "cut", Line: 4, Say: sayCut},
}

func sayPathStart(Snapshot) string {
	return "The path holds only the start. No other state is ever remembered."
}

func sayBound(s Snapshot) string {
	said := fmt.Sprintf("A new round begins at the start, with the bound at %s.", s.ExactBound)
	if s.atLeast == 0 {
		return said
	}
	return fmt.Sprintf("%s A path takes at least %s.", said, text.Count(s.atLeast, "move"))
}

func sayVisit(s Snapshot) string {
	return fmt.Sprintf("Visit %s (%s), which is within the bound of %s.",
		s.Current.name(), s.cost(s.Current), s.ExactBound)
}

func sayCut(s Snapshot) string {
	child, _ := s.Latest()
	return fmt.Sprintf("%s: %s is past the bound %s. Cut it.",
		text.Capital(child.Slid()), s.cost(child.Node), s.ExactBound)
}
