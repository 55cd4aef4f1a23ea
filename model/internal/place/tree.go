package place

import (
	"fmt"

	"boardwalk/model/internal/flags"
	"boardwalk/solver/queens"
	"boardwalk/solver/search"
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

func (r *Reader) versusFlag(example string) flags.Flag {
	t := &r.Place.Tree
	f := flags.Text("versus", "SEARCH", "in Tree, a second search to set beside the first, such as "+example, &t.Versus)
	return f.WrittenBy(func() string { return t.Versus })
}

func (r *Reader) checkQueensVersus() error {
	if r.Place.Tree.Versus == "" {
		return nil
	}
	other, err := search.Pick("algorithm", r.Place.Tree.Versus, queens.Algorithms)
	if err != nil {
		return fmt.Errorf("--versus: %w", err)
	}
	if !other.Complete {
		return fmt.Errorf("--versus: %s is a local search, and keeps no tree; try forward-checking", other)
	}
	return nil
}

func (r *Reader) checkSliderVersus() error {
	if r.Place.Tree.Versus == "" {
		return nil
	}
	if _, err := ParseSearch(r.Place.Tree.Versus, r.Place.Slider.Problem); err != nil {
		return fmt.Errorf("--versus: %w", err)
	}
	return nil
}
