package views

import (
	"fmt"
	"strconv"

	"boardwalk/solver/cube"
	"boardwalk/solver/permute"
	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/figure"
	"boardwalk/views/internal/vector"
)

// walkTree is the part of a tree's subject that every swap walk shares. A puzzle adds its board and its sentences.
type walkTree struct {
	tree      *tree.Tree
	start     permute.Items
	separator string // between two items
}

// permuteTree is a walk whose items are the characters of a text.
type permuteTree struct{ walkTree }

// PermuteTree makes the tree of a walk over some items ready to draw.
func PermuteTree(t *tree.Tree, items permute.Items) *SearchTree {
	return newListingTree(t, permute.Swapping.Title, permuteTree{walkTree{t, items, ""}})
}

func (w walkTree) items(id tree.ID) permute.Items { return w.start.InTree(w.tree, id) }

func (w walkTree) labelStyle() figure.NodeStyle {
	style := figure.NodeStyle{
		Label:     func(id tree.ID) string { return figure.Visible(w.items(id).Name(w.tree.DepthOf(id) - 1)) },
		CutLabel:  func(parent tree.ID, i uint8) string { return figure.Visible(w.items(parent).Name(int(i))) },
		RootName:  func(tree.ID) string { return "start" },
		LevelName: func(depth int) string { return fmt.Sprint("k", depth-1) },
	}
	for _, name := range w.start.Names {
		style.LabelWidth = max(style.LabelWidth, canvas.TextWidth(figure.Visible(name)))
	}
	return style
}

func (w walkTree) legend() string { return "a label is what takes place k" }

func (w walkTree) levelLegend() string { return "a band for each place" }

// pictureStyles writes each order whole, with its settled places picked out.
func (w walkTree) pictureStyles() []figure.NodeStyle {
	style := w.labelStyle()
	style.Picture = canvas.Size{W: canvas.TextWidth(figure.JoinItems(w.start, w.separator)), H: 1}
	style.RootPicture = true
	style.DrawPicture = func(a canvas.Area, id tree.ID, color canvas.Color) {
		items := w.items(id)
		x := 0
		for place := range items.Order {
			item := canvas.Dim(figure.Visible(items.Name(place)) + w.separator)
			if w.settled(id, place) {
				item.Ink = canvas.Ink{Fg: color, Bold: true}
			}
			x = a.Write(x, 0, item)
		}
	}
	return []figure.NodeStyle{style}
}

func (w walkTree) settled(id tree.ID, place int) bool {
	depth := w.tree.DepthOf(id)
	return place < depth || depth == len(w.start.Order)-1
}

func (w walkTree) placeColors(id tree.ID) func(place int) canvas.Color {
	return func(place int) canvas.Color {
		switch {
		case place == w.tree.DepthOf(id)-1:
			return canvas.Gold
		case w.settled(id, place):
			return canvas.HomeTile
		}
		return canvas.LightSquare
	}
}

func (w permuteTree) drawBoard(a canvas.Area, id tree.ID) {
	figure.Letters{Items: w.items(id), Color: w.placeColors(id)}.Draw(a)
}

func (w walkTree) nodeFigure(_ tree.Moment, id tree.ID) vector.Drawing {
	return diagram.Bubble(figure.JoinItems(w.items(id), w.separator))
}

func (w walkTree) nodeSquares() int { return len(w.start.Order) }

// name gives the settled places, which are what all the orders under a node share.
func (w walkTree) name(id tree.ID) string {
	const mostPlaces = 12
	depth := w.tree.DepthOf(id)
	if depth == 0 {
		return "the start"
	}
	items := w.items(id)
	if depth == len(items.Order)-1 {
		depth++
	}
	skipped := ""
	if depth > mostPlaces {
		skipped = "…"
	}
	items.Order = items.Order[max(0, depth-mostPlaces):depth]
	return `"` + skipped + figure.JoinItems(items, w.separator) + `"`
}

func (w permuteTree) saySolution(m tree.Moment, id tree.ID) sentence {
	return say("%s is permutation %s, %s.", w.name(id), text.Number(m.SolutionNumber(id)), sayArrival(m, id))
}

func (w permuteTree) whyDeadEnd(tree.ID) string { return "its test fails" }

// cubeTree is a walk whose items are the numbers on a cube's corners.
type cubeTree struct {
	walkTree
	numbers cube.Corners
}

// CubeTree makes the tree of a walk over a cube's numbers ready to draw.
func CubeTree(t *tree.Tree, numbers cube.Corners) *SearchTree {
	names := make([]string, len(numbers))
	for corner, number := range numbers {
		names[corner] = strconv.FormatInt(number, 10)
	}
	return newListingTree(t, cube.Swapping.Title, cubeTree{walkTree{t, permute.ItemsOf(names), " "}, numbers})
}

func (c cubeTree) drawBoard(a canvas.Area, id tree.ID) {
	figure.Cube{Corners: c.numbers.InTree(c.tree, id), Color: c.placeColors(id), Cursor: -1}.Draw(a)
}

func (c cubeTree) saySolution(m tree.Moment, id tree.ID) sentence {
	number := text.Number(m.SolutionNumber(id))
	return say("Every face sums to %d: this is arrangement %s, %s.", c.numbers.Total()/2, number, sayArrival(m, id))
}

func (c cubeTree) whyDeadEnd(id tree.ID) string {
	pair, _ := c.numbers.InTree(c.tree, id).Unbalanced()
	const unequal = "the %s face sums to %d, and the %s face to %d"
	return fmt.Sprintf(unequal, pair.Names[0], pair.Sums[0], pair.Names[1], pair.Sums[1])
}
