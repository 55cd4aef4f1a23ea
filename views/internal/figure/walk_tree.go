package figure

import (
	"slices"
	"strings"

	"boardwalk/solver/permute"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/widget"
)

// WalkTree draws the calls that a swap walk has under way, each with all its branches.
type WalkTree struct {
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

// Draw draws the tree in a pane, keeping its deepest calls in sight.
func (t WalkTree) Draw(a canvas.Area) {
	root, levels := t.Walk.Tree()
	if n := len(levels); n > 1 && levels[n-1].Reached < 0 && a.H < 8 {
		levels = levels[:n-1] // so little room is better spent on what has happened
	}
	a = widget.Pane(a, "Recursion tree", "× cut: a repeat")
	pitch := canvas.Clamp((a.H-1)/max(1, len(root.Order)-1), 2, 4)
	first := max(0, len(levels)-a.H/pitch)
	from := a.W / 2
	y := 0
	if first == 0 && pitch*len(levels) < a.H {
		a.Center(0, canvas.Bold(JoinItems(root, t.Separator)))
		y++
	}
	for k := first; k < len(levels); k++ {
		latest := k == len(levels)-1 || !levels[k].Open || levels[k+1].Reached < 0
		from = t.drawLevel(a.Part(0, y, a.W, pitch), k, levels[k], from, latest)
		y += pitch
	}
}

// labels names each branch by its whole order if the widest level has room for
// that, and else by the item that it puts in place k.
func (t WalkTree) labels(k int, level permute.Level, room int) (labels []string, slot int) {
	whole := (canvas.TextWidth(JoinItems(t.Walk.Items, t.Separator))+2)*len(t.Walk.Order) <= room
	for _, branch := range level.Branches {
		label := Visible(branch.Name(k))
		if whole {
			label = JoinItems(branch.Items, t.Separator)
		}
		labels = append(labels, label)
		slot = max(slot, canvas.TextWidth(label)+2)
	}
	return labels, canvas.Clamp(room/len(labels), slot, slot+6)
}

// drawLevel hangs a call's branches from a column, and returns the column of the one that it has reached.
func (t WalkTree) drawLevel(a canvas.Area, k int, level permute.Level, from int, latest bool) int {
	labels, slot := t.labels(k, level, a.W)
	count := min(len(labels), max(1, a.W/slot))
	first := canvas.Clamp(level.Reached-count/2, 0, len(labels)-count)
	left := canvas.Clamp(from-count*slot/2, 0, max(0, a.W-count*slot))
	reached := from
	columns := make([]int, count)
	for i := range columns {
		columns[i] = left + i*slot + slot/2
	}
	stem := max(0, a.H-3)
	a.Part(from, 0, 1, stem).Fill("│", canvas.Ink{Fg: canvas.Border})
	drawFork(a.Row(stem), from, columns)
	for i, x := range columns {
		branch := first + i
		label := canvas.Normal(labels[branch])
		switch {
		case branch <= level.Reached && level.Branches[branch].Cut:
			label.Ink = canvas.Ink{Fg: canvas.Bad, Bold: branch == level.Reached}
			a.Put(x, stem, "×", canvas.Ink{Fg: canvas.Bad, Bold: true})
			if slot > len("repeat") {
				a.Write(x-3, stem+2, canvas.Tinted(canvas.Bad, "repeat"))
			}
		case branch == level.Reached && level.Open:
			reached = x
			label.Ink = canvas.Ink{Fg: canvas.Accent, Bold: true}
			if latest {
				label.Ink = tileInk(canvas.Gold)
			}
			if k+2 < len(t.Walk.Order) {
				a.Put(x, stem+2, "│", canvas.Ink{Fg: canvas.Border})
			}
		case branch <= level.Reached:
			label.Ink.Fg = canvas.Muted
			a.Put(x, stem, "✓", canvas.Ink{Fg: canvas.Good})
		}
		a.Write(x-canvas.TextWidth(label.Text)/2, stem+1, label)
	}
	if first > 0 {
		a.Put(0, stem, "…", canvas.Ink{Fg: canvas.Muted})
	}
	if first+count < len(labels) {
		a.Put(a.W-1, stem, "…", canvas.Ink{Fg: canvas.Muted})
	}
	return reached
}

// joint says which ways a line leaves a cell.
type joint struct{ up, down, left, right bool }

var jointGlyphs = map[joint]string{
	{left: true, right: true}:                       "─",
	{up: true, down: true}:                          "│",
	{down: true, right: true}:                       "╭",
	{down: true, left: true}:                        "╮",
	{up: true, right: true}:                         "╰",
	{up: true, left: true}:                          "╯",
	{down: true, left: true, right: true}:           "┬",
	{up: true, left: true, right: true}:             "┴",
	{up: true, down: true, right: true}:             "├",
	{up: true, down: true, left: true}:              "┤",
	{up: true, down: true, left: true, right: true}: "┼",
}

// drawFork joins a column above to columns below, on one row.
func drawFork(a canvas.Area, from int, to []int) {
	least, most := min(from, to[0]), max(from, to[len(to)-1])
	for x := least; x <= most; x++ {
		ways := joint{up: x == from, down: slices.Contains(to, x), left: x > least, right: x < most}
		a.Put(x, 0, jointGlyphs[ways], canvas.Ink{Fg: canvas.Border})
	}
}
