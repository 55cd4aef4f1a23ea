package searchview

import (
	"fmt"

	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/vector"
)

// discMap is the map that suits any search for a path: the start is the centre, and each move a ring.
type discMap struct {
	tree    *tree.Tree
	layout  *tree.Disc
	subject PathSubject
}

// NewDiscMap draws a tree as a disc, given its layout.
func NewDiscMap(t *tree.Tree, layout *tree.Disc, subject PathSubject) PathMap {
	return discMap{t, layout, subject}
}

func (d discMap) AlwaysShown() bool              { return false }
func (d discMap) PaneWidth(room canvas.Size) int { return min(2*room.H, room.W*9/20) }
func (d discMap) Bytes() int64                   { return d.layout.Bytes() }

func (d discMap) disc(m tree.Moment, cursor tree.ID) picture.Disc {
	return picture.Disc{Moment: m, Map: d.layout, Cursor: cursor, TwoEnds: d.subject.RootKind() == TwoEnds}
}

// rings suits this disc, and its rival if that is one too.
func (d discMap) rings(view MapView, depth func(discMap) int) picture.Rings {
	if rival, ok := view.Rival.(discMap); ok {
		return picture.RingsFor(depth(d), depth(rival))
	}
	return picture.RingsFor(depth(d))
}

// screenDepth allows for both ends of a bidirectional search, which share one picture on the screen.
func (d discMap) screenDepth() int { return d.disc(d.tree.Whole(), tree.None).Reach() }

// figureDepth allows for one end, since each has a disc of its own in a figure.
func (d discMap) figureDepth() int { return d.tree.Depth }

func (d discMap) Caption(view MapView, room canvas.Size) string {
	const leastHeight = 20
	const usual = "The start is the centre, and each move a ring."
	switch rings := d.rings(view, discMap.screenDepth); {
	case rings.Even < rings.Deepest:
		return fmt.Sprintf("Log scale past %d moves.", rings.Even)
	case room.H < leastHeight || room.W < len(usual):
		return ""
	case d.subject.RootKind() == TwoEnds:
		return "The start is on the left, and the goal on the right."
	}
	return usual
}

func (d discMap) Draw(a canvas.Area, view MapView) {
	disc := d.disc(view.Moment, view.Cursor)
	disc.Rings = d.rings(view, discMap.screenDepth)
	disc.Draw(a)
}

func (d discMap) Explain(maps vector.Drawing, view MapView) (keyed vector.Drawing, note string) {
	return diagram.DiscKey(maps), ringsNote(d.rings(view, discMap.figureDepth))
}

func ringsNote(rings picture.Rings) string {
	if rings.Even < rings.Deepest {
		return fmt.Sprintf("Each move is a ring from the centre, on a log scale past %d.", rings.Even)
	}
	return "Each move is a ring from the centre."
}

// Figure draws the round that the cursor is in, or both ends of a bidirectional search.
func (d discMap) Figure(view MapView) vector.Drawing {
	m := view.Moment
	disc := d.disc(m, view.Cursor)
	disc.Rings = d.rings(view, discMap.figureDepth)
	roots := []tree.ID{m.Root(view.Cursor)}
	if disc.TwoEnds {
		roots = m.Roots
	}
	var discs []vector.Drawing
	for _, root := range roots {
		end := tree.None
		if m.Contains(root, view.Cursor) {
			end = view.Cursor
		} else if met := m.Solutions(root); len(met) > 0 && m.Fate(view.Cursor) == tree.Solution {
			end = met[0]
		}
		picture := diagram.Disc(disc, root, end)
		if len(m.Roots) > 1 {
			name := d.subject.LabelStyle().RootName(root)
			picture = diagram.Named(picture, name+": "+text.Count(max(0, m.Below(root)+1), "node"))
		}
		discs = append(discs, picture)
	}
	return vector.Row(0, discs...)
}
