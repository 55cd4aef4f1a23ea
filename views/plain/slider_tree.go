package plain

import (
	"fmt"
	"strings"

	"boardwalk/solver/slider"
	"boardwalk/solver/tree"
)

// SliderTree writes a state as its tiles, with its costs in an informed search.
func SliderTree(t *slider.Tree) Tree {
	costs := func(id tree.ID) (notes []string) {
		if t.Parent(id) == tree.None {
			if bound, deepening := t.Bound(id); deepening {
				notes = append(notes, fmt.Sprint("bound=", bound))
			}
		}
		if t.Algorithm.Informed {
			node := t.Node(id)
			notes = append(notes, fmt.Sprintf("g=%d h=%d f=%s", node.G, node.H, t.F(node)))
		}
		return notes
	}
	return Tree{
		Tree: t.Tree,
		words: func(id tree.ID) string {
			return strings.Join(append([]string{t.Board(id).Spaced()}, costs(id)...), "  ")
		},
		rows: func(id tree.ID) []string {
			return append(strings.Split(strings.TrimSuffix(Tiles(t.Board(id)), "\n"), "\n"), costs(id)...)
		},
		json: func(id tree.ID) string { return toJSON(t.Board(id).Tiles()) },
	}
}
