package tree

import (
	"slices"
)

// measureSubtrees goes from the last node to the first, since a child is always made after its parent.
func (t *Tree) measureSubtrees() {
	t.size = make([]int32, t.count)
	for id := ID(t.count - 1); id >= 0; id-- {
		t.size[id]++
		if parent := t.Parent(id); parent != None {
			t.size[parent] += t.size[id]
		}
	}
}

// putInPreorder gives each node the next free place under its parent, and leaves room there for its subtree.
func (t *Tree) putInPreorder() {
	t.rank = make([]int32, t.count)
	t.preorder = make([]ID, t.count)
	var freeForRoot int32
	freeUnder := make([]int32, t.count) // by node
	for id := range ID(t.count) {
		free := &freeForRoot
		if parent := t.Parent(id); parent != None {
			free = &freeUnder[parent]
		}
		place := *free
		*free += t.size[id]
		t.rank[id] = place
		t.preorder[place] = id
		freeUnder[id] = place + 1
	}
	slices.SortFunc(t.solutions, t.compareRanks)
}

func (t *Tree) compareRanks(a, b ID) int { return t.rankOf(a) - t.rankOf(b) }

// isDepthFirst reports whether the nodes were made in preorder.
func (t *Tree) isDepthFirst() bool { return t.preorder == nil }

// rankOf is a node's place in preorder.
func (t *Tree) rankOf(id ID) int {
	if t.isDepthFirst() {
		return int(id)
	}
	return int(t.rank[id])
}

// InPreorder returns the node at a place of the order in which every node comes just before its subtree.
func (t *Tree) InPreorder(place int) ID {
	if t.isDepthFirst() {
		return ID(place)
	}
	return t.preorder[place]
}
