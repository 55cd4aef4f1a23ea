package permute

import (
	"slices"

	"boardwalk/solver/search"
	"boardwalk/solver/tree"
)

// Record makes a node for each swap, and a cut for each one skipped. A move's slot is the place i.
func (w *Walk) Record(r *tree.Recorder) func(search.Action) {
	return w.RecordAs(r, func(_, i, _ int) tree.Move { return tree.Move{Slot: uint8(i)} })
}

// RecordAs is Record for a puzzle that names the moves itself, from the two places and the item that comes to k.
func (w *Walk) RecordAs(r *tree.Recorder, move func(k, i, item int) tree.Move) func(search.Action) {
	s := &w.state
	lastPlace := len(s.Order) - 1
	at := r.Add(tree.None, tree.Move{})
	if lastPlace > 0 {
		r.Expand(at)
	}
	return func(action search.Action) {
		switch action {
		case swapIn:
			at = r.Add(at, move(s.K, s.I, s.Order[s.K]))
			if s.K+1 < lastPlace {
				r.Expand(at)
			}
		case skipSwap:
			r.Cut(at, s.I)
		case keepLeaf:
			r.EndIn(at, tree.Solution)
		case dropLeaf:
			r.EndIn(at, tree.DeadEnd)
		case swapBack:
			at = r.Parent(at)
		}
	}
}

// InTree returns the order at a node of the tree of the walk that began with these items.
func (it Items) InTree(t *tree.Tree, id tree.ID) Items {
	if t.Parent(id) == tree.None {
		return Items{it.Names, slices.Clone(it.Order)}
	}
	items := it.InTree(t, t.Parent(id))
	k := t.DepthOf(id) - 1
	i := t.MoveTo(id).Slot
	items.Order[k], items.Order[i] = items.Order[i], items.Order[k]
	return items
}
