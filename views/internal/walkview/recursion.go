package walkview

import (
	"cmp"
	"fmt"
	"strings"

	"boardwalk/solver/permute"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
)

// Recursion draws the calls that a swap walk has under way, each with all its branches.
type Recursion struct {
	Walk      permute.Snapshot
	Separator string // between two items
}

// Visible makes a character visible that would take no room, or leave none marked.
func Visible(name string) string {
	switch {
	case strings.TrimSpace(name) == "":
		return "␣"
	case canvas.TextWidth(name) == 0:
		return "◌"
	}
	return name
}

// JoinItems writes items in their order, each made visible.
func JoinItems(items permute.Items, separator string) string {
	names := items.List()
	for i, name := range names {
		names[i] = Visible(name)
	}
	return strings.Join(names, separator)
}

// treeStyle is how large the levels of a tree are drawn.
type treeStyle struct {
	pitch int // the rows of a level
	face  picture.Typeface
	whole bool // a branch is named by its whole order, and not only by the item that it settles
	tall  int  // the rows of a label
}

// callWidth is the margin in which each level is named.
const callWidth = len("walk(0) ")

// Draw draws the tree in a pane, keeping its deepest calls in sight.
func (t Recursion) Draw(a canvas.Area) {
	root, levels := t.Walk.Tree()
	if n := len(levels); n > 1 && levels[n-1].Reached < 0 && a.H < 8 {
		levels = levels[:n-1] // so little room is better spent on what has happened
	}
	note := ""
	if len(root.Names) < len(root.Order) {
		note = "× cut: a repeat"
	}
	a = widget.Pane(a, "Recursion tree", note)
	if len(root.Order) == 0 { // as when every queen is fixed
		a.Message("There is nothing to permute.")
		return
	}
	depth := max(1, len(root.Order)-1)
	style := t.style(a, depth)
	margin, rest := a.SplitLeft(callWidth, 0)
	if a.W >= 7*callWidth && len(root.Order) <= 10 && t.style(rest, depth) == style {
		a = rest
	} else {
		margin.W = 0 // the labels need its room
	}
	first := max(0, len(levels)-a.H/style.pitch)
	from := a.W / 2
	y := 0
	if first == 0 && style.pitch*len(levels) < a.H {
		y = max(0, a.H-1-style.pitch*depth) / 2
		a.Center(y, canvas.Bold(JoinItems(root, t.Separator)))
		y++
	}
	for k := first; k < len(root.Order)-1 && y+style.pitch <= a.H; k++ {
		row := a.Part(0, y, a.W, style.pitch)
		middle := style.forkRow() + 1 + (style.tall-1)/2
		call := fmt.Sprintf("walk(%d)", k)
		if k < len(levels) {
			latest := k == len(levels)-1 || !levels[k].Open || levels[k+1].Reached < 0
			from = t.drawLevel(row, style, k, levels[k], from, latest)
			margin.Write(0, y+middle, canvas.Normal(call))
		} else {
			drawUncalled(row.Row(middle), len(root.Order)-k)
			margin.Write(0, y+middle, canvas.Tinted(role.Border, call))
		}
		y += style.pitch
	}
}

// style shares the rows among the levels, and writes the labels as large as the widest level allows.
func (t Recursion) style(a canvas.Area, depth int) treeStyle {
	style := treeStyle{pitch: max(2, (a.H-1)/depth), tall: 1}
	room := canvas.Size{W: a.W / len(t.Walk.Order), H: style.pitch - 1}
	order := JoinItems(t.Walk.Items, t.Separator)
	style.whole = canvas.TextWidth(order)+2 <= room.W
	var labels []string
	for _, name := range t.Walk.Names {
		labels = append(labels, Visible(name))
	}
	if style.whole && t.Separator == "" {
		labels = []string{order}
		room.W -= room.W / (len(t.Walk.Order) + 1) // a letter's gap, or two siblings would read as one word
	}
	style.face = picture.LargestTypeface(a, room, labels...)
	switch {
	case style.face.Drawn():
		style.whole = style.whole && t.Separator == ""
		style.tall = style.face.Cells(labels[0]).H
	case style.pitch >= 5:
		style.tall = 3
	}
	return style
}

// forkRow is the row of a level on which its branches part. One is kept under the labels if there is room.
func (s treeStyle) forkRow() int { return max(0, s.pitch-s.tall-2) }

// drawUncalled marks the places of the branches that a call will have, once it is made.
func drawUncalled(a canvas.Area, branches int) {
	slot := max(2, a.W/(branches+1))
	left := max(0, a.W-slot*(branches-1)) / 2
	for i := range branches {
		a.Put(left+i*slot, 0, "○", canvas.Ink{Fg: role.Border})
	}
}

// labels names the branches of a call, and returns the width of the widest.
func (t Recursion) labels(style treeStyle, k int, level permute.Level) (labels []string, width int) {
	for _, branch := range level.Branches {
		label := Visible(branch.Name(k))
		if style.whole {
			label = JoinItems(branch.Items, t.Separator)
		}
		labels = append(labels, label)
		width = max(width, style.face.Cells(label).W)
	}
	return labels, width
}

// drawLevel hangs a call's branches from a column, and returns the column of the one that it has reached.
func (t Recursion) drawLevel(a canvas.Area, style treeStyle, k int, level permute.Level, from int, latest bool) int {
	labels, width := t.labels(style, k, level)
	slot := max(width, a.W/max(len(labels), len(t.Walk.Order)-k/2))
	count := min(len(labels), max(1, a.W/slot))
	first := canvas.Clamp(level.Reached-count/2, 0, len(labels)-count)
	left := canvas.Clamp(from-count*slot/2, 0, max(0, a.W-count*slot))
	reached := from
	columns := make([]int, count)
	for i := range columns {
		columns[i] = left + i*slot + slot/2
	}
	fork := style.forkRow()
	under := fork + 1 + style.tall
	a.Part(from, 0, 1, fork).Fill("│", canvas.Ink{Fg: role.Border})
	picture.DrawFork(a.Row(fork), from, columns)
	for i, x := range columns {
		branch := first + i
		var ink canvas.Ink
		switch {
		case branch <= level.Reached && level.Branches[branch].Cut:
			ink = canvas.Ink{Fg: role.Bad, Bold: branch == level.Reached}
			a.Put(x, fork, "×", canvas.Ink{Fg: role.Bad, Bold: true})
			if slot > len("repeat") {
				a.Write(x-3, under, canvas.Tinted(role.Bad, "repeat"))
			}
		case branch == level.Reached && level.Open:
			reached = x
			ink = canvas.Ink{Fg: role.Accent, Bold: true}
			if latest {
				ink = picture.TileInk(role.Current)
			}
			if k+2 < len(t.Walk.Order) {
				a.Put(x, under, "│", canvas.Ink{Fg: role.Border})
			}
		case branch <= level.Reached:
			ink.Fg = role.Muted

		}
		style.drawLabel(a.Part(x-width/2, fork+1, width, style.tall), labels[branch], ink)
	}
	if first > 0 {
		a.Put(0, fork, "…", canvas.Ink{Fg: role.Muted})
	}
	if first+count < len(labels) {
		a.Put(a.W-1, fork, "…", canvas.Ink{Fg: role.Muted})
	}
	return reached
}

func (s treeStyle) drawLabel(a canvas.Area, label string, ink canvas.Ink) {
	if s.face.Drawn() {
		if ink.Fg == role.Muted { // a projector makes this the terminal's own colour, which cannot be painted
			ink.Fg = role.HiddenEdge
		}
		picture.DrawCard(a, picture.Card{Text: label, Face: s.face, Ink: ink})
		return
	}
	if s.tall > 1 {
		a.Frame(canvas.Ink{Fg: cmp.Or(ink.Bg, ink.Fg, role.Border)})
	}
	a.Write(a.W/2-canvas.TextWidth(label)/2, s.tall/2, canvas.Span{Text: label, Ink: ink})
}

// TreePane is the recursion tree as a pane of Trace mode.
func TreePane(walk permute.Snapshot, separator string) scene.Pane {
	const tallestLevel, widestBranch = 9, 28
	places := max(2, len(walk.Order))
	return scene.Pane{
		Name: scene.Tree, Draw: Recursion{Walk: walk, Separator: separator}.Draw, Weight: 4,
		Least: canvas.Size{W: 36, H: 6},
		Most:  canvas.Size{W: widestBranch * places, H: tallestLevel*(places-1) + 3},
	}
}
