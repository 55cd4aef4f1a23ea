package local

import (
	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/complete"
	"boardwalk/solver/queens/internal/state"
	"boardwalk/solver/search"
)

// The actions of a local search.
const (
	scatter  search.Action = iota + 1 // every row gets its first queen
	repair                            // the board changes
	repaired                          // it is a solution
	giveUp                            // a complete search has shown that there is none
	runOut                            // no restart is left
	restart
	firstOwnAction // from here on, each search numbers its own
)

// localSearch is the state of a search that moves the queens of a full board.
type localSearch struct {
	problem   chess.Problem
	random    *search.Random
	rows      []int // those without a fixed queen
	board     chess.Board
	at        chess.Square // the square of the latest move
	from      chess.Square // where that move began
	conflicts int          // the pairs of queens that share a line

	tried, moves, restarts, solutions int64
}

func newLocalSearch(problem chess.Problem) localSearch {
	return localSearch{
		problem: problem,
		random:  search.NewRandom(problem.Seed),
		rows:    chess.FreeRows(problem),
		board:   chess.NewBoard(problem.Size, problem.Fixed...),
		at:      chess.Nowhere,
		from:    chess.Nowhere,
	}
}

// randomRow returns any row that has no fixed queen.
func (l *localSearch) randomRow() int { return l.rows[l.random.Below(len(l.rows))] }

// randomMove picks a queen that is not fixed, and another square of her row.
func (l *localSearch) randomMove(board chess.Board) (from, to chess.Square) {
	row := l.randomRow()
	shift := 1 + l.random.Below(len(board)-1)
	return chess.Square{Row: row, Col: board[row]}, chess.Square{Row: row, Col: (board[row] + shift) % len(board)}
}

func (l *localSearch) snapshotWithoutBoard() state.Snapshot {
	return state.Snapshot{
		Totals: state.Totals{Tried: l.tried, Solutions: l.solutions},
		Fixed:  l.problem.Fixed,
		At:     l.at,
		From:   l.from,
		Own: []search.Counter{
			{Name: "moves", Value: l.moves},
			{Name: "restarts", Value: l.restarts},
			{Name: "conflicts", Value: int64(l.conflicts)},
		},
	}
}

// solvability asks a complete search, since a local one cannot tell that there is
// no solution and would restart for ever. Every board above MaxSize has one.
func (l *localSearch) solvability(probe *search.Probe) search.Outcome {
	if l.restarts > 0 || l.problem.Size > chess.MaxSize {
		return search.Found
	}
	return complete.ForwardChecking.Aside(probe, l.problem)
}

// endIfHopeless returns Running if a restart is allowed and may help, and otherwise the search's outcome.
func (l *localSearch) endIfHopeless(probe *search.Probe) search.Outcome {
	if most := l.problem.Restarts; most != nil && l.restarts >= int64(*most) {
		probe.Step(runOut)
		return search.Stuck
	}
	outcome := l.solvability(probe)
	if outcome == search.Found {
		return search.Running
	}
	if outcome == search.Exhausted {
		probe.Step(giveUp)
	}
	return outcome
}
