package state

import (
	"fmt"

	"boardwalk/solver/queens/internal/chess"
)

// Domains is the squares that the free rows have left at one step.
type Domains struct{ left, lost []chess.BitSet }

// NewDomains takes, for each row, the columns that it has left and those that it has just lost.
func NewDomains(left, lost []chess.BitSet) *Domains { return &Domains{left, lost} }

// ColumnsLeft returns the domain of a free row, and nothing for a filled one.
func ColumnsLeft(d *Domains, row int) chess.BitSet { return d.left[row] }

// ColumnsLost returns the columns that a row has just lost.
func ColumnsLost(d *Domains, row int) chess.BitSet { return d.lost[row] }

// Has reports whether a square is in a free row, and is not crossed out.
func (d Domains) Has(square chess.Square) bool { return d.left[square.Row].Has(square.Col) }

// JustLost reports whether the latest queen, or else the arc of this step, crossed a square out.
func (d Domains) JustLost(square chess.Square) bool { return d.lost[square.Row].Has(square.Col) }

// Arc asks that each square of row A leave row B a square.
type Arc struct{ A, B int }

func (a Arc) String() string { return fmt.Sprintf("%d→%d", a.A, a.B) }

// Arcs is AC-3 at one step.
type Arcs struct {
	Revising bool  // this step took an arc off the queue
	Taken    Arc   // that arc
	Queue    []Arc // its front, which is all that a screen has room for
	Waiting  int   // its whole length
	Requeued int   // how many this step added at its back, after it trimmed a row
}
