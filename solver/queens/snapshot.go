package queens

import (
	"slices"

	"boardwalk/solver/permute"
	"boardwalk/solver/search"
)

// Totals are the counters that the complete searches share.
type Totals struct {
	Tried      int64 // squares tested
	Placed     int64 // queens put down
	Backtracks int64 // queens taken back
	Solutions  int64
}

// Snapshot is a search at one step.
type Snapshot struct {
	Totals
	Board    Board
	Fixed    []Square
	Stack    []Square // the queens that the search placed, oldest first
	At       Square   // the square of this step, or Nowhere
	Refused  bool     // At was tried and is attacked
	ByRow    []int64  // queens placed in each row
	Progress float64  // the share of the search that is behind it, roughly

	Own     []search.Counter // an algorithm's own counters, in place of Placed and Backtracks
	Walk    *permute.Snapshot
	Choices []int // in forward checking, the squares that each row has left; Empty for a filled row
	History []int // in a local search, the attacking pairs after each of the latest moves
}

// Counters lists the totals so far.
func (s Snapshot) Counters() []search.Counter {
	own := s.Own
	if own == nil {
		own = []search.Counter{{Name: "placed", Value: s.Placed}, {Name: "backtracks", Value: s.Backtracks}}
	}
	return slices.Concat([]search.Counter{{Name: "tried", Value: s.Tried}}, own, []search.Counter{{Name: "solutions", Value: s.Solutions}})
}

// Attacker returns the topmost queen that attacks the square of this step.
func (s Snapshot) Attacker() (Square, bool) { return s.At.Attacker(s.Board.Queens()) }

// stackSearch is the state of a search that keeps its queens on a stack.
type stackSearch struct {
	Totals
	problem Problem
	stack   []Square
	taken   lines
	at      Square
	byRow   [MaxSize]int64
}

func newStackSearch(problem Problem) stackSearch {
	s := stackSearch{problem: problem, stack: make([]Square, 0, problem.Size), at: Nowhere}
	for _, queen := range problem.Fixed {
		s.taken = s.taken.toggle(queen)
	}
	return s
}

func (s *stackSearch) push(queen Square) {
	s.stack = append(s.stack, queen)
	s.taken = s.taken.toggle(queen)
	s.Placed++
	s.byRow[queen.Row]++
}

func (s *stackSearch) pop() Square {
	s.at = s.stack[len(s.stack)-1]
	s.stack = s.stack[:len(s.stack)-1]
	s.taken = s.taken.toggle(s.at)
	s.Backtracks++
	return s.at
}

func (s *stackSearch) full() bool { return len(s.stack)+len(s.problem.Fixed) == s.problem.Size }

func (s *stackSearch) Snapshot() Snapshot {
	size := s.problem.Size
	snapshot := Snapshot{
		Totals: s.Totals,
		Board:  NewBoard(size, slices.Concat(s.problem.Fixed, s.stack)...),
		Fixed:  s.problem.Fixed,
		Stack:  slices.Clone(s.stack),
		At:     s.at,
		ByRow:  slices.Clone(s.byRow[:size]),
	}
	// The stack's columns, read as digits, say how far the search has come.
	share := 1.0
	for _, queen := range s.stack {
		share /= float64(size)
		snapshot.Progress += share * float64(queen.Col)
	}
	return snapshot
}
