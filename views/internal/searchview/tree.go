package searchview

import (
	"slices"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
)

// TreeAt is a search's tree at one moment, with a cursor on one of its nodes.
type TreeAt struct {
	Search *SearchTree // nil until it is built
	Moment tree.Moment
	Cursor tree.ID
}

func (t TreeAt) drawable() bool {
	return t.Search != nil && t.Search.Tree != nil && t.Cursor != tree.None
}

// Tree is any puzzle's screen in Tree mode.
type Tree struct {
	TreeAt
	Versus    TreeAt // a second search, if its Search is set
	Building  int    // the nodes made so far, while Search is nil
	Walking   bool   // the user has moved the cursor
	Replayed  bool   // the first search follows the user's log, and the second is the right one
	ShowCuts  bool
	ShowClass bool
}

func (t Tree) versus() bool { return t.drawable() && t.Versus.drawable() }

// lit lists the other members of the class of the solution under the cursor, as far as they have been found.
func (t Tree) lit() []tree.ID {
	classes, ok := t.Search.subject.(Symmetric)
	if !ok || !t.ShowClass || t.Moment.Fate(t.Cursor) != tree.Solution {
		return nil
	}
	return slices.DeleteFunc(classes.Class(t.Cursor), func(id tree.ID) bool { return !t.Moment.Has(id) })
}

func (t Tree) lens(style picture.NodeStyle) picture.Lens {
	style.CountRoots = t.hasRounds()
	return picture.Lens{Moment: t.Moment, Cursor: t.Cursor, Lit: t.lit(), Cuts: t.ShowCuts, Nodes: style}
}

// whole returns the largest drawing of the whole tree that fits, as pictures or else as labels, or nil.
// Its rank counts the larger styles that did not fit.
func (t Tree) whole(room canvas.Size, labelsWillDo bool) (layout treeLayout, rank int) {
	if t.onlyAsMap() {
		return nil, 0
	}
	styles := t.Search.subject.PictureStyles()
	for rank, style := range styles {
		if layout := t.wholeIn(room, style); layout != nil {
			return layout, rank
		}
	}
	if labelsWillDo {
		if layout := t.wholeAsLabels(room); layout != nil {
			return layout, len(styles)
		}
	}
	return nil, len(styles) + 1
}

// wholeAsLabels has a legend, room allowing, if a label is a move and not the state that the move leads to.
func (t Tree) wholeAsLabels(room canvas.Size) treeLayout {
	lens := t.lens(t.Search.subject.LabelStyle())
	if t.Search.seeksPath() && t.hasBoard() {
		if layout := lens.LayOutWhole(canvas.Size{W: room.W, H: room.H - 1}); layout != nil {
			return legendLayout{layout, t.Search.subject.Legend()}
		}
	}
	if layout := lens.LayOutWhole(room); layout != nil {
		return layout
	}
	return nil
}

// wholeIn lays the tree out from the top down if it can, and else sideways.
func (t Tree) wholeIn(room canvas.Size, style picture.NodeStyle) treeLayout {
	lens := t.lens(style)
	if t.hasRounds() && style.DrawCut != nil {
		return t.wholeSideways(room, style)
	}
	if style.Cards {
		if layout := lens.LayOutWhole(canvas.Size{W: room.W, H: room.H - 1}); layout != nil {
			return keyedLayout{treeLayout: layout, lens: lens}
		}
	} else if layout := lens.LayOutWhole(room); layout != nil {
		return layout
	}
	if t.hasRounds() { // sideways it would show only one of them
		return nil
	}
	return t.wholeSideways(room, style)
}

// nodeByNode is the best drawing that needs no map, or nil. Boards with their numbers come before mere labels.
func (t Tree) nodeByNode(room canvas.Size, mapIsWanted bool) (layout treeLayout, rank int) {
	layout, rank = t.whole(room, true)
	pictures := len(t.Search.subject.PictureStyles())
	if rank < pictures || !t.Search.seeksPath() || layout != nil && !t.scored() {
		return layout, rank
	}
	boards := t.beginning(room)
	if boards == nil && t.scored() && (layout != nil || !mapIsWanted) {
		boards = t.endOfPath(room)
	}
	if boards != nil {
		return boards, pictures - 1
	}
	return layout, rank
}

func insidePane(a canvas.Area) canvas.Size {
	return canvas.Size{W: a.W - widget.PaneMargin.W, H: a.H - widget.PaneMargin.H}
}

func (t Tree) Draw(a canvas.Area) {
	switch {
	case !t.drawable():
		t.drawNothing(a)
	case t.versus():
		t.drawVersus(a)
	default:
		t.drawAlone(a)
	}
}

// drawAlone draws one tree: whole if it fits, and else as a map and a lens.
func (t Tree) drawAlone(a canvas.Area) {
	switch board, pane, layout := t.layOutWhole(a); {
	case layout != nil:
		if board.W > 0 {
			t.drawBeside(board)
		}
		layout.Draw(widget.Pane(pane, t.title(), t.totals()))
	case t.hasRounds() && !t.Walking && !t.scored():
		t.drawWithRounds(a, t.totals())
	case t.Search.seeksPath():
		t.drawWithMap(a)
	default:
		t.drawWithIcicle(a, t.icicleRows(a.H), t.totals())
	}
}

// hasBoard is false for a search whose map shows its states well enough.
func (t TreeAt) hasBoard() bool {
	return !t.Search.seeksPath() || t.Search.path.BoardSize() != canvas.Size{}
}

// drawBeside draws what stands beside a whole tree.
func (t Tree) drawBeside(a canvas.Area) {
	if t.hasBoard() {
		t.Search.subject.DrawBoard(a, t.Cursor)
		return
	}
	t.Search.pathMap.Draw(widget.Pane(a, "Map", ""), t.mapView(nil))
}

func (t Tree) drawNothing(a canvas.Area) {
	switch {
	case t.Search == nil:
		a.Message("Building the tree.")
	case t.Search.Tree == nil:
		a.Message(t.Search.title + " keeps no tree.\n\nTrace shows its moves, and a picks another algorithm.")
	default:
		a.Message("No node was made.")
	}
}

// layOutWhole fits a tree that needs no map, beside the cursor's board if that costs the tree nothing.
// The layout is nil for a larger tree.
func (t Tree) layOutWhole(a canvas.Area) (board, pane canvas.Area, layout treeLayout) {
	boardWidth := min(2*a.H, max(20, a.W/4))
	if t.Moment.Len() == 1 { // a lone root needs no room, and its board may be a large one
		boardWidth = a.W * 2 / 3
	}
	const roomy = 110
	if !t.hasBoard() {
		boardWidth = a.W * 3 / 8
		if a.W < roomy {
			layout, _ = t.whole(insidePane(a), true)
			return canvas.Area{}, a, layout
		}
	}
	board, pane = a.SplitLeft(boardWidth, 1)
	if t.Search.seeksPath() && t.hasBoard() && t.Moment.Len() > 1 {
		alone, rank := t.nodeByNode(insidePane(a), a.W >= roomy)
		if rank < len(t.Search.subject.PictureStyles()) { // its nodes are boards themselves
			return canvas.Area{}, a, alone
		}
	}
	layout, rank := t.whole(insidePane(pane), true)
	alone, aloneRank := t.whole(insidePane(a), false)
	if alone != nil && (aloneRank < rank || a.W < roomy) {
		return canvas.Area{}, a, alone
	}
	return board, pane, layout
}

func (t TreeAt) title() string {
	switch m := t.Moment; {
	case m.Truncated:
		return t.Search.title + ", cut short"
	case m.Outcome == search.Stopped:
		return t.Search.title + ", stopped"
	case m.Outcome == search.Limit:
		return t.Search.title + ", out of memory"
	}
	return t.Search.title
}

func (t TreeAt) totals() string {
	m := t.Moment
	totals := text.Count(m.Nodes, "node")
	if t.Search.seeksPath() {
		return totals + t.pathTotal()
	}
	if deadEnds := m.DeadEnds(); deadEnds > 0 {
		totals += ", " + text.Count(deadEnds, "dead end")
	}
	return totals + ", " + text.Count(len(m.Solutions(tree.None)), "solution")
}

// pathTotal ends the totals of a search that has found its path.
func (t TreeAt) pathTotal() string {
	if len(t.Moment.Solutions(tree.None)) == 0 {
		return ""
	}
	if cost := t.Search.path.PathCost(t.Moment); cost != "" {
		return ", cost " + cost
	}
	return ", path " + text.Number(PathMoves(t.Moment))
}

func (t TreeAt) icicle() picture.Icicle {
	return picture.Icicle{
		Moment: t.Moment, Map: t.Search.icicle, Behind: t.Search.behind, Cursor: t.Cursor, LensTop: tree.None,
		LevelName: t.Search.subject.LabelStyle().LevelName, Trunk: trunk(t.Search.Tree),
	}
}

// drawIcicle draws a pane with an icicle, and says what its bands are.
func (t TreeAt) drawIcicle(a canvas.Area, icicle picture.Icicle, note string) {
	icicle.Draw(widget.Pane(a, t.title(), note))
	widget.PaneFoot(a, t.Search.levelLegend)
}

// trunk is how far a depth-first tree goes down before it first branches, as one that is cut short may for long.
func trunk(t *tree.Tree) (depth int) {
	for depth < t.Depth-1 && t.Size(tree.ID(depth+1)) == t.Size(tree.ID(depth))-1 {
		depth++
	}
	return depth
}

// icicleRows gives each depth a row where that leaves the lens most of the height, and else half a row.
func (t Tree) icicleRows(height int) int {
	const bracketRows = 1
	levels := t.icicle().Levels()
	chrome := widget.PaneMargin.H + picture.IcicleFootRows
	if rows := levels + chrome + bracketRows; rows <= height*2/5 {
		return rows
	}
	return min((levels+1)/2+chrome, max(height*2/5, chrome+2))
}

func (t Tree) drawWithIcicle(a canvas.Area, rows int, note string) {
	icicle := t.icicle()
	icicle.Lit = t.lit()
	top, rest := a.SplitTop(rows)
	board, pane := rest.SplitLeft(min(2*rest.H+2, rest.W/3), 1)
	if rest.W < scene.SideWidth+20 {
		pane = rest
	} else {
		t.Search.subject.DrawBoard(board, t.Cursor)
	}
	icicle.LensTop = t.drawLens(pane)
	t.drawIcicle(top, icicle, note)
}

// DrawProjected draws a small tree node by node, and a large one as the one picture that says most of it.
func (t Tree) DrawProjected(a canvas.Area) {
	switch {
	case !t.drawable():
		t.drawNothing(a)
		return
	case t.versus():
		t.drawVersus(a)
		return
	}
	if layout := t.wholeAndLarge(a); layout != nil {
		layout.Draw(a)
		return
	}
	switch layout, rank := t.nodeByNode(a.Size, false); {
	case layout != nil:
		t.projectWhole(a, layout, rank)
	case t.hasRounds() && !t.Walking:
		t.drawWithRounds(a, "")
	case t.Search.seeksPath():
		t.projectMap(a)
	case t.Walking || t.ShowClass || t.ShowCuts:
		t.drawWithIcicle(a, max(t.icicleRows(a.H), a.H*2/5), "")
	default:
		t.projectLevels(a)
	}
}

// wholeAndLarge is the whole tree with its names and numbers in numerals, or nil if that does not fit.
func (t Tree) wholeAndLarge(a canvas.Area) treeLayout {
	const mostNodes = 40
	subject, ok := t.Search.subject.(Enlargeable)
	if !ok || !a.ForBackRow() || t.onlyAsMap() || t.Moment.Len() > mostNodes {
		return nil
	}
	for _, style := range subject.LargeStyles() {
		if layout := t.wholeIn(a.Size, style); layout != nil {
			return layout
		}
	}
	return nil
}

func (t Tree) projectMap(a canvas.Area) {
	if t.hasBoard() {
		var board canvas.Area
		board, a = a.SplitLeft(min(2*a.H, a.W/3), 2)
		t.Search.subject.DrawBoard(board, t.Cursor)
	}
	t.drawMap(a, nil)
}

// projectWhole sets the cursor's board over a tree of labels, if the tree can spare the rows.
func (t Tree) projectWhole(a canvas.Area, layout treeLayout, rank int) {
	const leastBoardRows = 8
	board, below := a.SplitTop(a.H / 3)
	styles := t.Search.subject.PictureStyles()
	labelsOnly := rank == len(styles) || styles[rank].Picture.H == 1
	roomForBoard := t.hasBoard() && board.H >= leastBoardRows
	if shorter, _ := t.whole(below.Size, true); labelsOnly && shorter != nil && roomForBoard {
		t.Search.subject.DrawBoard(board, t.Cursor)
		shorter.Draw(below)
		return
	}
	layout.Draw(a)
}

func (t Tree) Headline() []widget.Stat {
	if !t.drawable() || t.versus() {
		return nil
	}
	m := t.Moment
	if t.hasRounds() { // it keeps no frontier
		bound := widget.KeyStat("Bound", t.boundOf(m.Root(t.Cursor)))
		return []widget.Stat{bound, widget.CountStat("Expanded in all rounds", m.Expansions())}
	}
	if t.Search.seeksPath() {
		return []widget.Stat{widget.CountStat("Expanded", m.Expansions()), widget.CountStat("Frontier", m.Frontier())}
	}
	return []widget.Stat{
		widget.CountStat("Nodes", m.Nodes),
		widget.CountStat("Dead ends", m.DeadEnds()),
		widget.KeyStat("Solutions", text.Number(len(m.Solutions(tree.None)))),
	}
}

// drawLive draws a tree as it stands at one step of a trace: the lens, or the map of a large search over paths.
func (t TreeAt) drawLive(a canvas.Area) {
	scene := Tree{TreeAt: t}
	switch layout, _ := scene.whole(insidePane(a), true); {
	case layout != nil:
		layout.Draw(widget.Pane(a, "The tree so far", ""))
		widget.PaneFoot(a, t.totals())
	case t.Search.seeksPath():
		t.Search.pathMap.Draw(widget.Pane(a, "The search so far", ""), t.mapView(nil))
		widget.PaneFoot(a, t.totals())
	default:
		scene.drawLens(a)
	}
}
