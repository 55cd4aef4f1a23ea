// Package permute lists the different orders of some items by swapping them in
// place. The cube and queens by permutation are this walk with a test at each leaf.
package permute

import (
	"slices"

	"boardwalk/solver/search"
)

// Code is the walk's pseudocode, given what it does at a leaf.
func Code(atLeaf string) []string {
	return []string{
		"walk(k): at the end, " + atLeaf,
		"  for each place i from k on:",
		"    if it repeats k..i-1: skip it",
		"    swap places k and i; walk(k + 1)",
		"    swap them back",
	}
}

// The walk's actions.
const (
	swapIn search.Action = iota + 1
	skipSwap
	keepLeaf
	dropLeaf
	swapBack
)

// Walk is one run over some items.
type Walk struct {
	state Snapshot
	keep  func(order []int) bool
}

// NewWalk returns a walk that keeps the leaves that pass a test, or all if that is nil.
func NewWalk(items Items, keep func(order []int) bool) *Walk {
	return &Walk{Snapshot{Items: Items{items.Names, slices.Clone(items.Order)}}, keep}
}

// Search visits every different order once.
func (w *Walk) Search(probe *search.Probe) search.Outcome {
	if !w.walk(probe, 0) {
		return search.Stopped
	}
	return search.Exhausted
}

// walk puts each item in turn into place k, and permutes the rest. It returns false if it is told to stop.
func (w *Walk) walk(probe *search.Probe, k int) bool {
	order := w.state.Order
	if k >= len(order)-1 { // walk(k): at the end, print it
		return probe.Step(w.testLeaf())
	}
	for i := k; i < len(order); i++ { // for each place i from k on:
		if slices.Contains(order[k:i], order[i]) { // if it repeats k..i-1: skip it
			w.note(skipSwap, k, i)
			if !probe.Step(skipSwap) {
				return false
			}
			continue
		}

		order[k], order[i] = order[i], order[k] // swap places k and i; walk(k + 1)
		w.note(swapIn, k, i)
		if !probe.Step(swapIn) || !w.walk(probe, k+1) {
			return false
		}

		order[k], order[i] = order[i], order[k] // swap them back
		w.note(swapBack, k, i)
		if !probe.Step(swapBack) {
			return false
		}
	}
	return true
}
