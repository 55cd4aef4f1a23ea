package views

import (
	"fmt"
	"slices"
	"strings"

	"boardwalk/solver/slider"
	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/figure"
	"boardwalk/views/internal/vector"
)

const (
	mostDrawnNodes = 500  // a larger tree is drawn as its map
	mostDrawnCuts  = 1000 // more would crowd the nodes out
	// Nodes are boards while the tree then stays within this length and its boards within so many squares.
	longestPicturedTree = 1600
	mostPicturedSquares = 6000
)

func (t Tree) figure() vector.Drawing {
	switch {
	case t.Search == nil:
		return vector.Label("The tree is still being built.", diagram.Plain)
	case !t.drawable():
		return vector.Label(t.Search.title+" has no tree to draw.", diagram.Plain)
	case t.versus():
		return t.versusFigure()
	case t.Moment.Nodes <= mostDrawnNodes:
		return t.nodesFigure()
	case t.Search.disc != nil:
		disc := t.disc()
		disc.Rings = figure.RingsFor(t.Moment.Depth) // two ends have a disc each
		picture := diagram.DiscKey(t.discFigure(disc))
		return diagram.Captioned(picture, t.caption(), t.expandedNote(), ringsNote(disc.Rings))
	}
	return t.icicleFigure()
}

func (t Tree) icicleFigure() vector.Drawing {
	icicle := t.icicle()
	icicle.Lit = t.lit()
	if !t.Walking {
		icicle.Cursor = tree.None
	}
	picture := diagram.IcicleKey(diagram.Icicle(icicle), t.Walking, false)
	if len(icicle.Lit) > 0 {
		return diagram.Captioned(picture, t.caption(), "Dashed lines lead to the other solutions of one class.")
	}
	return diagram.Captioned(picture, t.caption())
}

func (t TreeAt) caption() string {
	caption := t.title() + ": " + t.totals()
	if !t.Moment.Ended() {
		caption += " so far"
	}
	return caption
}

func (t TreeAt) expandedNote() string {
	return text.Count(t.Moment.Expansions(), "state") + " expanded"
}

func ringsNote(rings figure.Rings) string {
	if rings.Even < rings.Deepest {
		return fmt.Sprintf("Each move is a ring from the centre, on a log scale past %d.", rings.Even)
	}
	return "Each move is a ring from the centre."
}

// discFigure draws the round that the cursor is in, or both ends of a bidirectional search.
func (t TreeAt) discFigure(disc figure.Disc) vector.Drawing {
	m := t.Moment
	roots := []tree.ID{m.Root(t.Cursor)}
	if disc.TwoEnds {
		roots = m.Roots
	}
	var discs []vector.Drawing
	for _, root := range roots {
		end := tree.None
		if m.Contains(root, t.Cursor) {
			end = t.Cursor
		} else if met := m.Solutions(root); len(met) > 0 && m.Fate(t.Cursor) == tree.Solution {
			end = met[0]
		}
		picture := diagram.Disc(disc, root, end)
		if len(m.Roots) > 1 {
			name := t.Search.subject.labelStyle().RootName(root)
			picture = diagram.Named(picture, name+": "+text.Count(max(0, m.Below(root)+1), "node"))
		}
		discs = append(discs, picture)
	}
	return vector.Row(0, discs...)
}

// versusFigure draws two maps at one scale.
func (t Tree) versusFigure() vector.Drawing {
	if t.Search.disc != nil {
		first, second := t.disc(), t.Versus.disc()
		first.Rings = figure.RingsFor(t.Moment.Depth, t.Versus.Moment.Depth)
		second.Rings = first.Rings
		discs := vector.Grid(2, 12,
			diagram.Captioned(t.discFigure(first), t.caption(), t.expandedNote()),
			diagram.Captioned(t.Versus.discFigure(second), t.Versus.caption(), t.Versus.expandedNote()))
		return diagram.Captioned(diagram.DiscKey(discs), "", ringsNote(first.Rings))
	}
	first, second := t.icicle(), t.Versus.icicle()
	first.MostLevels = max(first.Levels(), second.Levels())
	second.MostLevels = first.MostLevels
	second.Cursor = tree.None
	if !t.Walking {
		first.Cursor = tree.None
	}
	icicles := vector.Column(18,
		diagram.Captioned(diagram.Icicle(first), t.caption()),
		diagram.Captioned(diagram.Icicle(second), t.Versus.caption()))
	return diagram.IcicleKey(icicles, t.Walking, true)
}

// nodesFigure draws every node: as a board if the tree stays small enough for a page, and else as a label.
func (t Tree) nodesFigure() vector.Drawing {
	var notes []string
	if t.ShowCuts && t.cutsSoFar() > mostDrawnCuts {
		t.ShowCuts = false
		notes = append(notes, "The cuts are too many to draw.")
	}
	if boards, fits := t.treeOfBoards(); fits {
		if t.Search.disc != nil {
			notes = append(notes, "# is the order of expansion.")
		}
		return diagram.Captioned(boards, t.caption(), notes...)
	}
	style := t.Search.subject.labelStyle()
	label := func(id tree.ID) vector.Drawing {
		if t.Moment.DepthOf(id) == 0 {
			return diagram.Bubble(style.RootName(id))
		}
		return diagram.Bubble(style.Label(id))
	}
	notes = append(notes, "Labels: "+t.Search.subject.legend()+".")
	return diagram.Captioned(diagram.Tree(t.nodesUnder(tree.None, label)), t.caption(), notes...)
}

func (t Tree) treeOfBoards() (boards vector.Drawing, fits bool) {
	picture, squares := t.nodePictures()
	if squares*t.Moment.Nodes > mostPicturedSquares {
		return vector.Drawing{}, false
	}
	boards = diagram.Tree(t.nodesUnder(tree.None, picture))
	return boards, max(boards.W, boards.H) <= longestPicturedTree
}

func (t Tree) cutsSoFar() (cuts int) {
	for id := range tree.ID(t.Moment.Nodes) {
		for _, branch := range t.Moment.Branches(id) {
			if branch.Child == tree.None && branch.Step <= t.Moment.Step {
				cuts++
			}
		}
	}
	return cuts
}

func (t Tree) nodesUnder(parent tree.ID, picture func(tree.ID) vector.Drawing) (nodes []*diagram.Node) {
	m := t.Moment
	ends := append(t.lit(), t.Cursor)
	for _, branch := range m.Branches(parent) {
		switch id := branch.Child; {
		case m.Has(id):
			nodes = append(nodes, &diagram.Node{
				Picture:  picture(id),
				Fate:     m.Fate(id),
				OnPath:   slices.ContainsFunc(ends, func(end tree.ID) bool { return m.Contains(id, end) }),
				Children: t.nodesUnder(id, picture),
			})
		case id == tree.None && t.ShowCuts && branch.Step <= m.Step:
			label := t.Search.subject.labelStyle().CutLabel(parent, branch.Slot)
			nodes = append(nodes, &diagram.Node{Picture: vector.Label(label, diagram.Small), Cut: true})
		}
	}
	return nodes
}

// nodePictures returns what draws a node as its board, and how many squares that has.
func (t Tree) nodePictures() (picture func(tree.ID) vector.Drawing, squares int) {
	switch subject := t.Search.subject.(type) {
	case queensTree:
		size := subject.Problem.Size
		side := min(max(48/float64(size), 7), 12)
		board := func(id tree.ID) vector.Drawing { return diagram.BareChessboard(subject.board(id, canvas.Gold), side) }
		return board, size * size
	case sliderTree:
		card := func(id tree.ID) vector.Drawing { return subject.card(t.Moment, id) }
		return card, subject.Problem.Start.Cells()
	case cubeTree:
		return subject.order, len(subject.numbers)
	}
	walk, _ := t.Search.subject.(walkTree)
	return walk.order, len(walk.start.Order)
}

func (s sliderTree) card(m tree.Moment, id tree.ID) vector.Drawing {
	board := s.Board(id)
	moved := slider.Gap
	note := s.note(m, id)
	if s.DepthOf(id) > 0 {
		moved = board.MovedTile(s.LastMove(id))
	} else if len(m.Roots) > 1 {
		note = strings.TrimSpace(s.rootName(id) + " " + note)
	}
	return vector.Column(1, diagram.Tiles(board, moved, 11), vector.Label(note, diagram.Small))
}

func (w walkTree) order(id tree.ID) vector.Drawing {
	return diagram.Bubble(figure.JoinItems(w.items(id), w.separator))
}
