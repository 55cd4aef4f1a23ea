package walkview

import (
	"fmt"

	"boardwalk/solver/permute"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/vector"
)

// Subject is the part of a tree's subject that every swap walk shares. A puzzle adds its board and its sentences.
type Subject struct {
	Tree      *tree.Tree
	Start     permute.Items
	Separator string // between two items
}

// Items is the order at a node.
func (w Subject) Items(id tree.ID) permute.Items { return w.Start.InTree(w.Tree, id) }

func (w Subject) LabelStyle() picture.NodeStyle {
	style := picture.NodeStyle{
		Label:     func(id tree.ID) string { return Visible(w.Items(id).Name(w.Tree.DepthOf(id) - 1)) },
		CutLabel:  func(parent tree.ID, i uint8) string { return Visible(w.Items(parent).Name(int(i))) },
		RootName:  func(tree.ID) string { return "start" },
		LevelName: func(depth int) string { return fmt.Sprint("k", depth-1) },
	}
	for _, name := range w.Start.Names {
		style.LabelWidth = max(style.LabelWidth, canvas.TextWidth(Visible(name)))
	}
	return style
}

func (w Subject) Legend() string { return "a label is what takes place k" }

func (w Subject) LevelLegend() string { return "a band for each place" }

// PictureStyles writes each order whole.
func (w Subject) PictureStyles() []picture.NodeStyle {
	style := w.LabelStyle()
	style.Picture = canvas.Size{W: canvas.TextWidth(JoinItems(w.Start, w.Separator)), H: 1}
	style.RootPicture = true
	style.DrawPicture = func(a canvas.Area, _ tree.Moment, id tree.ID, color role.Role) {
		a.Write(0, 0, w.spans(id, color)...)
	}
	return []picture.NodeStyle{style}
}

// LargeStyles writes each order in the large font, if that has its letters.
func (w Subject) LargeStyles() []picture.NodeStyle {
	start, ok := canvas.Enlarge(canvas.Normal(JoinItems(w.Start, w.Separator)))
	if !ok {
		return nil
	}
	style := w.LabelStyle()
	style.Picture = canvas.Size{W: (start.Width()+1)/2 + 1, H: canvas.LargeRows}
	style.RootPicture = true
	style.DrawPicture = func(a canvas.Area, _ tree.Moment, id tree.ID, color role.Role) {
		order, _ := canvas.Enlarge(w.spans(id, color)...)
		a.DrawLarge(order, 0, 1, role.None)
	}
	return []picture.NodeStyle{style}
}

// spans writes a node's order, with its settled places picked out.
func (w Subject) spans(id tree.ID, color role.Role) (spans []canvas.Span) {
	items := w.Items(id)
	for place := range items.Order {
		item := canvas.Dim(Visible(items.Name(place)) + w.Separator)
		if w.settled(id, place) {
			item.Ink = canvas.Ink{Fg: color, Bold: true}
		}
		spans = append(spans, item)
	}
	return spans
}

func (w Subject) settled(id tree.ID, place int) bool {
	depth := w.Tree.DepthOf(id)
	return place < depth || depth == len(w.Start.Order)-1
}

// PlaceRoles gives the role of each place at a node.
func (w Subject) PlaceRoles(id tree.ID) func(place int) role.Role {
	return func(place int) role.Role {
		switch {
		case place == w.Tree.DepthOf(id)-1:
			return role.Current
		case w.settled(id, place):
			return role.Settled
		}
		return role.Tile
	}
}

func (w Subject) NodeFigure(_ tree.Moment, id tree.ID) vector.Drawing {
	return diagram.Bubble(JoinItems(w.Items(id), w.Separator))
}

func (w Subject) NodeSquares() int { return len(w.Start.Order) }

// Name gives the settled places, which are what all the orders under a node share.
func (w Subject) Name(id tree.ID) string {
	const mostPlaces = 12
	depth := w.Tree.DepthOf(id)
	if depth == 0 {
		return "the start"
	}
	items := w.Items(id)
	if depth == len(items.Order)-1 {
		depth++
	}
	skipped := ""
	if depth > mostPlaces {
		skipped = "…"
	}
	items.Order = items.Order[max(0, depth-mostPlaces):depth]
	return `"` + skipped + JoinItems(items, w.Separator) + `"`
}
