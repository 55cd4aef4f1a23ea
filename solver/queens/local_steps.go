package queens

import (
	"fmt"

	"boardwalk/solver/text"
)

// origin is where a local search's first board comes from.
type origin struct{ given, greedy bool }

func (p Problem) origin() origin { return origin{given: p.Start != nil, greedy: p.Greedy} }

// manner says how a new board is filled.
func (o origin) manner() string {
	if o.greedy {
		return "greedily"
	}
	return "at random"
}

// sayPlan returns the sentence of step 0, for a search that goes on as described.
func sayPlan(then string) func(Snapshot) string {
	return func(s Snapshot) string {
		if s.origin.given {
			return fmt.Sprintf("The search will start from this board, and then %s.", then)
		}
		return fmt.Sprintf("The search will fill every row %s, and then %s.", s.origin.manner(), then)
	}
}

func conflictsLeft(s Snapshot) string { return text.Count(s.History[len(s.History)-1], "conflict") }

func sayScattered(s Snapshot) string {
	switch {
	case s.origin.given:
		return fmt.Sprintf("The queens stand as they were given, which makes %s.", conflictsLeft(s))
	case s.origin.greedy:
		return fmt.Sprintf("Each row in turn took a square with the fewest conflicts, which makes %s.",
			conflictsLeft(s))
	}
	return fmt.Sprintf("Each row has a queen on a random square, which makes %s.", conflictsLeft(s))
}

// sayRestarted returns the sentence of a restart that has this cause.
func sayRestarted(cause string) func(Snapshot) string {
	return func(s Snapshot) string {
		return fmt.Sprintf("%s, so restart %s, with %s.", cause, s.origin.manner(), conflictsLeft(s))
	}
}

// lastChange returns h before and after the latest move.
func (s Snapshot) lastChange() (before, after int) {
	return s.History[len(s.History)-2], s.History[len(s.History)-1]
}

func sayUnsolvable(Snapshot) string {
	return "No solution: a local search cannot show that, so a complete one was asked."
}

func sayRunOut(Snapshot) string {
	return "Stuck, and no restart is left. That does not show whether the board can be solved."
}

func sayRepaired(s Snapshot) string {
	top := s.Board[:min(len(s.Board), MaxSize)]
	return fmt.Sprintf("No queen is attacked, so this is a solution: %s.", text.Shorten(top.Key()))
}
