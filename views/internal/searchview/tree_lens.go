package searchview

import (
	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/widget"
)

// drawLens draws a pane with the part of the tree round the cursor, and returns the top of that part.
func (t Tree) drawLens(a canvas.Area) tree.ID {
	const legendHeight = 12
	subject := t.Search.subject
	room := insidePane(a)
	if layout := t.endOfPath(room); layout != nil && t.scored() {
		layout.Draw(widget.Pane(a, "The way to the cursor", ""))
		return tree.None
	}
	withLegend := room.H >= legendHeight || t.Search.seeksPath() // whose labels may be moves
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
	layout := t.lens(style).LayOut(room, t.Cursor)
	if layout.IsChain() && !t.Walking && t.finished() && !t.Search.seeksPath() { // the top says more
		layout = t.lens(style).LayOut(room, t.Moment.Roots[0])
	}
	title, note := "The top of the tree", ""
	if top := layout.Top(); top != tree.None {
		title = "Near the cursor"
		note = text.Count(t.Moment.Below(top), "node") + " below"
		if t.Search.icicle != nil {
			title = "Under " + subject.Name(top)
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
func (t Tree) lensStyle(room canvas.Size) picture.NodeStyle {
	const leastAcross, leastDown = 6, 4
	if t.Search.seeksPath() {
		for _, style := range t.Search.subject.PictureStyles() {
			wideEnough := room.W >= leastAcross*(max(style.Picture.W, style.OrderWidth+1+style.NoteWidth)+1)
			if wideEnough && room.H > leastDown*(style.Picture.H+2) {
				return style
			}
		}
	}
	return t.Search.subject.LabelStyle()
}

func (t Tree) drawLegend(a canvas.Area, style picture.NodeStyle) {
	unsolved := tree.DeadEnd
	if t.Search.seeksPath() {
		unsolved = tree.Frontier
	}
	gap := canvas.Normal("  ")
	signs := []canvas.Span{picture.FateLegend(unsolved), gap, picture.FateLegend(tree.Solution)}
	if t.ShowCuts {
		signs = append(signs, gap, picture.CutLegend())
	}
	words := t.Search.subject.Legend()
	if style.Picture.W > 0 {
		words = "# is the order of expansion"
	}
	wordsWidth, signsWidth := canvas.TextWidth(words), canvas.SpansWidth(signs)
	both := wordsWidth+2+signsWidth <= a.W
	if both || t.Search.seeksPath() {
		a.Write(0, 0, canvas.Dim(words))
	}
	if both || !t.Search.seeksPath() {
		a.Right(0, signs...)
	}
}
