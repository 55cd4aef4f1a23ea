package queens

import (
	"fmt"
	"math/bits"
	"slices"

	"boardwalk/solver/search"
)

// ForwardChecking keeps the squares that each row has left. It fills the row
// with the fewest first, and turns back as soon as any row has none.
var ForwardChecking = Algorithm{MaxSize: MaxSize, Complete: true, Algorithm: script{
	Name:  "forward-checking",
	Title: "Forward checking",
	About: "cross out attacked squares; the tightest row first",
	Code: []string{
		"fill: if no row is free, report",
		"  pick the row with fewest squares",
		"  for each square that it has left:",
		"    push; cross out what it attacks",
		"    if every row has a square: fill",
		"    pop, and restore the squares",
	},
	Steps: []step{
		search.Start: {Name: "start", Say: func(Snapshot) string {
			return "The stack is empty. Each free row has the squares that no queen attacks."
		}},
		popStuck: {Name: "pop", Line: 6, Event: search.Backtrack, Say: sayLifted},
		refuse:   {Name: "dead end", Line: 5, Say: sayEmptied},
		place:    {Name: "place", Line: 4, Say: sayTightest},
		complete: {Name: "solution", Line: 1, Event: search.Solution, Say: saySolved},
	},
	New: newForwardChecker,
}}

// squaresLeft has a bit for each square that a row may still take.
type squaresLeft [MaxSize]uint32

type forwardChecker struct {
	stackSearch
	free uint32                   // the rows without a queen
	left [MaxSize + 1]squaresLeft // by the height of the stack
}

func (f *forwardChecker) Search(probe *search.Probe) search.Outcome {
	switch {
	case f.full():
		return f.reportFixed(probe)
	case !f.fill(probe):
		return search.Stopped
	}
	return search.Exhausted
}

func (f *forwardChecker) fill(probe *search.Probe) bool {
	before, after := &f.left[len(f.stack)], &f.left[len(f.stack)+1]
	row := before.tightest(f.free)
	for squares := before[row]; squares != 0; squares &= squares - 1 {
		f.at = Square{row, bits.TrailingZeros32(squares)}
		f.Tried++
		f.free ^= 1 << row
		action := f.place(f.at)
		if !after.crossOut(before, f.free, f.at) {
			action = refuse
		}
		if !probe.Step(action) || action == place && !f.fill(probe) {
			return false
		}
		f.free ^= 1 << f.pop().Row
		if !probe.Step(popStuck) {
			return false
		}
	}
	return true
}

// tightest returns the topmost of the rows with the fewest squares.
func (s *squaresLeft) tightest(rows uint32) int {
	best := bits.TrailingZeros32(rows)
	for ; rows != 0; rows &= rows - 1 {
		if row := bits.TrailingZeros32(rows); bits.OnesCount32(s[row]) < bits.OnesCount32(s[best]) {
			best = row
		}
	}
	return best
}

// crossOut makes s what a queen leaves of the rows, and reports whether each still has a square.
func (s *squaresLeft) crossOut(before *squaresLeft, rows uint32, queen Square) bool {
	alive, col := true, uint32(1)<<queen.Col
	for ; rows != 0; rows &= rows - 1 {
		row := bits.TrailingZeros32(rows)
		away := max(row-queen.Row, queen.Row-row)
		s[row] = before[row] &^ (col | col<<away | col>>away)
		alive = alive && s[row] != 0
	}
	return alive
}

func newForwardChecker(problem Problem) search.Run[Snapshot] {
	f := &forwardChecker{stackSearch: newStackSearch(problem)}
	for _, row := range freeRows(problem) {
		f.free, f.left[0][row] = f.free|1<<row, 1<<problem.Size-1
	}
	for _, queen := range problem.Fixed {
		f.left[0].crossOut(&f.left[0], f.free, queen)
	}
	return f
}

func (f *forwardChecker) Snapshot() Snapshot {
	s := f.stackSearch.Snapshot()
	s.Choices, s.Progress = make([]int, len(s.Board)), 0
	for row, col := range s.Board {
		if s.Choices[row] = Empty; col == Empty {
			s.Choices[row] = bits.OnesCount32(f.left[len(f.stack)][row])
		}
	}
	share := 1.0
	for height, queen := range f.stack {
		squares := f.left[height][queen.Row]
		share /= float64(bits.OnesCount32(squares))
		s.Progress += share * float64(bits.OnesCount32(squares&(1<<queen.Col-1)))
	}
	return s
}

func sayTightest(s Snapshot) string {
	return fmt.Sprintf("No row had fewer squares left than row %d: push a queen on column %d.", s.At.Row, s.At.Col)
}

func sayEmptied(s Snapshot) string {
	return fmt.Sprintf("A dead end: a queen on %s leaves row %d without a square.", s.At, slices.Index(s.Choices, 0))
}

func sayLifted(s Snapshot) string {
	return fmt.Sprintf("Pop the queen from %s, and restore what she crossed out.", s.At)
}
