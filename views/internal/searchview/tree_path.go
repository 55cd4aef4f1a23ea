package searchview

import (
	"slices"
	"strings"

	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/vector"
	"boardwalk/views/internal/widget"
)

// PathSubject is a search for a path. It expands states from a frontier until it takes a goal.
type PathSubject interface {
	Subject
	RootKind() RootKind
	// BoardSize is the least room in which DrawBoard shows a node. It is zero if the map does that instead.
	BoardSize() canvas.Size
	// Costs lists what the search knows of a node: its g, h and f, or only its depth.
	Costs(tree.ID) []widget.Stat
	// PathCost is the cost of the path that has been found. It is empty where the number of moves is the cost.
	PathCost(tree.Moment) string
}

// RootKind says what the roots of a search for a path stand for.
type RootKind uint8

// The kinds of roots.
const (
	OneStart RootKind = iota
	Rounds            // a deepening search has a root for each bound, which its RootName gives
	TwoEnds           // a bidirectional search has the start and then the goal
)

// PathMap is one picture of a whole search for a path, however many nodes that has.
// It draws with the roles that the legend under it explains: expanded, frontier, goal and path.
type PathMap interface {
	// AlwaysShown reports whether the map is drawn even when the tree is small enough to draw node by node.
	AlwaysShown() bool
	// PaneWidth is how many columns of a room its pane should take, when other panes stand beside it.
	PaneWidth(room canvas.Size) int
	// Caption is a line to write under it, in a pane with so much room inside. It may be empty.
	Caption(view MapView, room canvas.Size) string
	Draw(canvas.Area, MapView)
	Figure(MapView) vector.Drawing
	// Explain puts a key under the figure of one map or two, and gives a note on how to read them.
	Explain(maps vector.Drawing, view MapView) (keyed vector.Drawing, note string)
	// Bytes is the memory that it holds.
	Bytes() int64
}

// OwnLegend is a PathMap that draws with other roles, and so explains them itself.
type OwnLegend interface {
	Legend(canvas.Area) []canvas.Span
}

// MapView is what a map is asked to show.
type MapView struct {
	Moment tree.Moment
	Cursor tree.ID // the path leads to it
	Rival  PathMap // the map beside it, whose scale it must share; nil if it stands alone
}

// PathMoves counts the moves of the path that has been found, through both trees if there are two.
func PathMoves(m tree.Moment) (moves int) {
	for _, solution := range m.Solutions(tree.None) {
		moves += m.DepthOf(solution)
	}
	return moves
}

// mapView takes the search beside this one, or nil.
func (t TreeAt) mapView(rival *SearchTree) MapView {
	view := MapView{Moment: t.Moment, Cursor: t.Cursor}
	if rival != nil {
		view.Rival = rival.pathMap
	}
	return view
}

// onlyAsMap reports whether the tree is never drawn node by node.
func (t TreeAt) onlyAsMap() bool { return t.Search.seeksPath() && t.Search.pathMap.AlwaysShown() }

func (t Tree) drawWithMap(a canvas.Area) {
	left, side := a.SplitLeft(t.Search.pathMap.PaneWidth(a.Size), 1)
	if side.W < 30 {
		left = a
	}
	t.drawMap(left, nil)
	if left.W == a.W {
		return
	}
	subject := t.Search.path
	card := subject.BoardSize()
	rows := max(card.H, side.H/3)
	if rows > side.H/2 { // the lens would have no room, so the board stands beside it
		board, pane := side.SplitLeft(min(card.W, side.W-20), 1)
		subject.DrawBoard(board, t.Cursor)
		t.drawLens(pane)
		return
	}
	pane, below := side.SplitTop(side.H - rows)
	t.drawLens(pane)
	if !t.hasBoard() {
		t.drawDetails(below)
		return
	}
	board, details := below.SplitLeft(max(card.W, min(2*below.H+2, below.W/2)), 1)
	subject.DrawBoard(board, t.Cursor)
	t.drawDetails(details)
}

// drawMap draws a pane with the map over its legend.
func (t TreeAt) drawMap(a canvas.Area, rival *SearchTree) {
	own, explainsItself := t.Search.pathMap.(OwnLegend)
	var signs []canvas.Span
	if explainsItself {
		a = widget.Pane(a, t.title(), t.workNote(a.W))
		signs = own.Legend(a)
	} else {
		a = widget.Pane(a, t.title(), t.totals())
		signs = t.mapLegend(a)
	}
	view := t.mapView(rival)
	legend := canvas.WrapSpans(signs, a.WithPadding().W)
	room, foot := a.SplitTop(a.H - len(legend))
	for y, line := range legend {
		foot.WithPadding().Center(y, line...)
	}
	if caption := t.Search.pathMap.Caption(view, a.Size); caption != "" {
		room, foot = room.SplitTop(room.H - 1)
		foot.Center(0, canvas.Dim(caption))
	}
	t.Search.pathMap.Draw(room, view)
}

// workNote gives the cost and the expansions, or only the first of them in a narrow pane.
func (t TreeAt) workNote(width int) string {
	const border = 9
	expanded := text.Number(t.Moment.Expansions()) + " expanded"
	if len(t.Moment.Solutions(tree.None)) == 0 {
		return expanded
	}
	cost := strings.TrimPrefix(t.pathTotal(), ", ")
	if both := cost + ", " + expanded; canvas.TextWidth(t.title()+both)+border <= width {
		return both
	}
	return cost
}

func (t TreeAt) mapLegend(a canvas.Area) []canvas.Span {
	const pathWidth = 56
	expanded, frontier, path := picture.MapLegend(a)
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
	if a.W < pathWidth {
		return legend
	}
	if found := len(t.Moment.Solutions(tree.None)); found > 0 { // they are neither expanded nor in the frontier
		name := "goal"
		if t.Search.path.RootKind() == TwoEnds {
			name = "meeting"
		}
		legend = append(legend, entry(canvas.BoldTinted(role.Accent, "✓"), found, name)...)
	}
	return append(legend, path, canvas.Dim(" path"))
}

// drawDetails lists a deepening search's rounds, or else the cursor's costs.
func (t Tree) drawDetails(a canvas.Area) {
	m := t.Moment
	if t.hasRounds() {
		t.listRounds(widget.Pane(a, "Rounds", "nodes"))
		return
	}
	stats := t.Search.path.Costs(t.Cursor)
	if order := m.ExpansionOrder(t.Cursor); order > 0 {
		stats = append(stats, widget.Stat{Label: "Expanded", Value: "#" + text.Number(order)})
	}
	stats = append(stats,
		widget.CountStat("Made at step", m.MadeAt(t.Cursor)),
		widget.CountStat("Nodes below", m.Below(t.Cursor)))
	widget.DrawSpacedStats(widget.Pane(a, "This node", ""), stats)
}

func (t Tree) listRounds(a canvas.Area) {
	m := t.Moment
	rounds := slices.DeleteFunc(slices.Clone(m.Roots), func(root tree.ID) bool { return !m.Has(root) })
	rootName := t.Search.subject.LabelStyle().RootName
	largest, nameWidth := 1, 0
	for _, root := range m.Roots {
		largest = max(largest, m.Size(root))
		nameWidth = max(nameWidth, len(rootName(root)))
	}
	countWidth := len(text.Number(largest))
	widget.List{
		Last:    int64(len(rounds) - 1),
		Current: int64(slices.Index(rounds, m.Root(t.Cursor))),
		Item: func(n int64) [][]canvas.Span {
			nodes := m.Below(rounds[n]) + 1
			return widget.OneLine(
				canvas.Normal(canvas.PadRight(rootName(rounds[n]), nameWidth+1)),
				canvas.Bold(canvas.PadLeft(text.Number(nodes), countWidth)+" "),
				canvas.Tinted(role.Link, widget.Bar(float64(nodes)/float64(largest), a.W-nameWidth-countWidth-2)))
		},
	}.Draw(a)
}
