// Package tree records a whole search as a tree, and says how that tree stood at any step.
//
// A node is a queen placed, a state that joins the frontier (or that a deepening search visits),
// or a swap made; the root is one too. What a search tries and refuses is a cut, not a node.
// The tree holds only parents, moves and steps: each puzzle rebuilds a node's board from its path.
package tree

import (
	"slices"

	"boardwalk/solver/search"
)

// MaxNodes is the most nodes that a tree keeps.
const MaxNodes = 2_000_000

// ID numbers the nodes in the order that they were made, from 0.
type ID int32

// None is the parent of a root.
const None ID = -1

// Move is how a node differs from its parent.
type Move struct {
	// Slot is its place in the order in which the parent tries things, cuts included. It is below 64.
	Slot uint8
	// Detail is whatever else the puzzle needs to make the move.
	Detail uint8
}

// Fate is what has become of a node.
type Fate uint8

// The fates.
const (
	Frontier Fate = iota // made, and not yet looked at
	Expanded
	DeadEnd
	Solution
)

var fateNames = [...]string{Frontier: "frontier", Expanded: "expanded", DeadEnd: "dead-end", Solution: "solution"}

func (f Fate) String() string { return fateNames[f] }

// node is 32 bytes. A recording is cut short before its steps outgrow 32 bits.
type node struct {
	cuts       uint64 // a bit for each slot that was cut
	parent     ID
	depth      int32
	madeAt     uint32
	expandedAt uint32
	closedAt   uint32 // the step of its latest child or cut, or the one that settled its fate
	move       Move
	expanded   bool
	fate       Fate // in the end
}

func (n *node) isSettled() bool { return n.fate == DeadEnd || n.fate == Solution }

// Nodes lie in pages, so that a growing tree is never copied.
const pageSize = 1 << 12

type page [pageSize]node

// Tree is a search's nodes. A deepening search has a root for each bound, and a
// bidirectional one has two. A Tree never changes once it is recorded.
type Tree struct {
	Roots     []ID
	Steps     int64 // of the search that the tree covers
	Cuts      int64
	Depth     int // of the deepest node
	Outcome   search.Outcome
	Truncated bool // the search had more nodes than the limit
	// LastFirst says that each node made its children last to first, as for a stack. They are listed the other way.
	LastFirst bool

	pages []*page
	count int

	expansions []ID     // in the order of expansion
	solutions  []ID     // in preorder
	deadEnds   []uint32 // the steps at which they were met
	// The steps at which the nodes that were replaced joined the frontier, and those at which they left it.
	replacedFrom, replacedUntil []uint32

	// In preorder a subtree is one stretch. A depth-first search makes its nodes
	// in that order, and then preorder and rank stay nil.
	size     []int32 // by node: of its subtree
	preorder []ID
	rank     []int32 // by node: its place in preorder
}

func (t *Tree) node(id ID) *node { return &t.pages[uint32(id)/pageSize][uint32(id)%pageSize] }

// Len is the number of nodes.
func (t *Tree) Len() int { return t.count }

// Bytes is the memory that the tree holds.
func (t *Tree) Bytes() int64 {
	words := cap(t.expansions) + cap(t.solutions) + cap(t.deadEnds) + len(t.size) + len(t.preorder) + len(t.rank)
	return 32*pageSize*int64(len(t.pages)) + 4*int64(words)
}

// Parent is None for a root.
func (t *Tree) Parent(id ID) ID { return t.node(id).parent }

// DepthOf is 0 for a root.
func (t *Tree) DepthOf(id ID) int { return int(t.node(id).depth) }

// MoveTo is the move from a node's parent.
func (t *Tree) MoveTo(id ID) Move { return t.node(id).move }

// MadeAt is the step of the trace that made a node.
func (t *Tree) MadeAt(id ID) int64 { return int64(t.node(id).madeAt) }

// Expansion is the node at a place in the order of expansion, from 0.
func (t *Tree) Expansion(place int) ID { return t.expansions[place] }

// Size counts a node and all that lie under it.
func (t *Tree) Size(id ID) int { return int(t.size[id]) }

// Children lists a node's children in the order made. Those of None are the roots.
func (t *Tree) Children(id ID) []ID {
	children := t.childrenAsMade(id)
	if t.LastFirst && id != None {
		slices.Reverse(children)
	}
	return children
}

func (t *Tree) childrenAsMade(id ID) []ID {
	if id == None {
		return t.Roots
	}
	var children []ID
	end := t.rankOf(id) + t.Size(id)
	for place := t.rankOf(id) + 1; place < end; place += t.Size(t.InPreorder(place)) {
		children = append(children, t.InPreorder(place))
	}
	return children
}

// Contains reports whether a node is the top or lies under it.
func (t *Tree) Contains(top, id ID) bool {
	offset := t.rankOf(id) - t.rankOf(top)
	return offset >= 0 && offset < t.Size(top)
}

// Path lists the nodes from the root toward a node, but at most so many. It goes
// down from the root, so the start of a very long path costs no more than a short one.
func (t *Tree) Path(id ID, most int) []ID {
	var path []ID
	for at := None; at != id && len(path) < most; {
		children := t.Children(at)
		at = children[slices.IndexFunc(children, func(child ID) bool { return t.Contains(child, id) })]
		path = append(path, at)
	}
	return path
}

// Root returns the root that a node lies under.
func (t *Tree) Root(id ID) ID { return t.Path(id, 1)[0] }

// Follow goes down from a node through the children that match, and returns None if there is no such path.
func (t *Tree) Follow(from ID, steps int, matches func(step int, child ID) bool) ID {
	for step := range steps {
		children := t.Children(from)
		at := slices.IndexFunc(children, func(child ID) bool { return matches(step, child) })
		if at < 0 {
			return None
		}
		from = children[at]
	}
	return from
}

// Branch is one thing that a node tried: a child, or a cut.
type Branch struct {
	Child ID // None for a cut
	Slot  uint8
	Step  int64
}

// Branches lists a node's children and cuts, in the order tried.
func (t *Tree) Branches(id ID) []Branch {
	branches := t.branchesAsTried(id)
	if t.LastFirst && id != None {
		slices.Reverse(branches)
	}
	return branches
}

func (t *Tree) branchesAsTried(id ID) []Branch {
	var branches []Branch
	for _, child := range t.childrenAsMade(id) {
		branches = append(branches, Branch{child, t.MoveTo(child).Slot, t.MadeAt(child)})
	}
	if id == None || t.node(id).cuts == 0 {
		return branches
	}
	for slot := range uint8(64) {
		if t.node(id).cuts>>slot&1 != 0 {
			branches = append(branches, Branch{Child: None, Slot: slot})
		}
	}
	slices.SortFunc(branches, func(a, b Branch) int { return int(a.Slot) - int(b.Slot) })
	// A cut is one step, and the next try follows it at once. So its step need not be stored.
	next := int64(t.node(id).closedAt) + 1
	for i := range slices.Backward(branches) {
		if branches[i].Child == None {
			branches[i].Step = next - 1
		}
		next = branches[i].Step
	}
	return branches
}
