package picture

import (
	"slices"

	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// sidewaysDrawing is a sideways layout placed in an area.
type sidewaysDrawing struct {
	Lens
	area        canvas.Area
	left, pitch int // of the columns
	partial     bool
}

// Draw spreads the layout over an area of the size that it was made for.
func (s *Sideways) Draw(a canvas.Area) {
	style := s.lens.Nodes
	columns := len(s.columns)
	if s.Partial { // so that the columns stay where they are as the path grows
		columns = style.SidewaysCapacity(s.room).W
	}
	narrowest := style.columnWidth()
	pitch := min(narrowest+(s.room.W-columns*narrowest)/max(1, columns-1), 2*narrowest)
	left := (s.room.W - narrowest - (columns-1)*pitch) / 2
	d := sidewaysDrawing{s.lens, a, left, pitch, s.Partial}
	for _, n := range s.nodes {
		if d.made(n.Branch) {
			d.drawFork(n)
			d.drawNode(n)
		}
	}
}

// x is where a column's pictures begin.
func (d sidewaysDrawing) x(column int) int { return d.left + column*d.pitch + d.Nodes.tagWidth() }

// middle is the row on which a node's branches meet it.
func (d sidewaysDrawing) middle(n *sidewaysNode) int { return n.y + d.Nodes.Picture.H/2 }

func (d sidewaysDrawing) drawNode(n *sidewaysNode) {
	style, x := d.Nodes, d.x(n.column)
	box := d.area.Part(x, n.y, style.Picture.W, style.Picture.H)
	tag := d.area.Part(x-style.tagWidth(), n.y, style.tagWidth(), 1)
	if n.Child == tree.None {
		d.drawCut(n, box)
		tag.Right(0, canvas.BoldTinted(role.Bad, cutSign))
		return
	}
	style.DrawPicture(box, d.Moment, n.Child, d.look(n.Child))
	box.AddSpot(canvas.SpotNode, int64(n.Child))
	tag.Right(0, d.tag(n.Child))
	if style.Note != nil {
		d.drawNote(n, d.note(n.Child))
	}
	if n.parent == nil && d.Moment.DepthOf(n.Child) > 0 {
		d.area.Write(x-2, d.middle(n), canvas.Tinted(role.Accent, "…━"))
	}
	if n.Child == d.Cursor {
		d.area.Put(x-1, d.middle(n), "▸", canvas.Ink{Fg: role.Accent, Bold: true})
	}
	if d.partial && len(n.children) == 0 && d.Moment.Below(n.Child) > 0 {
		folded := foldLabel(d.Moment.Below(n.Child))
		if len(folded) > tag.W {
			folded = "+…"
		}
		d.area.Part(x-tag.W, n.y+style.Picture.H-1, tag.W, 1).Right(0, canvas.Dim(folded))
	}
}

func (d sidewaysDrawing) drawCut(n *sidewaysNode, box canvas.Area) {
	if d.Nodes.DrawCut == nil {
		box.Write(0, box.H/2, canvas.Dim(d.Nodes.CutLabel(n.parent.Child, n.Slot)))
		return
	}
	d.drawNote(n, canvas.Tinted(role.Bad, d.Nodes.DrawCut(box, n.parent.Child, n.Slot)))
}

// drawNote centres a note under a picture. A wider one runs out to the left, where no fork is.
func (d sidewaysDrawing) drawNote(n *sidewaysNode, note canvas.Span) {
	spare := d.Nodes.Picture.W - canvas.TextWidth(note.Text)
	d.area.Write(d.x(n.column)+min(spare, spare/2), n.y+d.Nodes.Picture.H, note)
}

// drawFork joins a node to its children. The path to the cursor is drawn heavy.
func (d sidewaysDrawing) drawFork(n *sidewaysNode) {
	var rows []int
	onPath := -1
	for _, child := range n.children {
		if !d.made(child.Branch) {
			continue
		}
		rows = append(rows, d.middle(child))
		if child.Child != tree.None && d.Moment.Contains(child.Child, d.Cursor) {
			onPath = d.middle(child)
		}
	}
	if len(rows) == 0 {
		return
	}
	from, to := d.x(n.column)+d.Nodes.Picture.W, d.x(n.column+1)
	upright := to - d.Nodes.tagWidth() - 1
	stem := d.middle(n)
	plain := canvas.Ink{Fg: role.Border}
	d.area.Part(from, stem, upright-from, 1).Fill("─", plain)
	top, bottom := min(stem, rows[0]), max(stem, rows[len(rows)-1])
	for y := top; y <= bottom; y++ {
		ways := Joint{Up: y > top, Down: y < bottom, Left: y == stem, Right: slices.Contains(rows, y)}
		d.area.Put(upright, y, JointGlyphs[ways], plain)
		if ways.Right {
			d.area.Part(upright+1, y, to-upright-1, 1).Fill("─", plain)
		}
	}
	if onPath < 0 {
		return
	}
	heavy := canvas.Ink{Fg: role.Accent}
	d.area.Part(upright, min(stem, onPath), 1, max(stem-onPath, onPath-stem)).Fill("┃", heavy)
	d.area.Part(from, stem, upright-from, 1).Fill("━", heavy)
	d.area.Part(upright, onPath, to-upright, 1).Fill("━", heavy)
	switch {
	case onPath < stem:
		d.area.Put(upright, onPath, "┏", heavy)
		d.area.Put(upright, stem, "┛", heavy)
	case onPath > stem:
		d.area.Put(upright, stem, "┓", heavy)
		d.area.Put(upright, onPath, "┗", heavy)
	}
}
