package queens

import (
	"boardwalk/solver/search"
)

// Algorithm is a way to search, with what it can promise.
type Algorithm struct {
	search.Algorithm[Problem, Snapshot]
	MaxSize  int
	Complete bool // it finds every solution
	Ordered  bool // it finds them in lexicographic order
	// CommandOnly keeps it out of the app and of comparisons: its boards are too large to draw.
	CommandOnly bool
}

// Short names for the generic types of package search.
type (
	traceable = search.Algorithm[Problem, Snapshot]
	step      = search.Step[Snapshot]
	frame     = search.Frame[Snapshot]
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
