package tree

import (
	"slices"
	"sort"
)

// Moment is a tree as it stood just after one step.
type Moment struct {
	*Tree
	Step  int64
	Nodes int // made so far; they are the first so many
}

// At returns the tree as it stood after a step.
func (t *Tree) At(step int64) Moment {
	nodes := sort.Search(t.count, func(id int) bool { return t.MadeAt(ID(id)) > step })
	return Moment{t, min(step, t.Steps), nodes}
}

// Whole is the tree after its last step.
func (t *Tree) Whole() Moment { return t.At(t.Steps) }

// AfterNodes is the last moment that has only so many nodes.
func (t *Tree) AfterNodes(count int64) Moment {
	if count >= int64(t.count) {
		return t.Whole()
	}
	return t.At(t.MadeAt(ID(count)) - 1)
}

// AfterExpansions is the last moment at which only so many nodes were expanded.
func (t *Tree) AfterExpansions(count int64) Moment {
	if count >= int64(len(t.expansions)) {
		return t.Whole()
	}
	return t.At(int64(t.node(t.expansions[count]).expandedAt) - 1)
}

// Ended reports whether nothing is left to grow.
func (m Moment) Ended() bool { return m.Step == m.Steps }

// Has reports whether a node has been made.
func (m Moment) Has(id ID) bool { return id >= 0 && int(id) < m.Nodes }

func (m Moment) reached(step uint32) bool { return int64(step) <= m.Step }

// countReached counts those of some rising steps that have been taken.
func (m Moment) countReached(steps []uint32) int {
	return sort.Search(len(steps), func(i int) bool { return !m.reached(steps[i]) })
}

// Fate says what has become of a node so far.
func (m Moment) Fate(id ID) Fate {
	switch n := m.node(id); {
	case n.isSettled() && m.reached(n.closedAt):
		return n.fate
	case n.expanded && m.reached(n.expandedAt):
		return Expanded
	}
	return Frontier
}

// Expansions counts the nodes that have been expanded.
func (m Moment) Expansions() int {
	return sort.Search(len(m.expansions), func(i int) bool { return !m.reached(m.node(m.expansions[i]).expandedAt) })
}

// LatestExpanded is the last of those, or the first root if there is none.
func (m Moment) LatestExpanded() ID {
	if expansions := m.Expansions(); expansions > 0 {
		return m.expansions[expansions-1]
	}
	return min(0, ID(m.Nodes-1))
}

// ExpansionOrder is a node's place among those, from 1, or 0 if it is not one of them.
func (m Moment) ExpansionOrder(id ID) int {
	if n := m.node(id); n.expanded && m.reached(n.expandedAt) {
		return Moment{Tree: m.Tree, Step: int64(n.expandedAt)}.Expansions()
	}
	return 0
}

// DeadEnds counts the dead ends that have been met.
func (m Moment) DeadEnds() int { return m.countReached(m.deadEnds) }

// Solutions lists those that have been found under a node, or in the whole tree for None.
func (m Moment) Solutions(top ID) []ID {
	under := m.solutions
	if top != None {
		first := m.rankOf(top)
		under = m.solutions[m.solutionsBelowRank(first):m.solutionsBelowRank(first+m.Size(top))]
	}
	found := sort.Search(len(under), func(i int) bool { return !m.reached(m.node(under[i]).closedAt) })
	return under[:found]
}

func (t *Tree) solutionsBelowRank(rank int) int {
	return sort.Search(len(t.solutions), func(i int) bool { return t.rankOf(t.solutions[i]) >= rank })
}

// solutionsBefore counts those that come before a node in preorder.
func (m Moment) solutionsBefore(id ID) (count int, isOne bool) {
	return slices.BinarySearchFunc(m.Solutions(None), id, m.compareRanks)
}

// SolutionNumber counts from 1.
func (m Moment) SolutionNumber(id ID) int {
	before, _ := m.solutionsBefore(id)
	return before + 1
}

// NextSolution returns the solution after a node in preorder, or the one before it, or None.
func (m Moment) NextSolution(id ID, forward bool) ID {
	solutions := m.Solutions(None)
	at, isOne := m.solutionsBefore(id)
	switch {
	case !forward:
		at--
	case isOne:
		at++
	}
	if at < 0 || at >= len(solutions) {
		return None
	}
	return solutions[at]
}

// Below counts the nodes that have been made under a node.
func (m Moment) Below(id ID) int {
	if m.isDepthFirst() || m.Nodes == m.count {
		return min(m.Size(id), m.Nodes-int(id)) - 1
	}
	subtree := m.preorder[m.rankOf(id):][:m.Size(id)]
	count := 0
	for _, under := range subtree[1:] {
		count += int(uint32(under-ID(m.Nodes)) >> 31) // 1 if m.Has(under), without a branch
	}
	return count
}

// Current is the node that the step concerns: the one made or settled, or else the one that is trying its moves.
func (m Moment) Current() ID {
	if m.Nodes == 0 {
		return None
	}
	newest := ID(m.Nodes - 1)
	justMade := m.MadeAt(newest) == m.Step
	awaitsFate := m.isDepthFirst() && m.Fate(newest) == Frontier // as a queen does while AC-3 runs
	if justMade || awaitsFate || m.justSettled(newest) {
		return newest
	}
	if found := m.Solutions(None); len(found) > 0 && m.justSettled(found[len(found)-1]) {
		return found[len(found)-1]
	}
	id := m.LatestExpanded()
	for m.Parent(id) != None && int64(m.node(id).closedAt) < m.Step { // it has tried all its moves
		id = m.Parent(id)
	}
	return id
}

func (m Moment) justSettled(id ID) bool {
	n := m.node(id)
	return n.isSettled() && int64(n.closedAt) == m.Step
}
