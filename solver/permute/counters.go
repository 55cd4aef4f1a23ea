package permute

import (
	"slices"

	"boardwalk/solver/search"
)

// testLeaf counts a whole order, and returns the step that this is: keepLeaf or dropLeaf.
func (w *Walk) testLeaf() search.Action {
	s := &w.state
	s.Leaves++
	if w.keep == nil || w.keep(s.Order) {
		s.Solutions++
		s.action = keepLeaf
	} else {
		s.action = dropLeaf
	}
	return s.action
}

// note counts a step that concerns places k and i.
func (w *Walk) note(action search.Action, k, i int) {
	s := &w.state
	s.action = action
	s.K, s.I = k, i
	s.Path = s.Path[:k]
	switch action {
	case swapIn:
		s.Swaps++
		s.Path = append(s.Path, i)
	case skipSwap:
		s.Skipped++
	}
}

// Snapshot copies the walk's state.
func (w *Walk) Snapshot() Snapshot {
	s := w.state
	s.Order = slices.Clone(s.Order)
	s.Path = slices.Clone(s.Path)
	return s
}
