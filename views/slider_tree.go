package views

import (
	"fmt"

	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

// sliderTree draws the search tree round the current node: its ancestors above and its children below.
type sliderTree struct{ slider.Snapshot }

const mostChildren = 4

var fateColors = map[slider.Fate]struct{ face, words color }{
	slider.Pending: {darkSquare, muted}, slider.Added: {homeTile, good}, slider.Cheaper: {homeTile, good},
	slider.Reached: {homeTile, good}, slider.Repeat: {darkThreat, bad}, slider.Cut: {darkThreat, bad},
	slider.Searched: {lightSquare, muted},
}

func (t sliderTree) costs(node slider.Node) []string {
	if t.Informed {
		return []string{"g " + text.Number(node.G), fmt.Sprint("h ", node.H), "f " + text.Number(node.G+node.H)}
	}
	return []string{"depth", text.Number(node.G)}
}

func (t sliderTree) captionRows() int {
	if t.Informed {
		return 3
	}
	return 2
}

func (t sliderTree) draw(a area) {
	small := cardSize(t.Goal.Shape)
	room := Size{(a.W+1)/mostChildren - 1, (a.H - 1 - t.captionRows()) / 2}
	if small.W > room.W || small.H > room.H {
		t.drawAsText(a)
		return
	}
	card := small
	if large := (tiles{board: t.Goal}); large.pitch(room) > 0 {
		card = large.measure(room)
	} else if medium := (Size{min(room.W, 2*small.W+3), 2*t.Goal.Rows - 1}); medium.H <= room.H && medium.W >= 2*small.W {
		card = large.measure(medium)
	}
	family := 2*card.H + 1 + t.captionRows()
	generations := min((a.H-family)/(small.H+1), 3)
	a = a.centered(Size{a.W, family + generations*(small.H+1)})
	for i, node := range t.Ancestors[:min(generations, len(t.Ancestors))] {
		y := (generations - 1 - i) * (small.H + 1)
		t.drawNode(a.part(0, y, a.W, small.H), small, node, lightSquare)
		a.put(a.W/2, y+small.H, "│", ink{fg: rule})
	}
	_, rest := a.splitTop(generations * (small.H + 1))
	current, children := rest.splitTop(card.H)
	t.drawNode(current, card, t.Current, gold)
	t.drawChildren(children, card)
}

// drawNode draws a board in the middle, with how it was reached on its left and its cost on its right.
func (t sliderTree) drawNode(a area, card Size, node slider.Node, face color) {
	x := a.W/2 - card.W/2
	drawCard(a.part(x, 0, card.W, card.H), node.Board, face)
	a.part(0, 0, x-2, a.H).right((a.H-1)/2, dim(arrival(node)))
	costs := t.costs(node)
	for i, cost := range costs {
		a.write(x+card.W+2, max(0, a.H-len(costs))/2+i, dim(cost))
	}
}

func (t sliderTree) drawChildren(a area, card Size) {
	if len(t.Children) == 0 {
		return
	}
	slot := min((a.W+1)/len(t.Children), card.W+6)
	columns := make([]int, len(t.Children))
	latest, _ := t.Latest()
	for i, child := range t.Children {
		columns[i] = (a.W+1-len(t.Children)*slot)/2 + i*slot + (slot-1)/2
		colors := fateColors[child.Fate]
		drawCard(a.part(columns[i]-card.W/2, 1, card.W, card.H), child.Board, colors.face)
		words := a.part(columns[i]-(slot-1)/2, card.H+1, slot-1, t.captionRows())
		words.center(0, dim(arrival(child.Node)))
		words.center(1, t.fate(child, child == latest))
		if t.Informed {
			words.center(2, dim(fmt.Sprintf("%d+%d=%d", child.G, child.H, child.G+child.H)))
		}
	}
	drawFork(a.row(0), a.W/2, columns)
}

func (t sliderTree) fate(child slider.Child, latest bool) span {
	if latest {
		return loud(fateColors[child.Fate].words, "▸"+child.Fate.String())
	}
	return tinted(fateColors[child.Fate].words, child.Fate.String())
}

// drawAsText draws only the current board, for a shape whose children have no room side by side.
func (t sliderTree) drawAsText(a area) {
	board, rest := a.splitTop(a.H - mostChildren - 1)
	if size := cardSize(t.Goal.Shape); size.H <= board.H && size.W <= board.W {
		current := tiles{board: t.Current.Board, goal: t.Goal}
		current.draw(board.part(0, 0, board.W, max(size.H, board.H-1)))
	} else {
		board.message("A larger window shows the board.")
	}
	rest = rest.centered(Size{32, mostChildren + 1})
	cost := func(node slider.Node) string {
		if t.Informed {
			return fmt.Sprintf("%d+%d=%d", node.G, node.H, node.G+node.H)
		}
		return "g " + text.Number(node.G)
	}
	rest.write(0, 0, loud(accent, padRight(arrival(t.Current), 12)), dim(cost(t.Current)))
	latest, _ := t.Latest()
	for i, child := range t.Children {
		joint := "├ "
		if i == len(t.Children)-1 {
			joint = "╰ "
		}
		rest.write(0, i+1, tinted(rule, joint), normal(padRight(arrival(child.Node), 10)), dim(padRight(cost(child.Node), 11)), t.fate(child, child == latest))
	}
}
