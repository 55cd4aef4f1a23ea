package views

import (
	"fmt"
	"math"

	"boardwalk/solver/search"
)

// raceRow is one search of a comparison.
type raceRow struct {
	name    string
	cells   []string
	work    int64 // what its bar shows
	outcome search.Outcome
	heat    int // 0 or 1: bars are scaled within each
}

// race is Compare mode's table, with a bar for each search's work.
type race struct {
	title, note string
	heads       []string
	work        int // the column that the bars show
	rows        []raceRow
}

func (r race) height() int { return len(r.rows) + 1 + paneChrome.H }

func (r race) spotlight(a area) { r.draw(a.centered(Size{a.W, r.height()})) }

func stillRacing(running, all int) string {
	return fmt.Sprintf("The searches take turns on one core, so their times compare. Still at work: %d of %d.", running, all)
}

func (r race) draw(a area) {
	a = a.pane(r.title, r.note)
	t := table{current: -1, columns: []column{{left: true}}}
	for c, head := range r.heads {
		// The last columns are the first to go, and the bars' own never does.
		t.columns = append(t.columns, column{head: head, spare: c})
	}
	t.columns[r.work+1].spare = 0
	most := [2]int64{1, 1}
	for _, row := range r.rows {
		cells := []span{strong(row.name)}
		for _, cell := range row.cells {
			cells = append(cells, normal(cell))
		}
		t.rows, most[row.heat] = append(t.rows, cells), max(most[row.heat], row.work)
	}
	_, spare := t.widths(math.MaxInt16)
	const leastBar = 8
	width := max(spare-math.MaxInt16+a.W-1, leastBar)
	numbers, bars := a.splitLeft(a.W-width-1, 0)
	t.tight = true
	t.draw(numbers)
	if heading := "work: " + r.heads[r.work]; bars.W >= len(heading)+1 {
		bars.write(1, 0, dim(heading))
	} else {
		bars.write(1, 0, dim("work"))
	}
	tints := [...]color{search.Running: accent, search.Found: link, search.Exhausted: link, search.Stopped: muted, search.Limit: bad}
	for i, row := range r.rows {
		bars.write(1, i+1, tinted(tints[row.outcome], bar(float64(row.work)/float64(most[row.heat]), bars.W-1)))
	}
}
