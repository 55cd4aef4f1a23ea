package state

import (
	"math"

	"boardwalk/solver/queens/internal/chess"
)

// Climb is what hill climbing knew when it took a step.
type Climb struct {
	Least        int // the least h that any move gave
	Sideways     int // the sideways moves in a row so far
	MostSideways int
}

// Cooling is the state of annealing.
type Cooling struct {
	Temperature float64
	Rise        int // d: what the move that was picked adds to h
}

// Chance is how likely a move that adds so much to h is to be made.
func (c Cooling) Chance(rise int) float64 { return min(1, math.Exp(-float64(rise)/c.Temperature)) }

// Individual is a board of the population. The board never changes, so snapshots share it.
type Individual struct {
	Board chess.Board
	Score int
	Born  int64 // counts from 1, and so tells equal boards apart
}

// Breeding is the state of genetic search. Picking parents clears the cut and the child, which later steps fill in.
type Breeding struct {
	Population []Individual // the fittest first, and among equals the youngest
	Parents    [2]Individual
	Cut        int // the child has this many rows from the first parent, and the rest from the second
	Child      Individual
}

// Notes is what only the sentences of a local search need to know.
type Notes struct {
	Given         bool // the first board was given
	Greedy        bool // a new board is filled greedily
	Ties          int  // in hill climbing, how many moves gave the least h
	ReplacedScore int  // in genetic search, the score of the board that the latest child replaced
}

// NotesOf returns a snapshot's notes, to read or to write.
func NotesOf(s *Snapshot) *Notes { return &s.notes }
