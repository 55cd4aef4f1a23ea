package local

import (
	"fmt"

	"boardwalk/solver/internal/ask"
	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/state"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// MinConflicts starts with a queen in every row, and keeps moving an attacked
// one to the square of her row with the fewest attackers.
var MinConflicts = traceable{
	Name:  "min-conflicts",
	Title: "Min-conflicts",
	About: "local: move an attacked queen along her row",
	Code: []string{
		"start with a queen in each row",
		"while some queen is attacked:",
		"  for one of those, picked at random:",
		"    move her to the fewest conflicts",
		"  after too many moves: restart",
		"report the board",
	},
	Steps: []step{
		search.Start: {Name: "start", Say: sayPlan("repair the board")},
		scatter:      {Name: "scatter", Line: 1, Say: sayScattered},
		repair:       {Name: "move", Line: 4, Say: sayMoved},
		restart: {
			Name: "restart", Line: 5, Event: search.Restart, Say: sayRestarted("Too many moves without a solution"),
		},
		repaired: {Name: "solution", Line: 6, Event: search.Solution, Say: sayRepaired},
		giveUp:   {Name: "none", Line: 5, Say: sayUnsolvable, Stress: stressNoSolution},
		runOut:   {Name: "stuck", Line: 5, Say: sayRunOut, Stress: stressStuck},
	},
	Ask:    ask.Fixed(anyRivals.askColumn),
	Askers: askers(closeRivals.askColumn),
	New:    func(p chess.Problem) search.Run[state.Snapshot] { return &minConflicts{newAssignment(p)} },
}

type minConflicts struct{ assignment }

func (m *minConflicts) Search(probe *search.Probe) search.Outcome {
	maxMoves := 4*m.problem.Size + 20

	m.begin() // start with a queen in each row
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
			if outcome := m.restart(probe, m.begin); outcome != search.Running {
				return outcome
			}
		}
	}
	return m.report(probe) // report the board
}

func (m *minConflicts) randomConflictedRow() int {
	for {
		row := m.randomRow()
		if m.attackers(row) > 0 {
			return row
		}
	}
}

// moveToFewestConflicts breaks ties at random. The queen may stay where she is.
func (m *minConflicts) moveToFewestConflicts(row int) {
	m.from = chess.Square{Row: row, Col: m.board[row]}
	m.lift(row)
	m.at = chess.Square{Row: row, Col: pick(m.random, m.leastConflictedColumns(row))}
	m.put(m.at)
	m.noteMove()
}

func sayMoved(s state.Snapshot) string {
	verb := "takes"
	if s.At == s.From {
		verb = "keeps"
	}
	_, total := lastChange(s)
	return fmt.Sprintf("Row %d's queen %s column %d, where she has %s, the fewest. The whole board has %d.",
		s.At.Row, verb, s.At.Col, text.Count(s.Board.ConflictsAt(s.At), "conflict"), total)
}
