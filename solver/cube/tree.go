package cube

import "boardwalk/solver/tree"

// InTree returns the corners at a node of the tree of the walk that began with these.
func (c Corners) InTree(t *tree.Tree, id tree.ID) Corners {
	if t.Parent(id) == tree.None {
		return c
	}
	return c.InTree(t, t.Parent(id)).Swap(t.DepthOf(id)-1, int(t.MoveTo(id).Slot))
}
