package queens

import (
	"fmt"
	"slices"
	"strings"

	"boardwalk/solver/search"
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

// freeRows lists the rows without a fixed queen, top down.
func (p Problem) freeRows() []int {
	rows := make([]int, 0, p.Size)
	for row := range p.Size {
		if !slices.ContainsFunc(p.Fixed, func(queen Square) bool { return queen.Row == row }) {
			rows = append(rows, row)
		}
	}
	return rows
}

// fixesColumn reports whether a fixed queen stands in the column.
func (p Problem) fixesColumn(col int) bool {
	return slices.ContainsFunc(p.Fixed, func(queen Square) bool { return queen.Col == col })
}

// Algorithm is a way to search, with what it can promise.
type Algorithm struct {
	search.Algorithm[Problem, Snapshot]
	MaxSize  int
	Complete bool // it finds every solution
	Ordered  bool // it finds them in lexicographic order
	// CommandOnly keeps it out of the app and of comparisons: its boards are too large to draw.
	CommandOnly bool
}

type (
	script = search.Algorithm[Problem, Snapshot]
	step   = search.Step[Snapshot]
)

// The bad news that a step's sentence may bring.
var (
	stressAttacked   = search.Stress{Words: "attacked", Tone: search.Bad}
	stressDeadEnd    = search.Stress{Words: "dead end", Tone: search.Bad}
	stressNoSolution = search.Stress{Words: "No solution", Tone: search.Bad}
	stressStuck      = search.Stress{Words: "Stuck", Tone: search.Bad}
)

// Algorithms is the table that the app, the commands and the help all read.
var Algorithms = []Algorithm{
	Backtracking,
	Permutation,
	PlainForwardChecking,
	ForwardChecking,
	ArcConsistency,
	HillClimbing,
	Annealing,
	Genetic,
	MinConflicts,
	SwapRepair,
}

// ParseSize reads a board size from 1 to most. "8x8" and "n=8" are 8.
func ParseSize(typed string, most int) (int, error) {
	number := strings.TrimSpace(strings.ToLower(text.Plain(typed)))
	if name, value, ok := strings.Cut(number, "="); ok && strings.TrimSpace(name) == "n" {
		number = value
	}
	rows, cols, crossed := strings.Cut(number, "x")
	if crossed && rows != "" && strings.TrimSpace(rows) == strings.TrimSpace(cols) {
		number = rows
	}
	size, err := text.ParseWhole(number, 1, int64(most))
	if err != nil {
		return 0, fmt.Errorf("%w; a board size is from 1 to %s, such as 8", err, text.Number(most))
	}
	return int(size), nil
}
