package scene

import (
	"fmt"
	"slices"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/vector"
	"boardwalk/views/internal/widget"
)

// Figure is the table beside its bars. It leaves out the times, which differ from run to run.
func (r Race) Figure() vector.Drawing {
	timeColumn := slices.Index(r.Heads, "time")
	untimed := func(name string, cells []string) []string {
		return slices.Concat([]string{name}, cells[:timeColumn], cells[timeColumn+1:])
	}
	var rows [][]string
	var bars []diagram.Bar
	for _, row := range r.Rows {
		rows = append(rows, untimed(row.Name, row.Cells))
		finished := row.Outcome == search.Found || row.Outcome == search.Exhausted
		bars = append(bars, diagram.Bar{Name: row.Name, Work: row.Work, Finished: finished})
	}
	legend := fmt.Sprintf("Bars: %s, on a log scale.", r.Heads[r.Work])
	if slices.ContainsFunc(bars, func(bar diagram.Bar) bool { return !bar.Finished }) {
		legend += " A search with a hollow bar did not reach an answer."
	}
	table := diagram.Table(untimed("search", r.Heads), rows)
	chart := vector.Row(16, table, diagram.LogBars(bars, widget.PowerOfTen)).
		OnPage(vector.Row(0, diagram.NamedLogBars(bars, r.Heads[r.Work], widget.PowerOfTen), table))
	return diagram.Captioned(chart, r.Title, text.Sentence(r.Note)+" "+legend)
}
