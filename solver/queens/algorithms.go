// Package queens places N queens on an N by N board so that none attacks
// another, and sorts the solutions into classes of rotations and mirrors.
//
// It lists the searches, and runs them for a list, a tree, a comparison or an experiment.
// The searches themselves are in internal/complete and internal/local.
package queens

import (
	"boardwalk/solver/queens/internal/complete"
	"boardwalk/solver/queens/internal/local"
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

// The complete searches.
var (
	Backtracking         = Algorithm{Algorithm: complete.Backtracking, MaxSize: MaxSize, Complete: true, Ordered: true}
	Permutation          = Algorithm{Algorithm: complete.Permutation, MaxSize: MaxSize, Complete: true}
	PlainForwardChecking = Algorithm{Algorithm: complete.PlainForwardChecking, MaxSize: MaxSize, Complete: true}
	ForwardChecking      = Algorithm{Algorithm: complete.ForwardChecking, MaxSize: MaxSize, Complete: true}
	ArcConsistency       = Algorithm{Algorithm: complete.ArcConsistency, MaxSize: MaxSize, Complete: true}
)

// The local searches.
var (
	HillClimbing = Algorithm{Algorithm: local.HillClimbing, MaxSize: 100}
	Annealing    = Algorithm{Algorithm: local.Annealing, MaxSize: 100}
	Genetic      = Algorithm{Algorithm: local.Genetic, MaxSize: MaxSize}
	MinConflicts = Algorithm{Algorithm: local.MinConflicts, MaxSize: 10_000}
	SwapRepair   = Algorithm{Algorithm: local.SwapRepair, MaxSize: 10_000_000, CommandOnly: true}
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
