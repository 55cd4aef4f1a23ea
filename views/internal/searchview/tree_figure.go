package searchview

import (
	"slices"

	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/vector"
)

const (
	mostDrawnNodes = 500  // a larger tree is drawn as its map
	mostDrawnCuts  = 1000 // more would crowd the nodes out
	// Nodes are boards while the tree then stays within this length and its boards within so many squares.
	longestPicturedTree = 1600
	mostPicturedSquares = 6000
)

func (t Tree) Figure() vector.Drawing {
	switch {
	case t.Search == nil:
		return vector.Label("The tree is still being built.", diagram.Plain)
	case !t.drawable():
		return vector.Label(t.Search.title+" has no tree to draw.", diagram.Plain)
	case t.versus():
		return t.versusFigure()
	case t.drawsEachNode():
		return t.nodesFigure()
	case t.Search.seeksPath():
		return t.mapFigure()
	}
	return t.icicleFigure()
}

func (t Tree) drawsEachNode() bool {
	return !t.versus() && t.Moment.Nodes <= mostDrawnNodes && !t.onlyAsMap()
}

// PaneFigure gives the widths of the levels, which an icicle does not show.
func (t Tree) PaneFigure(name scene.PaneName) (string, vector.Drawing) {
	switch {
	case name != scene.Counts || t.Search == nil || !t.drawable() || t.Search.seeksPath() || t.drawsEachNode():
		return "", vector.Drawing{}
	case t.versus():
		return nodesByDepth(t.TreeAt, t.Versus)
	}
	return nodesByDepth(t.TreeAt)
}

// nodesByDepth has a column for each search.
func nodesByDepth(searches ...TreeAt) (title string, table vector.Drawing) {
	const mostRows = 16
	heads := []string{"depth"}
	var censuses []*census
	for _, at := range searches {
		heads = append(heads, at.Search.title)
		censuses = append(censuses, at.Search.workCensus())
	}
	depths := bandDepths(mostRows, censuses...)
	var rows [][]string
	for column, at := range searches {
		for band, level := range at.workByDepth(depths) {
			if band == len(rows) {
				rows = append(rows, slices.Repeat([]string{"0"}, len(heads)))
				rows[band][0] = text.Number(band * depths)
			}
			rows[band][1+column] = text.Number(level.Nodes)
		}
	}
	title = "Nodes by depth"
	if depths > 1 {
		title += ", " + text.Number(depths) + " depths to a row"
	}
	return title, diagram.Table(heads, rows)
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
	return text.Count(t.Moment.Expansions(), "node") + " expanded"
}

func (t Tree) mapFigure() vector.Drawing {
	view := t.mapView(nil)
	keyed, note := t.Search.pathMap.Explain(t.Search.pathMap.Figure(view), view)
	return diagram.Captioned(keyed, t.caption(), t.expandedNote(), note)
}

func (t Tree) versusMapsFigure() vector.Drawing {
	beside := func(at TreeAt, rival *SearchTree) vector.Drawing {
		return diagram.Captioned(at.Search.pathMap.Figure(at.mapView(rival)), at.caption(), at.expandedNote())
	}
	maps := vector.Grid(2, 12, beside(t.TreeAt, t.Versus.Search), beside(t.Versus, t.Search))
	keyed, note := t.Search.pathMap.Explain(maps, t.mapView(t.Versus.Search))
	return diagram.Captioned(keyed, "", note)
}

// versusFigure draws two maps at one scale.
func (t Tree) versusFigure() vector.Drawing {
	if t.Search.seeksPath() {
		return t.versusMapsFigure()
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
		if t.Search.seeksPath() {
			notes = append(notes, "# is the order of expansion.")
		}
		if t.ShowCuts && t.Search.seeksPath() && t.hasBoard() {
			notes = append(notes, "Cuts: "+t.Search.subject.Legend()+".")
		}
		return diagram.Captioned(boards, t.caption(), notes...)
	}
	style := t.Search.subject.LabelStyle()
	label := func(id tree.ID) vector.Drawing {
		if t.Moment.DepthOf(id) == 0 {
			return diagram.Bubble(style.RootName(id))
		}
		return diagram.Bubble(style.Label(id))
	}
	notes = append(notes, "Labels: "+t.Search.subject.Legend()+".")
	return diagram.Captioned(diagram.Tree(t.nodesUnder(tree.None, label), t.describe()), t.caption(), notes...)
}

func (t Tree) describe() string {
	return "A search tree of " + t.totals() + ", with a heavy line to " + t.Search.subject.Name(t.Cursor)
}

func (t Tree) treeOfBoards() (boards vector.Drawing, fits bool) {
	subject := t.Search.subject
	if subject.NodeSquares()*t.Moment.Nodes > mostPicturedSquares {
		return vector.Drawing{}, false
	}
	board := func(id tree.ID) vector.Drawing { return subject.NodeFigure(t.Moment, id) }
	boards = diagram.Tree(t.nodesUnder(tree.None, board), t.describe())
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
				FateName: t.ownFateName(id),
				OnPath:   slices.ContainsFunc(ends, func(end tree.ID) bool { return m.Contains(id, end) }),
				Children: t.nodesUnder(id, picture),
			})
		case id == tree.None && t.ShowCuts && branch.Step <= m.Step:
			label := t.Search.subject.LabelStyle().CutLabel(parent, branch.Slot)
			nodes = append(nodes, &diagram.Node{Picture: vector.Label(label, diagram.Small), Cut: true})
		}
	}
	return nodes
}

// ownFateName is empty unless the subject has a word of its own for what has become of a node.
func (t TreeAt) ownFateName(id tree.ID) string {
	if t.Moment.Fate(id) != tree.DeadEnd {
		return ""
	}
	return t.Search.subject.LabelStyle().DeadEnd
}
