// Package complete holds the searches that find every solution. Each has its loop in the file of its name.
// The files batch_*.go are backtracking again, tuned for long lists.
package complete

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
	stressAttacked  = search.Stress{Words: "attacked", Tone: search.Bad}
	stressDeadEnd   = search.Stress{Words: "dead end", Tone: search.Bad}
	stressNoSupport = search.Stress{Words: "no support", Tone: search.Bad}
)
