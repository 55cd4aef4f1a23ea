package local

import (
	"fmt"

	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/state"
	"boardwalk/solver/text"
)

// manner says how a new board is filled.
func manner(s state.Snapshot) string {
	if state.NotesOf(&s).Greedy {
		return "greedily"
	}
	return "at random"
}

// sayPlan returns the sentence of step 0, for a search that goes on as described.
func sayPlan(then string) func(state.Snapshot) string {
	return func(s state.Snapshot) string {
		if state.NotesOf(&s).Given {
			return fmt.Sprintf("The search will start from this board, and then %s.", then)
		}
		return fmt.Sprintf("The search will fill every row %s, and then %s.", manner(s), then)
	}
}

func conflictsLeft(s state.Snapshot) string {
	return text.Count(s.History[len(s.History)-1], "conflict")
}

func sayScattered(s state.Snapshot) string {
	switch {
	case state.NotesOf(&s).Given:
		return fmt.Sprintf("The queens stand as they were given, which makes %s.", conflictsLeft(s))
	case state.NotesOf(&s).Greedy:
		return fmt.Sprintf("Each row in turn took a square with the fewest conflicts, which makes %s.",
			conflictsLeft(s))
	}
	return fmt.Sprintf("Each row has a queen on a random square, which makes %s.", conflictsLeft(s))
}

// sayRestarted returns the sentence of a restart that has this cause.
func sayRestarted(cause string) func(state.Snapshot) string {
	return func(s state.Snapshot) string {
		return fmt.Sprintf("%s, so restart %s, with %s.", cause, manner(s), conflictsLeft(s))
	}
}

// lastChange returns h before and after the latest move.
func lastChange(s state.Snapshot) (before, after int) {
	return s.History[len(s.History)-2], s.History[len(s.History)-1]
}

func sayUnsolvable(state.Snapshot) string {
	return "No solution: a local search cannot show that, so a complete one was asked."
}

func sayRunOut(state.Snapshot) string {
	return "Stuck, and no restart is left. That does not show whether the board can be solved."
}

func sayRepaired(s state.Snapshot) string {
	top := s.Board[:min(len(s.Board), chess.MaxSize)]
	return fmt.Sprintf("No queen is attacked, so this is a solution: %s.", text.Shorten(top.Key()))
}
