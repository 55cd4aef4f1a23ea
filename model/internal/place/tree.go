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
}

func (r *Reader) treeFlags() []flags.Flag {
	t := &r.Place.Tree
	node := flags.Number("node", "ID", "in Tree, the node under the cursor, as boardwalk tree numbers them",
		0, tree.MaxNodes-1, func(n int64) { t.Node = new(int(n)) })
	node.Write = func() string { return flags.IfSet(t.Node) }
	return []flags.Flag{node, flags.Switch("cuts", "in Tree, show what was tried and refused", &t.Cuts)}
}

// VersusFlag is for a puzzle that has several searches. The puzzle's parser must check its value.
func (r *Reader) VersusFlag(example string) flags.Flag {
	t := &r.Place.Tree
	f := flags.Text("versus", "SEARCH", "in Tree, a second search to set beside the first, such as "+example, &t.Versus)
	return f.WrittenBy(func() string { return t.Versus })
}
