// Package local holds the searches that move the queens of a full board until none is attacked.
// Each has its loop in the file of its name.
package local

import (
	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/state"
	"boardwalk/solver/search"
)

// Short names for the generic types of package search.
type (
	traceable = search.Algorithm[chess.Problem, state.Snapshot]
	step      = search.Step[state.Snapshot]
	frame     = search.Frame[state.Snapshot]
)

// The bad news that a step's sentence may bring.
var (
	stressNoSolution = search.Stress{Words: "No solution", Tone: search.Bad}
	stressStuck      = search.Stress{Words: "Stuck", Tone: search.Bad}
)
