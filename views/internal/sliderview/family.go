package sliderview

import (
	"fmt"

	"boardwalk/solver/slider"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
)

// family draws the search tree round the current node: its ancestors above and its children below.
type family struct{ slider.Snapshot }

const mostChildren = 4

var fateRoles = map[slider.Fate]struct{ face, words role.Role }{
	slider.Pending:  {role.Tile, role.Muted},
	slider.Added:    {role.Added, role.Good},
	slider.Cheaper:  {role.Added, role.Good},
	slider.Reached:  {role.Added, role.Good},
	slider.Repeat:   {role.Discarded, role.Bad},
	slider.Cut:      {role.Discarded, role.Bad},
	slider.Searched: {role.Tile, role.Muted},
}

func (t family) costs(node slider.Node) []string {
	if t.Informed {
		return []string{"g " + text.Number(node.G), fmt.Sprint("h ", node.H), fmt.Sprint("f ", t.F(node))}
	}
	return []string{"depth", text.Number(node.G)}
}

// costSpans is the number that the search goes by, worked out unless it has a weight.
func (t family) costSpans(node slider.Node) []canvas.Span {
	g := canvas.BoldTinted(role.Link, text.Number(node.G))
	if !t.Informed {
		return []canvas.Span{g}
	}
	f := canvas.BoldTinted(role.Accent, t.F(node).String())
	if t.Weight.IsSet() {
		return []canvas.Span{f}
	}
	return []canvas.Span{g, canvas.Dim("+"), canvas.BoldTinted(role.Good, text.Number(node.H)), canvas.Dim("="), f}
}

// costRows has a label over the numerals, and a gap on each side of the larger ones.
func costRows(n canvas.Numerals) int { return 1 + n.Rows() + n.Rows()/4*2 }

// drawCost works out the current state's f over the tree, if there is room for it large, and returns the rest.
func (t family) drawCost(a canvas.Area, kept int) canvas.Area {
	cost := t.costSpans(t.Current)
	numerals := canvas.LargestNumerals(a, func(n canvas.Numerals) bool {
		return kept+costRows(n) <= a.H && n.Width(canvas.Normal("00+00=00")) <= a.W
	})
	if !t.Informed || !numerals.Large() {
		return a
	}
	top, rest := a.SplitTop(costRows(numerals))
	label, value := top.SplitTop(1)
	label.Center(0, canvas.Dim("the current state's "), canvas.Bold(t.Weight.Formula()+" = f"))
	numerals.Center(value, cost...)
	return rest
}

// terms is what adds up to a node's f.
func (t family) terms(node slider.Node) string {
	if t.Weight.IsSet() {
		return fmt.Sprintf("%d+%s×%d", node.G, t.Weight, node.H)
	}
	return fmt.Sprintf("%d+%d", node.G, node.H)
}

// sum works out a node's f. Where a weight makes that too wide, it gives only the result.
func (t family) sum(node slider.Node, width int) string {
	if sum := t.terms(node) + "=" + t.F(node).String(); !t.Weight.IsSet() || canvas.TextWidth(sum) < width {
		return sum
	}
	return fmt.Sprint("f ", t.F(node))
}

func (t family) captionRows() int {
	if t.Informed {
		return 3
	}
	return 2
}

// Draw shows as many generations as an area has room for.
func (t family) Draw(a canvas.Area) {
	small := CardSize(t.Goal.Shape)
	room := canvas.Size{W: (a.W+1)/mostChildren - 1, H: (a.H - 1 - t.captionRows()) / 2}
	if small.W > room.W || small.H > room.H {
		t.drawAsText(a)
		return
	}
	const touching = 16 // the widest card whose tiles have no space between them
	if room.W > touching {
		room.W = max(touching, room.W-room.W/8) // siblings must stand further apart than their tiles
	}
	card := Tiles{Board: t.Goal}.Measure(room)
	family := 2*card.H + 1 + t.captionRows()
	a = t.drawCost(a, family)
	generations := min((a.H-family)/(small.H+1), 3)
	a = a.Centered(canvas.Size{W: a.W, H: family + generations*(small.H+1)})
	for i, node := range t.Ancestors[:min(generations, len(t.Ancestors))] {
		y := (generations - 1 - i) * (small.H + 1)
		t.drawNode(a.Part(0, y, a.W, small.H), small, node, role.Tile)
		a.Put(a.W/2, y+small.H, "│", canvas.Ink{Fg: role.Border})
	}
	_, rest := a.SplitTop(generations * (small.H + 1))
	current, children := rest.SplitTop(card.H)
	t.drawNode(current, card, t.Current, role.Current)
	t.drawChildren(children, card)
}

// drawNode draws a board in the middle, with how it was reached on its left and its cost on its right.
func (t family) drawNode(a canvas.Area, card canvas.Size, node slider.Node, face role.Role) {
	x := a.W/2 - card.W/2
	drawBoardCard(a.Part(x, 0, card.W, card.H), node.Board, face)
	a.Part(0, 0, x-2, a.H).Right((a.H-1)/2, canvas.Dim(arrivalWithin(node, x-2)))
	costs := t.costs(node)
	for i, cost := range costs {
		a.Write(x+card.W+2, max(0, a.H-len(costs))/2+i, canvas.Dim(cost))
	}
}

func (t family) drawChildren(a canvas.Area, card canvas.Size) {
	if len(t.Children) == 0 {
		return
	}
	slot := min((a.W+1)/len(t.Children), card.W+max(6, card.W*2/3))
	columns := make([]int, len(t.Children))
	latest, _ := t.Latest()
	for i, child := range t.Children {
		columns[i] = (a.W+1-len(t.Children)*slot)/2 + i*slot + (slot-1)/2
		colors := fateRoles[child.Fate]
		drawBoardCard(a.Part(columns[i]-card.W/2, 1, card.W, card.H), child.Board, colors.face)
		words := a.Part(columns[i]-(slot-1)/2, card.H+1, slot-1, t.captionRows())
		words.Center(0, canvas.Dim(arrivalWithin(child.Node, words.W)))
		words.Center(1, t.fate(child, child == latest))
		if t.Informed {
			words.Center(2, canvas.Dim(t.sum(child.Node, words.W)))
		}
	}
	picture.DrawFork(a.Row(0), a.W/2, columns)
}

func (t family) fate(child slider.Child, latest bool) canvas.Span {
	if latest {
		return canvas.BoldTinted(fateRoles[child.Fate].words, "▸"+child.Fate.String())
	}
	return canvas.Tinted(fateRoles[child.Fate].words, child.Fate.String())
}

// drawAsText draws only the current board, for a shape whose children have no room side by side.
func (t family) drawAsText(a canvas.Area) {
	board, rest := a.SplitTop(a.H - mostChildren - 1)
	if size := CardSize(t.Goal.Shape); size.H <= board.H && size.W <= board.W {
		current := Tiles{Board: t.Current.Board, Goal: t.Goal}
		current.Draw(board.Part(0, 0, board.W, max(size.H, board.H-1)))
	} else {
		board.Message("A larger window shows the board.")
	}
	rest = rest.Centered(canvas.Size{W: 32, H: mostChildren + 1})
	const sumWidth = 11
	cost := func(node slider.Node) string {
		if t.Informed {
			return t.sum(node, sumWidth-1)
		}
		return "depth " + text.Number(node.G)
	}
	move := canvas.BoldTinted(role.Accent, canvas.PadRight(arrivalWithin(t.Current, 11), 12))
	rest.Write(0, 0, move, canvas.Dim(cost(t.Current)))
	latest, _ := t.Latest()
	for i, child := range t.Children {
		joint := "├ "
		if i == len(t.Children)-1 {
			joint = "╰ "
		}
		rest.Write(0, i+1,
			canvas.Tinted(role.Border, joint),
			canvas.Normal(canvas.PadRight(arrivalWithin(child.Node, 9), 10)),
			canvas.Dim(canvas.PadRight(cost(child.Node), sumWidth)),
			t.fate(child, child == latest),
		)
	}
}
