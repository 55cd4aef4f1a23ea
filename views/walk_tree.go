package views

import (
	"strings"

	"boardwalk/solver/permute"
)

// walkTree draws the calls that a swap walk has under way, each with all its branches.
type walkTree struct {
	walk      permute.Snapshot
	separator string // between two items
}

func walkStructure(walk permute.Snapshot, separator string) structure {
	return structure{wide: true, rows: 2*len(walk.Order) + 1, draw: walkTree{walk, separator}.draw}
}

// shown makes a character visible that would take no room, or leave none marked.
func shown(name string) string {
	switch {
	case strings.TrimSpace(name) == "":
		return "␣"
	case textWidth(name) == 0:
		return "◌"
	}
	return name
}

func spell(items permute.Items, separator string) string {
	names := items.List()
	for i, name := range names {
		names[i] = shown(name)
	}
	return strings.Join(names, separator)
}

func (t walkTree) draw(a area) {
	root, levels := t.walk.Tree()
	if n := len(levels); n > 1 && levels[n-1].Reached < 0 && a.H < 8 {
		levels = levels[:n-1] // so little room is better spent on what has happened
	}
	a = a.pane("Recursion tree", "× cut: a repeat")
	pitch := clamp((a.H-1)/max(1, len(root.Order)-1), 2, 4)
	first := max(0, len(levels)-a.H/pitch)
	from, y := a.W/2, 0
	if first == 0 && pitch*len(levels) < a.H {
		a.center(0, strong(spell(root, t.separator)))
		y++
	}
	for k := first; k < len(levels); k++ {
		from = t.drawLevel(a.part(0, y, a.W, pitch), k, levels[k], from, k == len(levels)-1 || !levels[k].Open || levels[k+1].Reached < 0)
		y += pitch
	}
}

// labels names each branch by its whole order if the widest level has room for
// that, and else by the item that it puts in place k.
func (t walkTree) labels(k int, level permute.Level, room int) (labels []string, slot int) {
	whole := (textWidth(spell(t.walk.Items, t.separator))+2)*len(t.walk.Order) <= room
	for _, branch := range level.Branches {
		label := shown(branch.Name(k))
		if whole {
			label = spell(branch.Items, t.separator)
		}
		labels, slot = append(labels, label), max(slot, textWidth(label)+2)
	}
	return labels, clamp(room/len(labels), slot, slot+6)
}

// drawLevel hangs a call's branches from a column, and returns the column of the one that it has reached.
func (t walkTree) drawLevel(a area, k int, level permute.Level, from int, latest bool) int {
	labels, slot := t.labels(k, level, a.W)
	count := min(len(labels), max(1, a.W/slot))
	first := clamp(level.Reached-count/2, 0, len(labels)-count)
	left := clamp(from-count*slot/2, 0, max(0, a.W-count*slot))
	columns, reached := make([]int, count), from
	for i := range columns {
		columns[i] = left + i*slot + slot/2
	}
	stem := max(0, a.H-3)
	a.part(from, 0, 1, stem).fill("│", ink{fg: rule})
	drawFork(a.row(stem), from, columns)
	for i, x := range columns {
		branch, label := first+i, normal(labels[first+i])
		switch {
		case branch <= level.Reached && level.Branches[branch].Cut:
			label.ink = ink{fg: bad, bold: branch == level.Reached}
			a.put(x, stem, "×", ink{fg: bad, bold: true})
			if slot > len("repeat") {
				a.write(x-3, stem+2, tinted(bad, "repeat"))
			}
		case branch == level.Reached && level.Open:
			if label.ink, reached = (ink{fg: accent, bold: true}), x; latest {
				label.ink = tileInk(gold)
			}
			if k+2 < len(t.walk.Order) {
				a.put(x, stem+2, "│", ink{fg: rule})
			}
		case branch <= level.Reached:
			label.ink.fg = muted
			a.put(x, stem, "✓", ink{fg: good})
		}
		a.write(x-textWidth(label.text)/2, stem+1, label)
	}
	if first > 0 {
		a.put(0, stem, "…", ink{fg: muted})
	}
	if first+count < len(labels) {
		a.put(a.W-1, stem, "…", ink{fg: muted})
	}
	return reached
}

// drawFork joins a column above to columns below, on one row.
func drawFork(a area, from int, to []int) {
	least, most := min(from, to[0]), max(from, to[len(to)-1])
	// By four bits: a line goes up, down, left, right.
	joints := map[int]string{0b0011: "─", 0b1100: "│", 0b0101: "╭", 0b0110: "╮", 0b1001: "╰", 0b1010: "╯",
		0b0111: "┬", 0b1011: "┴", 0b1101: "├", 0b1110: "┤", 0b1111: "┼"}
	for x := least; x <= most; x++ {
		down := len(to) > 0 && to[0] == x
		if down {
			to = to[1:]
		}
		ways := 0
		for _, goes := range []bool{x == from, down, x > least, x < most} {
			if ways <<= 1; goes {
				ways++
			}
		}
		a.put(x, 0, joints[ways], ink{fg: rule})
	}
}
