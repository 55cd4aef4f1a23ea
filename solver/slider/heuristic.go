package slider

import (
	"fmt"
	"slices"
)

// Heuristic is a way to guess the moves that are left. None that is built in ever guesses too many.
type Heuristic uint8

// The heuristics. The zero value leaves the choice to the algorithm.
const (
	Misplaced Heuristic = iota + 1
	Manhattan
	LinearConflict
	Pattern
	Zero

	// Yours is the problem's Values, and so is not among Heuristics.
	Yours Heuristic = 255
)

// heuristicRow is all that is known of a heuristic.
type heuristicRow struct {
	heuristic   Heuristic
	name, about string
	legend      string // under a board that shows each tile's share
	countsSteps bool   // a share is made up of the tile's steps home
	tileByTile  func(goal Board) explainer

	// A heuristic that looks its values up has these in place of the last three.
	tables  func(goal Board) estimator
	shape   Shape // the only one that it has tables for
	standIn Heuristic

	inconsistent bool // one move may lower it by more than 1
}

// heuristicRows has a new row last, so that every other keeps its place.
var heuristicRows = []heuristicRow{
	{
		heuristic: Misplaced, name: "misplaced", about: "the tiles that are not at home",
		legend: "1 if not at home", tileByTile: misplaced,
	},
	{
		heuristic: Manhattan, name: "manhattan", about: "each tile's rows and columns from home",
		legend: "the steps home", countsSteps: true, tileByTile: manhattan,
	},
	{
		heuristic: LinearConflict, name: "linear-conflict", about: "Manhattan, and 2 for a tile that must make way",
		legend: "+2 to make way", countsSteps: true, tileByTile: linearConflict,
	},
	{
		heuristic: Pattern, name: "pattern", about: "exact costs for groups of tiles; 4x4 only",
		tables: patternEstimator, shape: fifteen, standIn: LinearConflict, inconsistent: true,
	},
	{
		heuristic: Zero, name: "zero", about: "always 0: no guess at all",
		legend: "no tile counts", tileByTile: zero,
	},
}

// Heuristics is the table of them.
var Heuristics = listHeuristics()

func listHeuristics() (all []Heuristic) {
	for _, row := range heuristicRows {
		all = append(all, row.heuristic)
	}
	return all
}

func (h Heuristic) row() heuristicRow {
	if h == Yours {
		return heuristicRow{heuristic: Yours, name: "yours", about: "the values that you saved", tileByTile: zero}
	}
	if at := slices.IndexFunc(heuristicRows, func(row heuristicRow) bool { return row.heuristic == h }); at >= 0 {
		return heuristicRows[at]
	}
	return heuristicRow{tileByTile: zero}
}

func (h Heuristic) String() string { return h.row().name }

// About says in a few words what the heuristic counts.
func (h Heuristic) About() string { return h.row().about }

// Suits returns an error if the heuristic does not work on a shape.
func (h Heuristic) Suits(shape Shape) error {
	if row := h.row(); row.tables != nil && shape != row.shape {
		const format = "the %s heuristic is for %s boards, and this one is %s; use %s"
		return fmt.Errorf(format, h, row.shape, shape, row.standIn)
	}
	return nil
}

// StandIn is the heuristic for a screen that must open at once, or show each tile's share.
// That is h itself, unless h needs tables.
func (h Heuristic) StandIn() Heuristic {
	if row := h.row(); row.tables != nil {
		return row.standIn
	}
	return h
}

// estimate is the heuristic's guess for one board.
func (h Heuristic) estimate(board, goal Board) int { return h.toward(goal).of([]byte(board.tiles)) }

func (h Heuristic) toward(goal Board) estimator {
	row := h.row()
	if row.tables != nil {
		return row.tables(goal)
	}
	return row.tileByTile(goal)
}

// estimator is a heuristic made ready for one goal.
type estimator interface {
	of(tiles []byte) int
	// after is of, made quick by knowing that the estimate was h before one
	// tile slid between the two cells.
	after(tiles []byte, h, from, to int) int
}

// explainer is an estimator that can say what each tile adds.
type explainer interface {
	estimator
	// shares returns the Moves and the Detour of the tile on each cell.
	shares(tiles []byte) []Share
}
