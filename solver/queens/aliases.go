package queens

import (
	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/classes"
	"boardwalk/solver/queens/internal/local"
	"boardwalk/solver/queens/internal/notation"
	"boardwalk/solver/queens/internal/state"
)

type (
	// Square is a place on the board, counted from 0 at the top left.
	Square = chess.Square
	// Board is the column of each row's queen, or Empty.
	Board = chess.Board
	// Neighbour is a board that is one move away.
	Neighbour = chess.Neighbour
	// Problem is a board to fill.
	Problem = chess.Problem
	// Symmetry is one of the eight ways to lay a board back on itself.
	Symmetry = chess.Symmetry
	// Solution is a full board with its place among the symmetries.
	Solution = chess.Solution
)

type (
	// Snapshot is a search at one step.
	Snapshot = state.Snapshot
	// Totals is the counters that the complete searches share.
	Totals = state.Totals
	// Domains is the squares that the free rows have left.
	Domains = state.Domains
	// Arc is a demand that each square of row A leave row B a square.
	Arc = state.Arc
	// Arcs is the state of AC-3.
	Arcs = state.Arcs
	// Climb is the state of hill climbing.
	Climb = state.Climb
	// Cooling is the state of annealing.
	Cooling = state.Cooling
	// Breeding is the state of genetic search.
	Breeding = state.Breeding
	// Individual is a board of the population.
	Individual = state.Individual
)

// Catalog stores solutions compactly, in the order found.
type Catalog = classes.Catalog

// The constants of the internal packages.
const (
	MaxSize    = chess.MaxSize    // the largest board that the complete searches take
	Empty      = chess.Empty      // marks a row that has no queen
	Identity   = chess.Identity   // leaves a board as it is, and labels the least member of a class
	Symmetries = chess.Symmetries // how many there are
	Hottest    = local.Hottest    // the temperature at which annealing starts
)

// Nowhere stands for no square.
var Nowhere = chess.Nowhere

// NewBoard returns a board with the given queens, which must be in different rows.
func NewBoard(size int, queens ...Square) Board { return chess.NewBoard(size, queens...) }

// Clash returns the first two of the queens that attack each other.
func Clash(queens []Square) (first, second Square, found bool) { return chess.Clash(queens) }

// CheckPeace returns an error that names a queen off the board, or two that attack each other.
func CheckPeace(queens []Square, size int) error { return chess.CheckPeace(queens, size) }

// Diagonals has a bit for each column in which some queens attack a row along a diagonal.
func Diagonals(queens []Square, row int) (attacked uint32) { return chess.Diagonals(queens, row) }

// ParseSize reads a board size from 1 to most. "8x8" and "n=8" are 8.
func ParseSize(typed string, most int) (int, error) { return notation.ParseSize(typed, most) }

// ParseBoard reads a board with one queen in each row; they may attack each other.
// Size, if it is not 0, is the size expected.
func ParseBoard(typed string, size int) (Board, error) { return notation.ParseBoard(typed, size) }

// ParseFixed reads queens that stay where they are, in chess notation or as row,column pairs.
func ParseFixed(typed string, size int) ([]Square, error) { return notation.ParseFixed(typed, size) }

// ChessSquare reads a lower-case name such as "b4". The square a1 is at the bottom left.
func ChessSquare(name string, size int) (Square, bool) { return notation.ChessSquare(name, size) }

// Pairs writes squares in a form that ParseFixed reads back.
func Pairs(squares []Square) string { return notation.Pairs(squares) }

// CatalogBytes is what a Catalog needs for one solution, with room to grow.
func CatalogBytes(size int) int64 { return classes.CatalogBytes(size) }

// Percent writes a chance, with the decimals that a small one needs.
func Percent(chance float64) string { return local.Percent(chance) }
