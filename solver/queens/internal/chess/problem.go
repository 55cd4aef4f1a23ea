package chess

import (
	"fmt"
	"slices"

	"boardwalk/solver/text"
)

// Problem is a board to fill.
type Problem struct {
	Size   int
	Fixed  []Square // queens that stay where they are; none attacks another
	Seed   uint64   // for the searches that choose at random
	Memory int64    // bytes; 0 means search.DefaultMemory

	// The rest is for the local searches.
	Start    Board // the first board, which has passed CheckStart; nil for a random or a greedy one
	Greedy   bool  // each row of a new board takes its least attacked square, not a random one
	Sideways int   // how many moves in a row hill climbing may make that leave h as it is
	Restarts *int  // how often a search may begin again; nil means until it is solved
}

// FreeRows lists the rows without a fixed queen, top down.
func FreeRows(p Problem) []int {
	rows := make([]int, 0, p.Size)
	for row := range p.Size {
		if !slices.ContainsFunc(p.Fixed, func(queen Square) bool { return queen.Row == row }) {
			rows = append(rows, row)
		}
	}
	return rows
}

// FixesColumn reports whether a fixed queen stands in the column.
func FixesColumn(p Problem, col int) bool {
	return slices.ContainsFunc(p.Fixed, func(queen Square) bool { return queen.Col == col })
}

// CheckStart returns an error if a board that ParseBoard gave cannot start a search of the problem.
func (p Problem) CheckStart(start Board) error {
	if len(start) != p.Size {
		return fmt.Errorf("the start %s has %s, but the size is %d; give one column for each row",
			text.Shorten(start.Key()), text.Count(len(start), "row"), p.Size)
	}
	for _, queen := range p.Fixed {
		if col := start[queen.Row]; col != queen.Col {
			return fmt.Errorf("the start has row %d's queen on column %d, but she is fixed on column %d",
				queen.Row, col, queen.Col)
		}
	}
	return nil
}
