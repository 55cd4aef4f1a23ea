package queens

import (
	"fmt"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// MinConflicts starts with a queen in every row, and keeps moving an attacked
// one to the square of her row with the fewest attackers.
var MinConflicts = Algorithm{MaxSize: 10_000, Algorithm: script{
	Name:  "min-conflicts",
	Title: "Min-conflicts",
	About: "local search: move an attacked queen to her best square",
	Code: []string{
		"put a queen anywhere in each row",
		"while some queen is attacked:",
		"  for one of those, picked at random:",
		"    move her to the fewest conflicts",
		"  after too many moves: restart",
		"report the board",
	},
	Steps: []step{
		search.Start: {Name: "start", Say: func(Snapshot) string {
			return "The search will fill every row at random, and then repair the board."
		}},
		scatter:  {Name: "scatter", Line: 1, Say: sayScattered},
		restart:  {Name: "restart", Line: 5, Event: search.Restart, Say: sayScattered},
		repair:   {Name: "move", Line: 4, Say: sayMoved},
		repaired: {Name: "solution", Line: 6, Event: search.Solution, Say: sayRepaired},
		giveUp:   {Name: "none", Line: 5, Say: sayUnsolvable, Stress: stressNoSolution},
	},
	New: func(p Problem) search.Run[Snapshot] { return &minConflicts{newAssignment(p)} },
}}

type minConflicts struct{ assignment }

func (m *minConflicts) Search(probe *search.Probe) search.Outcome {
	maxMoves := 4*m.problem.Size + 20

	m.randomize() // put a queen anywhere in each row
	if !probe.Step(scatter) {
		return search.Stopped
	}
	for m.conflicts > 0 { // while some queen is attacked:
		row := m.randomConflictedRow() // for one of those, picked at random:
		m.moveToFewestConflicts(row)   // move her to the fewest conflicts
		if !probe.Step(repair) {
			return search.Stopped
		}
		if m.conflicts > 0 && m.movesSinceStart == maxMoves { // after too many moves: restart
			if outcome := m.endIfHopeless(probe); outcome != search.Running {
				return outcome
			}
			m.restart()
			if !probe.Step(restart) {
				return search.Stopped
			}
		}
	}
	m.noteSolved() // report the board
	probe.Step(repaired)
	return search.Found
}

func (m *minConflicts) randomConflictedRow() int {
	for {
		row := m.randomRow()
		if m.conflicted(row) {
			return row
		}
	}
}

// moveToFewestConflicts breaks ties at random. The queen may stay where she is.
func (m *minConflicts) moveToFewestConflicts(row int) {
	m.lift(row)
	best := m.leastConflictedColumns(row)
	queen := Square{row, best[m.random.Below(len(best))]}
	m.put(queen)
	m.noteMove(queen)
}

func conflictsLeft(s Snapshot) string { return text.Count(s.History[len(s.History)-1], "conflict") }

func sayScattered(s Snapshot) string {
	if len(s.History) > 1 {
		return fmt.Sprintf("Too many moves without a solution, so restart at random, with %s.", conflictsLeft(s))
	}
	return fmt.Sprintf("Each row has a queen on a random square, which makes %s.", conflictsLeft(s))
}

func sayMoved(s Snapshot) string {
	return fmt.Sprintf("Row %d's queen takes column %d, where she has the fewest: %s left.",
		s.At.Row, s.At.Col, conflictsLeft(s))
}
