package views

import (
	"fmt"
	"slices"

	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/figure"
	"boardwalk/views/internal/widget"
)

func (t TreeAt) disc() figure.Disc {
	subject, _ := t.Search.subject.(sliderTree)
	disc := figure.Disc{Moment: t.Moment, Map: t.Search.disc, Cursor: t.Cursor, TwoEnds: subject.twoEnds()}
	disc.Rings = figure.RingsFor(disc.Reach())
	return disc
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
	caption := t.Search.subject.levelLegend()
	switch {
	case disc.Rings.Even < disc.Rings.Deepest:
		caption = fmt.Sprintf("Log scale past %d moves.", disc.Rings.Even)
	case a.H < captionHeight || a.W < len(caption):
		caption = ""
	case disc.TwoEnds:
		caption = "The start is on the left, and the goal on the right."
	}
	legend := canvas.WrapSpans(t.discLegend(a, disc.TwoEnds), a.WithPadding().W)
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

func (t TreeAt) discLegend(a canvas.Area, twoEnds bool) []canvas.Span {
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
	if a.W < pathWidth {
		return legend
	}
	if found := len(t.Moment.Solutions(tree.None)); found > 0 { // they are neither expanded nor in the frontier
		name := "goal"
		if twoEnds {
			name = "meeting"
		}
		legend = append(legend, entry(canvas.BoldTinted(canvas.Accent, "✓"), found, name)...)
	}
	return append(legend, path, canvas.Dim(" path"))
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
	stats = append(stats,
		widget.CountStat("Made at step", m.MadeAt(t.Cursor)),
		widget.CountStat("Nodes below", m.Below(t.Cursor)))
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
