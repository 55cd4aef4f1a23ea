package widget

import (
	"strings"

	"boardwalk/views/internal/canvas"
)

// DrawStatsLine writes stats on one line, large if the area is tall enough, and leaves out the last if there is
// no room for all. A value has room to grow where the row allows, so that the others stay put.
func DrawStatsLine(a canvas.Area, stats []Stat) {
	if a.H >= canvas.MediumNumerals.Rows() && !a.ASCII() && drawLargeStatsLine(a, stats) {
		return
	}
	valueWidth := len("00,000")
	if len(stats)*(StatsWidth(stats)+valueWidth) > a.W {
		valueWidth = 0
	}
	var line []canvas.Span
	for _, stat := range stats {
		value := canvas.PadRight(stat.Value, valueWidth) + "  "
		more := []canvas.Span{canvas.Normal(" " + stat.Label + " "), canvas.BoldTinted(stat.Color, value)}
		if line != nil && canvas.SpansWidth(line)+canvas.SpansWidth(more)-ColumnGap > a.W {
			break
		}
		line = append(line, more...)
	}
	a.Center((a.H-1)/2, line...)
}

// drawLargeStatsLine gives each stat an equal part of the line, and reports whether they all fit theirs.
func drawLargeStatsLine(a canvas.Area, stats []Stat) bool {
	const widest = 40
	numerals := canvas.MediumNumerals
	width := min(widest, a.W/max(1, len(stats)))
	for _, stat := range stats {
		if canvas.TextWidth(stat.Label)+1+numerals.Width(canvas.Normal(stat.Value)) >= width {
			return false
		}
	}
	a = a.Centered(canvas.Size{W: width * len(stats), H: a.H})
	for i, stat := range stats {
		label := canvas.Bold(stat.Label + " ")
		usual := numerals.Width(label, canvas.Normal(strings.Repeat("0", usualDigits)))
		value := canvas.BoldTinted(stat.Color, stat.Value)
		left := min(max(0, width-usual)/2, width-1-numerals.Width(label, value))
		numerals.Write(a.Part(i*width, 0, width, a.H), left, label, value)
	}
	return true
}

// usualDigits is the least that a large value has room for, so that it keeps its size while it is small.
const usualDigits = 3

// labelRows has a gap under the label, except for the numerals that leave half a row themselves.
func labelRows(n canvas.Numerals) int {
	if n == canvas.MediumNumerals {
		return 1
	}
	return 2
}

// LargeStatSize is the room for any one of some stats, with its label over its value.
func LargeStatSize(stats []Stat, n canvas.Numerals) canvas.Size {
	size := canvas.Size{W: n.Width(canvas.Normal(strings.Repeat("0", usualDigits))), H: labelRows(n) + n.Rows()}
	for _, stat := range stats {
		size.W = max(size.W, canvas.TextWidth(stat.Label))
	}
	size.W += ColumnGap
	return size
}

// DrawLargeStats draws each value large under its label, and reports whether there is room for that.
func DrawLargeStats(a canvas.Area, stats []Stat) bool {
	var grid canvas.Size
	numerals := canvas.LargestNumerals(a, func(n canvas.Numerals) bool {
		size := LargeStatSize(stats, n)
		for _, stat := range stats {
			size.W = max(size.W, n.Width(canvas.Normal(stat.Value))+1)
		}
		grid = gridFor(len(stats), canvas.Size{W: (a.W + ColumnGap) / size.W, H: (a.H + 1) / (size.H + 1)})
		return grid.W > 0
	})
	if !numerals.Large() {
		return false
	}
	for i, stat := range stats {
		slot := a.Part(i%grid.W*a.W/grid.W, i/grid.W*(a.H+1)/grid.H, a.W/grid.W, (a.H+1)/grid.H-1)
		slot = slot.Centered(canvas.Size{W: slot.W, H: labelRows(numerals) + numerals.Rows()})
		label, value := slot.SplitTop(labelRows(numerals))
		label.Center(0, canvas.Bold(stat.Label))
		numerals.Center(value, canvas.BoldTinted(stat.Color, stat.Value))
	}
	return true
}

// gridFor deals some things into as few columns as it can, within the most that fit. It is zero if they do not.
func gridFor(count int, most canvas.Size) canvas.Size {
	if count == 0 || most.W*most.H < count {
		return canvas.Size{}
	}
	across := (count + most.H - 1) / most.H
	return canvas.Size{W: across, H: (count + across - 1) / across}
}
