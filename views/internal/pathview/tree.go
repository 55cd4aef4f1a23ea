package pathview

import (
	"fmt"
	"strings"

	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/searchview"
	"boardwalk/views/internal/vector"
	"boardwalk/views/internal/widget"
)

// shortName is the least that is left of a name.
const shortName = 3

// subject draws a search's tree as the textbook does: each node is a name over its numbers.
type subject struct {
	*statespace.Tree
	space      statespace.Space
	nameWidth  int
	sumWidth   int
	totalWidth int
	// namesAreWhole is set if two names begin alike, so that none may be cut short.
	namesAreWhole bool
}

// Tree makes a search's tree ready to draw. The picture is its map, which stands for a tree too large to draw node
// by node. If the picture comes first, as a maze does, the map is shown for a small tree too.
func Tree(
	t *statespace.Tree, title string, space statespace.Space, p Picture, pictureFirst bool,
) *searchview.SearchTree {
	const measured = 2000 // nodes; no more are ever in sight at once
	s := subject{Tree: t, space: space}
	beginnings := map[string]statespace.State{}
	for id := range tree.ID(t.Len()) {
		if id < measured || int(id) >= t.Len()-measured {
			beginning := canvas.Clip(s.label(id), shortName)
			if other, met := beginnings[beginning]; met && other != s.State(id) {
				s.namesAreWhole = true
			}
			beginnings[beginning] = s.State(id)
			s.nameWidth = max(s.nameWidth, canvas.TextWidth(s.label(id)))
			s.sumWidth = max(s.sumWidth, canvas.TextWidth(s.sum(id)))
			s.totalWidth = max(s.totalWidth, canvas.TextWidth(s.total(id)))
		}
	}
	return searchview.NewPathTree(t.Tree, title, s, treeMap{t, p, pictureFirst})
}

func (s subject) label(id tree.ID) string { return s.space.Name(s.State(id)) }

// boundsDepth reports whether the search is iterative deepening, whose bound is on the depth and not on a cost.
func (s subject) boundsDepth() bool {
	return s.Measure.Basis == statespace.ByDepth && s.RootKind() == searchview.Rounds
}

// total is the one number that the search goes by, or the cost so far if it goes by none.
func (s subject) total(id tree.ID) string {
	if s.boundsDepth() {
		return text.Number(s.DepthOf(id))
	}
	node := s.Node(id)
	switch s.Measure.Basis {
	case statespace.ByF:
		return s.Measure.Sum(node.G, node.H)
	case statespace.ByH:
		return s.Measure.Amount(node.H)
	}
	return s.Measure.Amount(node.G)
}

// sum is the total with its name, or with the terms that make it.
func (s subject) sum(id tree.ID) string {
	node := s.Node(id)
	switch s.Measure.Basis {
	case statespace.ByF:
		weight := ""
		if s.Measure.Weight.IsSet() {
			weight = s.Measure.Weight.String()
		}
		return searchview.SumNote(s.Measure.Amount(node.G), weight, s.Measure.Amount(node.H), s.total(id))
	case statespace.ByH:
		return "h=" + s.total(id)
	}
	if s.boundsDepth() {
		return "depth " + s.total(id)
	}
	return "g=" + s.total(id)
}

func (s subject) LabelStyle() picture.NodeStyle {
	const widestLabel = 9
	return picture.NodeStyle{
		LabelWidth: min(s.nameWidth, widestLabel),
		Label:      func(id tree.ID) string { return canvas.Shorten(s.label(id), widestLabel) },
		CutLabel: func(parent tree.ID, slot uint8) string {
			return canvas.Shorten(s.space.Name(s.Cut(parent, slot)), widestLabel)
		},
		RootName:  s.rootName,
		LevelName: text.Number[int],
		DeadEnd:   s.deadEnd(),
	}
}

func (s subject) rootName(root tree.ID) string {
	if bound, deepening := s.Bound(root); deepening {
		return "bound " + bound
	}
	return "start"
}

// PictureStyles give up first the ends of long names, then the terms of the sum, and then the order
// of expansion. A deep tree has each node on one line.
func (s subject) PictureStyles() []picture.NodeStyle {
	orderWidth := len(" #" + text.Number(s.Whole().Expansions()))
	styles := []picture.NodeStyle{
		s.style(s.nameWidth, orderWidth, s.sumWidth, s.sum),
		s.style(max(shortName, s.sumWidth-orderWidth), orderWidth, s.sumWidth, s.sum),
		s.style(max(shortName, s.totalWidth), orderWidth, s.totalWidth, s.total),
		s.style(max(shortName, s.totalWidth), 0, s.totalWidth, s.total),
		s.oneLineStyle(orderWidth),
		s.oneLineStyle(0),
	}
	if s.Measure.Basis == statespace.ByF {
		styles[0].Score, styles[1].Score = searchview.SumScore, searchview.SumScore
	}
	if s.Len() > 0 && s.RootKind() == searchview.Rounds { // its order is from left to right, so that goes first
		const mostOfName = 7
		styles[1] = s.style(mostOfName, 0, s.sumWidth, s.sum)
		styles[2] = s.style(mostOfName, 0, s.totalWidth, s.total)
	}
	return styles
}

func (s subject) oneLineStyle(orderWidth int) picture.NodeStyle {
	style := s.style(shortName, orderWidth, 0, s.total)
	nameWidth := style.Picture.W - orderWidth
	style.Picture = canvas.Size{W: nameWidth + len(" f=") + s.totalWidth + orderWidth, H: 1}
	style.DrawPicture = func(a canvas.Area, m tree.Moment, id tree.ID, color role.Role) {
		line := []canvas.Span{
			canvas.BoldTinted(color, canvas.Clip(s.label(id), nameWidth)),
			canvas.Tinted(color, " "+s.totalLetter()+"="+s.total(id)),
		}
		if order := picture.OrderOf(m, id); order != "" && orderWidth > 0 {
			line = append(line, canvas.Dim(" "+order))
		}
		a.Center(0, line...)
	}
	return style
}

func (s subject) totalLetter() string {
	if s.boundsDepth() {
		return "d"
	}
	if s.Measure.Basis == statespace.ByDepth {
		return "g"
	}
	return basisLetter(s.Measure)
}

// style writes a node's name and its place in the order of expansion, over its numbers.
func (s subject) style(nameWidth, orderWidth, numbersWidth int, numbers func(tree.ID) string) picture.NodeStyle {
	nameWidth = min(nameWidth, s.nameWidth)
	if s.namesAreWhole {
		nameWidth = s.nameWidth
	}
	style := s.LabelStyle()
	style.Picture = canvas.Size{W: max(nameWidth+orderWidth, numbersWidth), H: 2}
	style.RootPicture = true
	if s.Measure.Basis != statespace.ByDepth {
		style.Score = basisLetter(s.Measure)
	}
	style.CutLabel = func(parent tree.ID, slot uint8) string {
		return canvas.Clip(s.space.Name(s.Cut(parent, slot)), nameWidth)
	}
	style.DrawPicture = func(a canvas.Area, m tree.Moment, id tree.ID, color role.Role) {
		room := style.Picture.W
		if s.Whole().ExpansionOrder(id) > 0 {
			room -= orderWidth
		}
		name := []canvas.Span{canvas.BoldTinted(color, canvas.Clip(s.label(id), room))}
		if order := picture.OrderOf(m, id); order != "" && orderWidth > 0 {
			name = append(name, canvas.Dim(" "+order))
		}
		a.Center(0, name...)
		a.Center(1, canvas.Tinted(color, numbers(id)))
	}
	return style
}

func (s subject) BoundOf(root tree.ID) string {
	bound, _ := s.Bound(root)
	return bound
}

func (s subject) Legend() string { return "a label is a node's state" }

func (s subject) RootKind() searchview.RootKind {
	if _, deepening := s.Bound(s.Roots[0]); deepening {
		return searchview.Rounds
	}
	return searchview.OneStart
}

// BoardSize is nothing: the map and the tree show a node well enough.
func (s subject) BoardSize() canvas.Size { return canvas.Size{} }

func (s subject) DrawBoard(canvas.Area, tree.ID) {}

func (s subject) NodeSquares() int { return 1 }

func (s subject) PathCost(m tree.Moment) string {
	var cost statespace.Cost
	for _, goal := range m.Solutions(tree.None) {
		cost += s.Node(goal).G
	}
	return s.Measure.Amount(cost)
}

func (s subject) Costs(id tree.ID) []widget.Stat {
	node := s.Node(id)
	stats := []widget.Stat{
		{Label: "State", Value: s.label(id)},
		{Label: "g, cost so far", Value: s.Measure.Amount(node.G)},
	}
	if s.Measure.Basis.Informed() {
		stats = append(stats, widget.Stat{Label: "h, cost guessed", Value: s.Measure.Amount(node.H)})
	}
	if s.Measure.Basis == statespace.ByF {
		stats = append(stats, widget.KeyStat("f", s.total(id)))
	}
	return stats
}

// Name begins with a word of its own, so that a sentence never capitalises a state's name.
func (s subject) Name(id tree.ID) string {
	node := s.Node(id)
	if bound, deepening := s.Bound(s.Root(id)); deepening && node.Depth == 0 {
		return fmt.Sprint("the start, with the bound at ", bound, ",")
	}
	costs := "g = " + s.Measure.Amount(node.G)
	if s.boundsDepth() {
		costs = "depth " + s.total(id)
	}
	if s.Measure.Basis.Informed() {
		costs += ", h = " + s.Measure.Amount(node.H)
	}
	return fmt.Sprintf("node %s (%s)", s.label(id), costs)
}

func (s subject) SaySolution(m tree.Moment, id tree.ID) scene.Sentence {
	const format = "%s is the goal, at a cost of %s, found after expanding %s."
	expanded := text.Count(m.Expansions(), "node")
	return scene.Say(format, s.label(id), s.PathCost(m), expanded).Stress(search.Good, "the goal")
}

func (s subject) deadEnd() string {
	if s.Closes() {
		return "dropped"
	}
	return "replaced"
}

func (s subject) WhyDeadEnd(tree.ID) string {
	if s.Closes() {
		return "its state had been expanded before"
	}
	return "a cheaper way to its state took its place in the frontier"
}

func (s subject) NodeFigure(m tree.Moment, id tree.ID) vector.Drawing {
	parts := []vector.Drawing{diagram.Bubble(s.label(id)), vector.Label(s.sum(id), diagram.Medium)}
	note := picture.OrderOf(m, id)
	if s.DepthOf(id) == 0 && s.RootKind() == searchview.Rounds {
		note = strings.TrimSpace(s.rootName(id) + " " + note)
	}
	return vector.Column(1, append(parts, vector.Label(note, diagram.Small))...)
}
