package picture

import (
	"cmp"
	"slices"
	"strings"

	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// NodeStyle is how one puzzle's nodes are drawn: as small boards if Picture is set, and else as one label each.
type NodeStyle struct {
	LabelWidth int
	Label      func(tree.ID) string
	CutLabel   func(parent tree.ID, slot uint8) string
	RootName   func(tree.ID) string
	LevelName  func(depth int) string
	CountRoots bool   // each root has its nodes counted over its name
	DeadEnd    string // what such a node is called, where "dead end" would mislead

	Picture     canvas.Size
	DrawPicture func(canvas.Area, tree.Moment, tree.ID, role.Role) // with role.None for a plain node
	RootPicture bool                                               // a root is drawn too, under its name
	NoteWidth   int
	Note        func(tree.ID) string // a line under each picture; may be nil
	Score       string               // names the number that the search goes by, if the nodes show one

	// Cards says that DrawPicture takes the role of a face, and leaves the order of expansion to the tree.
	Cards      bool
	OrderWidth int
	// DrawCut draws a child that was refused, and returns its note. If it is nil, a cut is only a label.
	DrawCut func(a canvas.Area, parent tree.ID, slot uint8) string
}

func (s NodeStyle) deadEnd() string { return cmp.Or(s.DeadEnd, fateMarks[tree.DeadEnd].words) }

func (s NodeStyle) slotWidth() int {
	if s.Picture.W == 0 {
		return max(s.LabelWidth+1, 3)
	}
	return max(s.Picture.W, s.OrderWidth+1+s.NoteWidth) + 1
}

func (s NodeStyle) pictured(depth int) bool { return s.Picture.W > 0 && (depth > 0 || s.RootPicture) }

// rowsAt is the height of a node at a depth.
func (s NodeStyle) rowsAt(depth int) int {
	rows := 0
	if depth == 0 && s.CountRoots {
		rows++
	}
	if !s.pictured(depth) {
		return rows + 1
	}
	rows += s.Picture.H
	if s.Note != nil {
		rows++
	}
	if depth == 0 {
		rows++
	}
	return rows
}

// Lens draws the part of a tree round a cursor, as nodes and branches.
type Lens struct {
	Moment tree.Moment
	Cursor tree.ID
	Lit    []tree.ID // other nodes whose paths are picked out
	Cuts   bool
	Nodes  NodeStyle
}

// The marks that tell nodes apart without colour.
var fateMarks = map[tree.Fate]struct {
	sign, words string
	color       role.Role
}{
	tree.Frontier: {"○", "frontier", role.Good},
	tree.DeadEnd:  {"×", "dead end", role.Bad},
	tree.Solution: {"✓", "solution", role.Good},
}

const (
	cutSign = "–"
	litSign = "◆"
)

// FateLegend explains the sign of a fate.
func FateLegend(fate tree.Fate) canvas.Span {
	mark := fateMarks[fate]
	return canvas.Tinted(mark.color, mark.sign+" "+mark.words)
}

// CutLegend explains the sign of a cut.
func CutLegend() canvas.Span { return canvas.Dim(cutSign + " cut") }

// lensDrawing is a layout placed in an area.
type lensDrawing struct {
	Lens
	area  canvas.Area
	rows  map[int]int // by depth: where its nodes begin
	words bool        // there is room for words beside the signs
}

// Draw spreads the layout over an area of the size that it was made for.
func (l *LensLayout) Draw(a canvas.Area) {
	const mostStretch, wordsWidth = 4, 11
	width := float64(l.top.width)
	stretch := canvas.Clamp(float64(a.W)/width, 1, mostStretch)
	l.top.place((float64(a.W)-width*stretch)/2, stretch)

	words := float64(l.lens.Nodes.slotWidth())*stretch >= wordsWidth
	lensDrawing{l.lens, a, l.rows(a.H), words}.draw(l.top)
}

// rows says where each depth begins, with spare rows shared among the branches.
func (l *LensLayout) rows(height int) map[int]int {
	mostSpare := max(2, height/6)
	first := max(0, l.top.depth)
	spare := max(0, height-l.height(first, l.bottom))
	gap := min(spare/max(1, l.bottom-first), mostSpare)
	rows := map[int]int{}
	y := (spare - gap*(l.bottom-first)) / 2
	for depth := first; depth <= l.bottom; depth++ {
		rows[depth] = y
		y += l.lens.Nodes.rowsAt(depth) + 1 + gap
	}
	return rows
}

// DrawLevelNames names each depth at the left of the area where Draw puts it.
func (l *LensLayout) DrawLevelNames(a canvas.Area) {
	for depth, y := range l.rows(a.H) {
		if depth > 0 {
			a.Write(0, y, canvas.Dim(l.lens.Nodes.LevelName(depth)))
		}
	}
}

func (d lensDrawing) onPath(n *lensNode) bool {
	return n.Child != tree.None && d.Moment.Contains(n.Child, d.Cursor)
}

func (d lensDrawing) draw(n *lensNode) {
	children := slices.DeleteFunc(slices.Clone(n.children), func(child *lensNode) bool { return !d.made(child.Branch) })
	if n.depth >= 0 {
		d.drawNode(n)
		if len(children) > 0 {
			d.drawBranches(n, children)
		} else {
			d.drawMarks(n)
		}
	}
	for _, child := range children {
		d.draw(child)
	}
	if last := len(children) - 1; last >= 0 {
		y := d.rows[n.depth+1]
		if n.moreLeft {
			d.area.Put(max(0, children[0].x-children[0].width/2-moreWidth), y, "…", canvas.Ink{Fg: role.Muted})
		}
		if n.moreRight && len(children) == len(n.children) {
			x := min(d.area.W-1, children[last].x+children[last].width/2+moreWidth)
			d.area.Put(x, y, "…", canvas.Ink{Fg: role.Muted})
		}
	}
}

func (d lensDrawing) centred(x, y int, span canvas.Span) {
	width := canvas.TextWidth(span.Text)
	d.area.Write(canvas.Clamp(x-width/2, 0, max(0, d.area.W-width)), y, span)
}

func (d lensDrawing) drawNode(n *lensNode) {
	style, y := d.Nodes, d.rows[n.depth]
	if n.isCut() {
		d.centred(n.x, y, canvas.Dim(style.CutLabel(n.parent.Child, n.Slot)))
		return
	}
	color := d.color(n.Child)
	rows := style.rowsAt(n.depth)
	d.area.Part(n.x-n.ownWidth/2, y, n.ownWidth, rows).AddSpot(canvas.SpotNode, int64(n.Child))
	if n.depth == 0 && style.CountRoots {
		d.centred(n.x, y, canvas.Tinted(color, text.Count(d.Moment.Below(n.Child)+1, "node")))
		y++
	}
	if !style.pictured(n.depth) {
		d.drawLabel(n, y, color)
		return
	}
	if n.depth == 0 {
		d.centred(n.x, y, canvas.BoldTinted(color, style.RootName(n.Child)))
		y++
	}
	left := n.x - style.Picture.W/2
	style.DrawPicture(d.area.Part(left, y, style.Picture.W, style.Picture.H), d.Moment, n.Child, d.look(n.Child))
	if n.Child == d.Cursor {
		middle := y + (style.Picture.H-1)/2
		d.area.Put(left-1, middle, "▸", canvas.Ink{Fg: role.Accent, Bold: true})
	}
	if style.Note != nil {
		note := d.note(n.Child)
		note.Text = strings.TrimSpace(OrderOf(d.Moment, n.Child) + " " + note.Text)
		d.centred(n.x, y+style.Picture.H, note)
	}
}

func (d lensDrawing) drawLabel(n *lensNode, y int, color role.Role) {
	label := canvas.Span{Ink: canvas.Ink{Fg: color, Bold: color != role.None}}
	if n.depth == 0 {
		label.Text = d.Nodes.RootName(n.Child)
	} else {
		label.Text = d.Nodes.Label(n.Child)
	}
	if n.Child == d.Cursor {
		label = canvas.Span{Text: " " + label.Text + " ", Ink: TileInk(role.Current)}
	}
	d.centred(n.x, y, label)
}

// drawMarks says, under a node with no branch in sight, what became of it.
func (d lensDrawing) drawMarks(n *lensNode) {
	y := d.rows[n.depth] + d.Nodes.rowsAt(n.depth)
	if n.isCut() {
		d.centred(n.x, d.rows[n.depth]+1, canvas.Dim(cutSign))
		return
	}
	if below := d.Moment.Below(n.Child); n.folded && below > 0 {
		d.centred(n.x, y, canvas.Dim(foldLabel(below)))
		if solutions := len(d.Moment.Solutions(n.Child)); solutions > 0 {
			d.centred(n.x, y+1, canvas.Tinted(role.Good, text.Number(solutions)+"✓"))
		}
		return
	}
	mark, marked := fateMarks[d.Moment.Fate(n.Child)]
	if !marked {
		return
	}
	if slices.Contains(d.Lit, n.Child) {
		mark.sign = litSign
	}
	if d.Moment.Fate(n.Child) == tree.DeadEnd {
		mark.words = d.Nodes.deadEnd()
	}
	if d.words {
		mark.sign += " " + mark.words
	}
	d.centred(n.x, y, canvas.BoldTinted(mark.color, mark.sign))
}

// drawBranches joins a node to its children. The path to the cursor is drawn heavy.
func (d lensDrawing) drawBranches(n *lensNode, children []*lensNode) {
	from := d.rows[n.depth] + d.Nodes.rowsAt(n.depth)
	to := d.rows[n.depth+1]
	fork := (from + to - 1) / 2
	plain := canvas.Ink{Fg: role.Border}
	columns := make([]int, len(children))
	for i, child := range children {
		columns[i] = child.x
		d.area.Part(child.x, fork+1, 1, to-fork-1).Fill("│", plain)
	}
	d.area.Part(n.x, from, 1, fork-from).Fill("│", plain)
	DrawFork(d.area.Row(fork), n.x, columns)

	at := slices.IndexFunc(children, d.onPath)
	if at < 0 {
		return
	}
	heavy, x := canvas.Ink{Fg: role.Accent}, children[at].x
	d.area.Part(n.x, from, 1, fork-from+1).Fill("┃", heavy)
	d.area.Part(x, fork, 1, to-fork).Fill("┃", heavy)
	switch {
	case x < n.x:
		d.area.Part(x, fork, n.x-x, 1).Fill("━", heavy)
		d.area.Put(x, fork, "┏", heavy)
		d.area.Put(n.x, fork, "┛", heavy)
	case x > n.x:
		d.area.Part(n.x, fork, x-n.x, 1).Fill("━", heavy)
		d.area.Put(x, fork, "┓", heavy)
		d.area.Put(n.x, fork, "┗", heavy)
	}
}
