package complete

import (
	"slices"

	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/state"
	"boardwalk/solver/search"
)

// The actions of a search that keeps its queens on a stack.
const (
	popSolved search.Action = iota + 1 // backtracking takes back a solution's last queen
	popStuck                           // any other queen is taken back
	refuse                             // a square is attacked, or its queen leaves a row no square
	place                              // a queen is pushed
	complete                           // the last queen is pushed
)

// stackSearch is a partial assignment, kept as a stack of queens, with the counters of its search.
type stackSearch struct {
	state.Totals
	problem chess.Problem
	rows    []int // those without a fixed queen, top down
	stack   []chess.Square
	taken   lines        // by the stack and the fixed queens
	at      chess.Square // the square of the latest step
	refused bool         // at was tried and is attacked
	byRow   [chess.MaxSize]int64
}

func newStackSearch(problem chess.Problem) stackSearch {
	return stackSearch{
		problem: problem,
		rows:    chess.FreeRows(problem),
		stack:   make([]chess.Square, 0, problem.Size),
		taken:   linesOf(problem.Fixed),
		at:      chess.Nowhere,
	}
}

// full reports whether every row has a queen.
func (s *stackSearch) full() bool { return len(s.stack) == len(s.rows) }

// inNextRow returns a square of the topmost row that has no queen, when rows are filled in order.
func (s *stackSearch) inNextRow(col int) chess.Square {
	return chess.Square{Row: s.rows[len(s.stack)], Col: col}
}

func (s *stackSearch) attacked(square chess.Square) bool { return s.taken.attack(square) }

// reject counts a square that was tried and is attacked.
func (s *stackSearch) reject(square chess.Square) {
	s.at = square
	s.refused = true
	s.Tried++
}

// push puts a queen on a safe square, and returns the step that this is: place, or complete for the last queen.
func (s *stackSearch) push(queen chess.Square) search.Action {
	s.stack = append(s.stack, queen)
	s.taken = s.taken.toggle(queen)
	s.at = queen
	s.refused = false
	s.Tried++
	s.Placed++
	s.byRow[queen.Row]++
	if !s.full() {
		return place
	}
	s.Solutions++
	return complete
}

// pop takes the latest queen back, and returns her square.
func (s *stackSearch) pop() chess.Square {
	s.at = s.stack[len(s.stack)-1]
	s.stack = s.stack[:len(s.stack)-1]
	s.taken = s.taken.toggle(s.at)
	s.refused = false
	s.Backtracks++
	return s.at
}

// reportFixed ends a search whose fixed queens already fill the board.
func (s *stackSearch) reportFixed(probe *search.Probe) search.Outcome {
	s.Solutions++
	probe.Step(complete)
	return search.Exhausted
}

func (s *stackSearch) Snapshot() state.Snapshot {
	size := s.problem.Size
	snapshot := state.Snapshot{
		Totals:  s.Totals,
		Board:   chess.NewBoard(size, slices.Concat(s.problem.Fixed, s.stack)...),
		Fixed:   s.problem.Fixed,
		Stack:   slices.Clone(s.stack),
		At:      s.at,
		Refused: s.refused,
		ByRow:   slices.Clone(s.byRow[:size]),
	}
	// The stack's columns, read as digits, say how far the search has come.
	share := 1.0
	for _, queen := range s.stack {
		share /= float64(size)
		snapshot.Progress += share * float64(queen.Col)
	}
	return snapshot
}
