package place

import (
	"boardwalk/model/internal/flags"
	"boardwalk/solver/tree"
)

// TreeView is the state of Tree mode.
type TreeView struct {
	Versus string // the second search, as typed after --versus
	Node   *int   // under the cursor; nil while that follows the search
	Cuts   bool
	Grow   string // what one step adds to the tree; empty for a node or an expansion
}

// What one step may add to a tree, as typed after --grow.
const (
	ByRound  = "round"  // of a deepening search
	ByLevel  = "level"  // all until the search first expands a deeper node
	ByBranch = "branch" // all under one child of the root
)

func (r *Reader) treeFlags() []flags.Flag {
	t := &r.Place.Tree
	node := flags.Number("node", "ID", "in Tree, the node under the cursor, as boardwalk tree numbers them",
		0, tree.MaxNodes-1, func(n int64) { t.Node = new(int(n)) })
	node.Write = func() string { return flags.IfSet(t.Node) }
	return []flags.Flag{
		node,
		flags.Switch("cuts", "in Tree, show what was tried and refused", &t.Cuts),
		flags.Word("grow", "in Tree, what one step adds", &t.Grow, ByRound, ByLevel, ByBranch),
	}
}

// VersusFlag is for a puzzle that has several searches. The puzzle's parser must check its value.
func (r *Reader) VersusFlag(example string) flags.Flag {
	t := &r.Place.Tree
	f := flags.Text("versus", "SEARCH", "in Tree, a second search to set beside the first, such as "+example, &t.Versus)
	return f.WrittenBy(func() string { return t.Versus })
}
