package pathview

import (
	"boardwalk/solver/statespace"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/searchview"
	"boardwalk/views/internal/vector"
)

// treeMap shows a whole search on the problem's own picture.
type treeMap struct {
	tree    *statespace.Tree
	picture Picture
	first   bool
}

func (t treeMap) AlwaysShown() bool { return t.first }
func (t treeMap) Bytes() int64      { return t.tree.StateBytes() }

func (t treeMap) PaneWidth(room canvas.Size) int {
	const side = 38
	if t.first && room.W < 3*side {
		return room.W
	}
	return max(room.W/2, min(room.W-side-1, room.W*2/3))
}

func (t treeMap) Caption(searchview.MapView, canvas.Size) string { return "" }

func (t treeMap) Draw(a canvas.Area, view searchview.MapView) {
	t.picture.Draw(a.WithPadding(), t.marks(view))
}

func (t treeMap) Figure(view searchview.MapView) vector.Drawing {
	return t.picture.Figure(t.marks(view))
}

func (t treeMap) Explain(maps vector.Drawing, view searchview.MapView) (keyed vector.Drawing, note string) {
	return diagram.WithKey(maps, t.picture.Key(t.marks(view))...), ""
}

func (t treeMap) Legend(a canvas.Area) []canvas.Span { return t.picture.Legend(a) }

// marks shows the round that the cursor is in, on the scale of the longer of two searches.
func (t treeMap) marks(view searchview.MapView) Marks {
	m := view.Moment
	root := m.Root(view.Cursor)
	first := max(0, m.ExpansionOrder(root)-1)
	last := m.Expansions()
	end := tree.ID(m.Nodes)
	if len(m.Roots) > 1 { // a round is one stretch of nodes, and each is expanded unless it is the goal
		end = root + tree.ID(m.Below(root)+1)
		last = min(last, first+int(end-root))
	}
	marks := Marks{
		Searching: true,
		Expanded:  t.tree.History.States[first:last],
		Scale:     t.longestRound(),
		Way:       t.tree.Way(view.Cursor),
		Solved:    m.Fate(view.Cursor) == tree.Solution,
	}
	if rival, ok := view.Rival.(treeMap); ok {
		marks.Scale = max(marks.Scale, rival.longestRound())
	}
	for id := root; id < end; id++ {
		if m.Fate(id) == tree.Frontier {
			marks.Waiting = append(marks.Waiting, t.tree.State(id))
		}
		if id > root && id >= end-mostBranches && m.Fate(id) != tree.DeadEnd {
			marks.Branches = append(marks.Branches, Branch{t.tree.State(m.Parent(id)), t.tree.State(id)})
		}
	}
	return marks
}

func (t treeMap) longestRound() int { return len(t.tree.History.States) - t.tree.History.ThisRound() }
