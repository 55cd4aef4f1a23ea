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
		"    swap places k and i",
		"    walk(k + 1)",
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

// walk puts each item in turn into place k, and permutes the rest.
func (w *Walk) walk(probe *search.Probe, k int) bool {
	order := w.state.Order
	if k >= len(order)-1 {
		return probe.Step(w.leaf())
	}
	for i := k; i < len(order); i++ {
		if slices.Contains(order[k:i], order[i]) {
			if !probe.Step(w.note(skipSwap, k, i)) {
				return false
			}
			continue
		}
		order[k], order[i] = order[i], order[k]
		if !probe.Step(w.note(swapIn, k, i)) || !w.walk(probe, k+1) {
			return false
		}
		order[k], order[i] = order[i], order[k]
		if !probe.Step(w.note(swapBack, k, i)) {
			return false
		}
	}
	return true
}

func (w *Walk) leaf() search.Action {
	s := &w.state
	s.Leaves++
	if s.action = dropLeaf; w.keep == nil || w.keep(s.Order) {
		s.Solutions++
		s.action = keepLeaf
	}
	return s.action
}

// note keeps the books for a step that concerns places k and i.
func (w *Walk) note(action search.Action, k, i int) search.Action {
	s := &w.state
	s.action, s.K, s.I, s.Path = action, k, i, s.Path[:k]
	switch action {
	case swapIn:
		s.Swaps++
		s.Path = append(s.Path, i)
	case skipSwap:
		s.Skipped++
	}
	return action
}

// Snapshot copies the walk's state.
func (w *Walk) Snapshot() Snapshot {
	s := w.state
	s.Order, s.Path = slices.Clone(s.Order), slices.Clone(s.Path)
	return s
}
