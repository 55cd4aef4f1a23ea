package tree

import (
	"slices"
)

// A search such as A* may find a shorter way to a state that still waits in its frontier.
// The state is one node, under its better parent, and the worse way to it counts as a cut.

// Replace notes that a node which was never expanded gives way to a new one for the same state.
func (r *Recorder) Replace(id ID) {
	t := r.tree
	n := t.node(id)
	t.node(n.parent).cuts |= 1 << (n.move.Slot & 63)
	t.Cuts++
	r.replaced = append(r.replaced, id)
	t.replacedFrom = append(t.replacedFrom, n.madeAt)
	t.replacedUntil = append(t.replacedUntil, r.step)
}

// remove takes out some nodes that have no children, and numbers the rest again.
func (t *Tree) remove(gone []ID) {
	slices.Sort(gone)
	slices.Sort(t.replacedFrom)
	renumbered := make([]ID, t.count)
	var kept ID
	for id := range ID(t.count) {
		if len(gone) > 0 && gone[0] == id {
			gone = gone[1:]
			continue
		}
		n := *t.node(id)
		if n.parent != None {
			n.parent = renumbered[n.parent]
		}
		*t.node(kept) = n
		renumbered[id] = kept
		kept++
	}
	t.count = int(kept)
	for _, list := range [][]ID{t.Roots, t.expansions, t.solutions} {
		for i, id := range list {
			list[i] = renumbered[id]
		}
	}
}

// Frontier counts the states that wait to be expanded, in a search whose dead ends are never expanded.
func (m Moment) Frontier() int {
	toBeReplaced := m.countReached(m.replacedFrom) - m.countReached(m.replacedUntil)
	return m.Nodes + toBeReplaced - m.Expansions() - m.DeadEnds() - len(m.Solutions(None))
}
