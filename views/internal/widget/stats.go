package widget

import (
	"strings"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// Stat is one labelled value.
type Stat struct {
	Label, Value string
	Color        role.Role
}

// CountStat is a whole number under a label.
func CountStat[N text.Integer](label string, n N) Stat {
	return Stat{Label: label, Value: text.Number(n)}
}

// KeyStat is the stat that matters most in its pane.
func KeyStat(label, value string) Stat { return Stat{Label: label, Value: value, Color: role.Accent} }

// StatsWidth is the least width that shows stats in one column.
func StatsWidth(stats []Stat) int {
	width := 0
	for _, stat := range stats {
		width = max(width, canvas.TextWidth(stat.Label)+1+canvas.TextWidth(stat.Value))
	}
	return width
}

// StatColumns deals stats into two columns if they fit the width, or else one.
func StatColumns(stats []Stat, width int) [][]Stat {
	columns := make([][]Stat, 2)
	for i, stat := range stats {
		columns[i%2] = append(columns[i%2], stat)
	}
	if StatsWidth(columns[0])+ColumnGap+StatsWidth(columns[1]) > width {
		return [][]Stat{stats}
	}
	return columns
}

// DrawStats draws labels and values in one column, or in two if one is too tall,
// and returns the rows that it took.
func DrawStats(a canvas.Area, stats []Stat) int {
	columns := [][]Stat{stats}
	if len(stats) > max(1, a.H) {
		columns = StatColumns(stats, a.W)
	}
	slots := []canvas.Area{a}
	if len(columns) == 2 {
		left := StatsWidth(columns[0])
		left += (a.W - left - ColumnGap - StatsWidth(columns[1])) / 2
		first, second := a.SplitLeft(left, ColumnGap)
		slots = []canvas.Area{first, second}
	}
	for c, column := range columns {
		for y, stat := range column {
			beforeValue, _ := slots[c].SplitLeft(slots[c].W-canvas.TextWidth(stat.Value)-1, 0)
			beforeValue.Write(0, y, canvas.Dim(stat.Label))
			slots[c].Right(y, canvas.BoldTinted(stat.Color, stat.Value))
		}
	}
	return min(a.H, len(columns[0]))
}

// DrawSpacedStats leaves a row between stats, if there is room.
func DrawSpacedStats(a canvas.Area, stats []Stat) {
	if a.H < 2*len(stats)-1 {
		DrawStats(a, stats)
		return
	}
	for i := range stats {
		DrawStats(a.Row(2*i), stats[i:i+1])
	}
}

// CounterStats labels a search's counters with their names.
func CounterStats(counters []search.Counter) []Stat {
	stats := make([]Stat, len(counters))
	for i, counter := range counters {
		stats[i] = CountStat(text.Capital(strings.ReplaceAll(counter.Name, "_", " ")), counter.Value)
	}
	return stats
}

// StatsHeight is the height of a pane of the given width that shows all the stats.
func StatsHeight(stats []Stat, width int) int {
	return len(StatColumns(stats, width-PaneMargin.W)[0]) + PaneMargin.H
}
