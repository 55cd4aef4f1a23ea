package views

import (
	"fmt"
	"slices"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/figure"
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
	ShowCuts  bool
	ShowClass bool
}

func (Tree) wide() {}

func (t Tree) versus() bool { return t.drawable() && t.Versus.drawable() }

// lit lists the other members of the class of the solution under the cursor, as far as they have been found.
func (t Tree) lit() []tree.ID {
	classes, ok := t.Search.subject.(symmetric)
	if !ok || !t.ShowClass || t.Moment.Fate(t.Cursor) != tree.Solution {
		return nil
	}
	return slices.DeleteFunc(classes.class(t.Cursor), func(id tree.ID) bool { return !t.Moment.Has(id) })
}

func (t Tree) lens(style figure.NodeStyle) figure.Lens {
	return figure.Lens{Moment: t.Moment, Cursor: t.Cursor, Lit: t.lit(), Cuts: t.ShowCuts, Nodes: style}
}

// whole returns the largest drawing of the whole tree that fits, as boards or else as labels, or nil.
func (t Tree) whole(room canvas.Size, labelsWillDo bool) (layout *figure.LensLayout, rank int) {
	styles := t.Search.subject.pictureStyles()
	if labelsWillDo {
		styles = append(styles, t.Search.subject.labelStyle())
	}
	for rank, style := range styles {
		if layout := t.lens(style).LayOutWhole(room); layout != nil {
			return layout, rank
		}
	}
	return nil, len(styles)
}

func insidePane(a canvas.Area) canvas.Size {
	return canvas.Size{W: a.W - widget.PaneMargin.W, H: a.H - widget.PaneMargin.H}
}

func (t Tree) draw(a canvas.Area) {
	switch {
	case !t.drawable():
		t.drawNothing(a)
	case t.versus():
		t.drawVersus(a)
	case t.drawWhole(a):
	case t.Search.disc != nil:
		t.drawWithDisc(a)
	default:
		t.drawWithIcicle(a)
	}
}

func (t Tree) drawNothing(a canvas.Area) {
	switch {
	case t.Search == nil:
		a.Message("Building the tree.")
	case t.Search.Tree == nil:
		a.Message(t.Search.title + " keeps no tree.\n\nTrace shows its moves, and a picks another search.")
	default:
		a.Message("No node was made.")
	}
}

// drawWhole draws a tree that needs no map, beside the cursor's board if that costs the tree nothing.
func (t Tree) drawWhole(a canvas.Area) bool {
	board, pane := a.SplitLeft(min(2*a.H, max(20, a.W/4)), 1)
	layout, rank := t.whole(insidePane(pane), true)
	const roomy = 110
	if alone, aloneRank := t.whole(insidePane(a), false); alone != nil && (aloneRank < rank || a.W < roomy) {
		alone.Draw(widget.Pane(a, t.title(), t.totals()))
		return true
	}
	if layout == nil {
		return false
	}
	t.Search.subject.drawBoard(board, t.Cursor)
	layout.Draw(widget.Pane(pane, t.title(), t.totals()))
	return true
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
	if t.Search.disc != nil {
		if len(m.Solutions(tree.None)) > 0 {
			totals += ", path " + text.Number(pathLength(m))
		}
		return totals
	}
	if deadEnds := m.DeadEnds(); deadEnds > 0 {
		totals += ", " + text.Count(deadEnds, "dead end")
	}
	return totals + ", " + text.Count(len(m.Solutions(tree.None)), "solution")
}

func (t TreeAt) icicle() figure.Icicle {
	return figure.Icicle{
		Moment: t.Moment, Map: t.Search.icicle, Behind: t.Search.behind, Cursor: t.Cursor, LensTop: tree.None,
		LevelName: t.Search.subject.labelStyle().LevelName,
	}
}

func (t TreeAt) disc() figure.Disc {
	subject, _ := t.Search.subject.(sliderTree)
	disc := figure.Disc{Moment: t.Moment, Map: t.Search.disc, Cursor: t.Cursor, TwoEnds: subject.twoEnds()}
	disc.Rings = figure.RingsFor(disc.Reach())
	return disc
}

func (t Tree) drawWithIcicle(a canvas.Area) {
	icicle := t.icicle()
	icicle.Lit = t.lit()
	const bracketRows = 1
	chrome := widget.PaneMargin.H + figure.IcicleFootRows
	rows := icicle.Levels() + chrome + bracketRows
	if rows > a.H*2/5 {
		rows = min((icicle.Levels()+1)/2+chrome, max(a.H*2/5, chrome+2))
	}
	top, rest := a.SplitTop(rows)
	board, pane := rest.SplitLeft(min(2*rest.H+2, rest.W/3), 1)
	if rest.W < sideWidth+20 {
		pane = rest
	} else {
		t.Search.subject.drawBoard(board, t.Cursor)
	}
	icicle.LensTop = t.drawLens(pane)
	icicle.Draw(widget.Pane(top, t.title(), t.totals()))
}

func (t Tree) drawWithDisc(a canvas.Area) {
	left, side := a.SplitLeft(min(2*a.H, a.W*9/20), 1)
	if side.W < 30 {
		left = a
	}
	t.drawDisc(left, t.disc())
	if left.W == a.W {
		return
	}
	subject, _ := t.Search.subject.(sliderTree)
	card := figure.CardSize(subject.Problem.Start.Shape)
	rows := max(card.H, side.H/3)
	if rows > side.H/2 { // the lens would have no room, so the board stands beside it
		board, pane := side.SplitLeft(min(card.W, side.W-20), 1)
		subject.drawBoard(board, t.Cursor)
		t.drawLens(pane)
		return
	}
	pane, below := side.SplitTop(side.H - rows)
	t.drawLens(pane)
	board, details := below.SplitLeft(max(card.W, min(2*below.H+2, below.W/2)), 1)
	subject.drawBoard(board, t.Cursor)
	t.drawDetails(details, subject)
}

// drawDisc draws a pane with a disc over its legend.
func (t TreeAt) drawDisc(a canvas.Area, disc figure.Disc) {
	a = widget.Pane(a, t.title(), t.totals())
	const captionHeight = 20
	caption := "The start is the centre, and each move a ring."
	switch {
	case disc.Rings.Even < disc.Rings.Deepest:
		caption = fmt.Sprintf("Log scale past %d moves.", disc.Rings.Even)
	case a.H < captionHeight || a.W < len(caption):
		caption = ""
	case disc.TwoEnds:
		caption = "The start is on the left, and the goal on the right."
	}
	legend := canvas.WrapSpans(t.discLegend(a), a.WithPadding().W)
	picture, foot := a.SplitTop(a.H - len(legend))
	for y, line := range legend {
		foot.WithPadding().Center(y, line...)
	}
	if caption != "" {
		picture, foot = picture.SplitTop(picture.H - 1)
		foot.Center(0, canvas.Dim(caption))
	}
	disc.Draw(picture)
}

func (t TreeAt) discLegend(a canvas.Area) []canvas.Span {
	const pathWidth = 56
	expanded, frontier, path := figure.MapLegend(a)
	space := ""
	if a.W >= pathWidth {
		space = " "
	}
	entry := func(swatch canvas.Span, count int, name string) []canvas.Span {
		return []canvas.Span{swatch, canvas.Bold(space + text.Number(count)), canvas.Dim(" " + name + " " + space)}
	}
	legend := entry(expanded, t.Moment.Expansions(), "expanded")
	if waiting := t.Moment.Frontier(); waiting > 0 {
		legend = append(legend, entry(frontier, waiting, "frontier")...)
	}
	if a.W >= pathWidth {
		legend = append(legend, path, canvas.Dim(" path"))
	}
	return legend
}

// drawDetails lists a deepening search's rounds, or else the cursor's costs.
func (t Tree) drawDetails(a canvas.Area, s sliderTree) {
	m := t.Moment
	if _, deepening := s.Bound(m.Roots[0]); deepening {
		t.drawRounds(widget.Pane(a, "Rounds", "nodes"), s)
		return
	}
	node := s.Node(t.Cursor)
	stats := []widget.Stat{widget.CountStat("Depth", node.G)}
	if s.Algorithm.Informed {
		stats = []widget.Stat{
			widget.CountStat("g, moves made", node.G),
			widget.CountStat("h, moves guessed", node.H),
			widget.KeyStat("f", s.F(node).String()),
		}
	}
	if order := m.ExpansionOrder(t.Cursor); order > 0 {
		stats = append(stats, widget.Stat{Label: "Expanded", Value: "#" + text.Number(order)})
	}
	stats = append(stats, widget.CountStat("Made at step", m.MadeAt(t.Cursor)), widget.CountStat("Below", m.Below(t.Cursor)))
	widget.DrawSpacedStats(widget.Pane(a, "This node", ""), stats)
}

func (t Tree) drawRounds(a canvas.Area, s sliderTree) {
	m := t.Moment
	rounds := slices.DeleteFunc(slices.Clone(m.Roots), func(root tree.ID) bool { return !m.Has(root) })
	largest := 1
	for _, root := range m.Roots {
		largest = max(largest, m.Size(root))
	}
	nameWidth := len(s.rootName(m.Roots[len(m.Roots)-1]))
	countWidth := len(text.Number(largest))
	widget.List{
		Last:    int64(len(rounds) - 1),
		Current: int64(slices.Index(rounds, m.Root(t.Cursor))),
		Item: func(n int64) [][]canvas.Span {
			nodes := m.Below(rounds[n]) + 1
			return widget.OneLine(
				canvas.Normal(canvas.PadRight(s.rootName(rounds[n]), nameWidth+1)),
				canvas.Bold(canvas.PadLeft(text.Number(nodes), countWidth)+" "),
				canvas.Tinted(canvas.Link, widget.Bar(float64(nodes)/float64(largest), a.W-nameWidth-countWidth-2)))
		},
	}.Draw(a)
}

// drawLens draws a pane with the part of the tree round the cursor, and returns the top of that part.
func (t Tree) drawLens(a canvas.Area) tree.ID {
	const legendHeight = 12
	subject := t.Search.subject
	room := insidePane(a)
	withLegend := room.H >= legendHeight
	if withLegend {
		room.H--
	}
	style := t.lensStyle(room)
	namesWidth := 0
	if style.Picture.W == 0 {
		namesWidth = canvas.TextWidth(style.LevelName(max(1, t.Moment.Depth))) + 1
	}
	room.W -= namesWidth
	if room.W <= 0 || room.H <= 0 {
		return tree.None
	}
	layout := t.lens(style).LayOut(room)
	title, note := "Round the cursor", ""
	if top := layout.Top(); top != tree.None {
		note = text.Count(t.Moment.Below(top), "node") + " below"
		if t.Search.icicle != nil {
			title = "Under " + subject.name(top)
		}
	}
	inside := widget.Pane(a, title, note)
	body, foot := inside.SplitTop(room.H)
	names, nodes := body.SplitLeft(namesWidth, 0)
	layout.DrawLevelNames(names)
	layout.Draw(nodes)
	t.drawLegend(foot, style)
	return layout.Top()
}

// lensStyle draws boards only where enough of them fit to show the tree's shape.
func (t Tree) lensStyle(room canvas.Size) figure.NodeStyle {
	const leastAcross, leastDown = 6, 4
	if t.Search.disc != nil {
		style := t.Search.subject.pictureStyles()[0]
		if room.W >= leastAcross*(max(style.Picture.W, style.NoteWidth)+1) && room.H > leastDown*(style.Picture.H+2) {
			return style
		}
	}
	return t.Search.subject.labelStyle()
}

func (t Tree) drawLegend(a canvas.Area, style figure.NodeStyle) {
	unsolved := tree.DeadEnd
	if t.Search.disc != nil {
		unsolved = tree.Frontier
	}
	gap := canvas.Normal("  ")
	signs := []canvas.Span{figure.FateLegend(unsolved), gap, figure.FateLegend(tree.Solution)}
	if t.ShowCuts {
		signs = append(signs, gap, figure.CutLegend())
	}
	a.Right(0, signs...)
	words := t.Search.subject.legend()
	if style.Picture.W > 0 {
		words = "# is the order of expansion"
	}
	const signsWidth = 31
	if len(words)+signsWidth <= a.W {
		a.Write(0, 0, canvas.Dim(words))
	}
}

// drawProjected draws a small tree whole, and of a large one the map with the cursor's board.
func (t Tree) drawProjected(a canvas.Area) {
	switch {
	case !t.drawable():
		t.drawNothing(a)
		return
	case t.versus():
		t.drawVersus(a)
		return
	}
	if layout, _ := t.whole(a.Size, true); layout != nil {
		layout.Draw(a)
		return
	}
	board, rest := a.SplitLeft(min(2*a.H, a.W/3), 2)
	t.Search.subject.drawBoard(board, t.Cursor)
	if t.Search.disc != nil {
		t.disc().Draw(rest)
		return
	}
	icicle := t.icicle()
	icicle.Lit = t.lit()
	icicle.Draw(rest.Centered(canvas.Size{W: rest.W, H: rest.H - (rest.H-figure.IcicleFootRows)%icicle.Levels()%rest.H}))
}

func (t Tree) headline() []widget.Stat {
	if !t.drawable() || t.versus() {
		return nil
	}
	m := t.Moment
	if t.Search.disc != nil {
		return []widget.Stat{widget.CountStat("Expanded", m.Expansions()), widget.CountStat("Frontier", m.Frontier())}
	}
	return []widget.Stat{
		widget.CountStat("Nodes", m.Nodes),
		widget.CountStat("Dead ends", m.DeadEnds()),
		widget.KeyStat("Solutions", text.Number(len(m.Solutions(tree.None)))),
	}
}

// drawLive draws a tree as it stands at one step of a trace: the lens, or the disc of a large search over paths.
func (t TreeAt) drawLive(a canvas.Area) {
	scene := Tree{TreeAt: t}
	switch layout, _ := scene.whole(insidePane(a), true); {
	case layout != nil:
		layout.Draw(widget.Pane(a, "The tree so far", t.totals()))
	case t.Search.disc != nil:
		t.disc().Draw(widget.Pane(a, "The search so far", t.totals()))
	default:
		scene.drawLens(a)
	}
}
