// Package state is what a search for queens shows of itself at one step.
//
// Package queens has aliases of most of these types, so their exported methods and fields are promised for good.
// What only the searches need is therefore reached through a function.
package state

import (
	"boardwalk/solver/permute"
	"boardwalk/solver/queens/internal/chess"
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
	Board    chess.Board
	Fixed    []chess.Square
	Stack    []chess.Square // the queens that the search placed, oldest first
	At       chess.Square   // the square of this step, or Nowhere
	Refused  bool           // At was tried and is attacked
	ByRow    []int64        // queens placed in each row
	Progress float64        // the share of the search that is behind it, roughly

	Own     []search.Counter // an algorithm's own counters, in place of Placed and Backtracks
	Walk    *permute.Snapshot
	Choices []int // in forward checking, the squares that each row has left; Empty for a filled row
	History []int // in a local search, the attacking pairs after each of the latest moves

	Domains *Domains // in the searches that cross out squares
	Arcs    *Arcs    // in arc consistency

	From     chess.Square // in a local search, the square that the queen of this step comes from, or Nowhere
	Climb    *Climb       // in hill climbing
	Cooling  *Cooling     // in annealing
	Breeding *Breeding    // in genetic search
	notes    Notes
}

// Counters lists the totals so far.
func (s Snapshot) Counters() []search.Counter {
	own := s.Own
	if own == nil {
		own = []search.Counter{{Name: "placed", Value: s.Placed}, {Name: "backtracks", Value: s.Backtracks}}
	}
	counters := []search.Counter{{Name: "tried", Value: s.Tried}}
	counters = append(counters, own...)
	return append(counters, search.Counter{Name: "solutions", Value: s.Solutions})
}

// Counter returns the total that has a name, or 0 if the search keeps none.
func (s Snapshot) Counter(name string) int64 {
	for _, counter := range s.Counters() {
		if counter.Name == name {
			return counter.Value
		}
	}
	return 0
}

// Attacker returns the topmost queen that attacks the square of this step.
func (s Snapshot) Attacker() (chess.Square, bool) { return s.At.Attacker(s.Board.Queens()) }

// CrossedOut lists the squares that the free rows no longer have, in a search that keeps Domains.
func (s Snapshot) CrossedOut() (squares []chess.Square) {
	for _, row := range s.Board.FreeRows() {
		for col := range s.Board {
			if square := (chess.Square{Row: row, Col: col}); !s.Domains.Has(square) {
				squares = append(squares, square)
			}
		}
	}
	return squares
}
