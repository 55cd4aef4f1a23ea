package views

import (
	"boardwalk/solver/permute"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/permuteview"
	"boardwalk/views/internal/scene"
)

// PermuteSolve is the Permute screen in Solve mode.
type PermuteSolve permuteview.Solve

func (p PermuteSolve) body() scene.Scene { return permuteview.Solve(p) }

// PermuteTrace is the Permute screen in Trace mode.
func PermuteTrace(t Trace[permute.Snapshot]) Scene { return opaque{permuteview.Trace(t)} }

// PermuteTree makes the tree of a walk over some items ready to draw.
func PermuteTree(t *tree.Tree, items permute.Items) *SearchTree { return permuteview.Tree(t, items) }

// Pruning is a whole walk with its skipped swaps, and without.
type Pruning = permuteview.Pruning
