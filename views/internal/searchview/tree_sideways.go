package searchview

import (
	"sort"

	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
)

// treeLayout is a tree, or a part of one, that is ready to draw in the room that it was made for.
type treeLayout interface{ Draw(canvas.Area) }

// keyedLayout has a line under it that explains its nodes, and for a deepening search the rounds over it.
type keyedLayout struct {
	treeLayout
	scene Tree
	lens  picture.Lens
	round bool // it shows only one round
}

// legendLayout has a line under it that explains its labels.
type legendLayout struct {
	treeLayout
	legend string
}

func (l legendLayout) Draw(a canvas.Area) {
	a, foot := a.SplitTop(a.H - 1)
	l.treeLayout.Draw(a)
	foot.Center(0, canvas.Dim(l.legend))
}

// SumScore names the terms that SumNote writes.
const SumScore = "g + h = f"

// SumNote writes the terms of f, as every tree does. The weight may be empty.
func SumNote(g, weight, h, f string) string {
	if weight != "" {
		h = weight + "×" + h
	}
	return g + "+" + h + "=" + f
}

func (k keyedLayout) Draw(a canvas.Area) {
	if k.round {
		var heads canvas.Area
		heads, a = a.SplitTop(roundHeadRows)
		k.scene.drawRoundHeads(heads)
	}
	a, foot := a.SplitTop(a.H - 1)
	k.treeLayout.Draw(a)
	key := k.lens.Key()
	if score := k.lens.Nodes.Score; score != "" {
		key = append([]canvas.Span{canvas.Bold(score + "   ")}, key...)
	}
	for canvas.SpansWidth(key) > foot.W+2 && len(key) > 2 { // an entry is a swatch and its words
		key = key[:len(key)-2]
	}
	foot.Center(0, key...)
}

// scored reports whether the search goes by a number that its nodes show.
func (t TreeAt) scored() bool {
	styles := t.Search.subject.PictureStyles()
	return len(styles) > 0 && styles[0].Score != ""
}

// sideways lays a tree out with its root at the left, given how to choose its nodes. It is nil if they do not fit.
func (t Tree) sideways(
	room canvas.Size, style picture.NodeStyle, layOut func(picture.Lens, canvas.Size) *picture.Sideways,
) treeLayout {
	if !t.Search.seeksPath() || t.Search.path.RootKind() == TwoEnds || style.Picture.H < 2 {
		return nil
	}
	keyed := keyedLayout{scene: t, lens: t.lens(style), round: t.hasRounds()}
	room.H--
	if keyed.round {
		room.H -= roundHeadRows
		keyed.lens.Cuts = t.ShowCuts || style.DrawCut != nil // they show why the round ends
	}
	layout := layOut(keyed.lens, room)
	if layout == nil {
		return nil
	}
	keyed.treeLayout = layout
	return keyed
}

// wholeSideways is the finished tree, or the cursor's round of it.
func (t Tree) wholeSideways(room canvas.Size, style picture.NodeStyle) treeLayout {
	return t.sideways(room, style, func(lens picture.Lens, room canvas.Size) *picture.Sideways {
		return lens.LayOutSideways(room, t.Moment.Root(t.Cursor), t.Moment.Whole())
	})
}

// partStyle is the largest picture of which a room holds a useful part of a tree.
func (t Tree) partStyle(room canvas.Size) (style picture.NodeStyle, ok bool) {
	least, useful := canvas.Size{W: 3, H: 3}, canvas.Size{W: 7, H: 4}
	var capacity canvas.Size
	for _, style = range t.Search.subject.PictureStyles() {
		capacity = style.SidewaysCapacity(canvas.Size{W: room.W, H: room.H - 1})
		if capacity.W >= useful.W && capacity.H >= useful.H {
			break
		}
	}
	return style, style.Cards && capacity.W >= least.W && capacity.H >= least.H
}

// beginning is the tree for as long as it fits. It is laid out for the last such moment, and so holds still.
func (t Tree) beginning(room canvas.Size) treeLayout {
	const mostExpansions = 100
	style, ok := t.partStyle(room)
	if !ok || t.hasRounds() && !t.scored() {
		return nil
	}
	root := t.Moment.Root(t.Cursor)
	return t.sideways(room, style, func(lens picture.Lens, room canvas.Size) *picture.Sideways {
		layOut := func(more int) *picture.Sideways {
			return lens.LayOutSideways(room, root, t.Moment.AfterExpansions(int64(t.Moment.Expansions()+more)))
		}
		fitting := sort.Search(mostExpansions, func(more int) bool { return layOut(more) == nil })
		if fitting == 0 {
			return nil
		}
		return layOut(fitting - 1)
	})
}

// justTaken is the tree before the latest expansion has made its children, which may save a column.
func (t Tree) justTaken(room canvas.Size) treeLayout {
	style, ok := t.partStyle(room)
	if !ok {
		return nil
	}
	return t.sideways(room, style, func(lens picture.Lens, room canvas.Size) *picture.Sideways {
		before := t.Moment.AfterExpansions(int64(max(0, t.Moment.Expansions()-1)))
		return lens.LayOutSideways(room, t.Moment.Root(t.Cursor), before)
	})
}

// endOfPath is the last nodes on the way to the cursor, with their children. It suits a tree of any size.
func (t Tree) endOfPath(room canvas.Size) treeLayout {
	style, ok := t.partStyle(room)
	if !ok || t.Cursor == tree.None {
		return nil
	}
	return t.sideways(room, style, picture.Lens.LayOutPathSideways)
}
