package views

import (
	"fmt"
	"strings"

	"boardwalk/solver/search"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/widget"
	"boardwalk/views/plain"
)

// raceRow is one search of a comparison.
type raceRow struct {
	name    string
	cells   []string
	work    int64 // what its bar shows
	outcome search.Outcome
}

// race is Compare mode's table, with a bar for each search's work. All the bars share one log scale.
type race struct {
	title, note string
	heads       []string
	work        int // the column that the bars show
	next        int // the column that the large font adds where it has room
	rows        []raceRow
	mostWork    int64 // of another race that shares the scale

}

var outcomeColors = map[search.Outcome]canvas.Color{
	search.Running:   canvas.Accent,
	search.Found:     canvas.Link,
	search.Exhausted: canvas.Link,
	search.Stopped:   canvas.Muted,
	search.Stuck:     canvas.Bad,
	search.CutOff:    canvas.Muted,
	search.Limit:     canvas.Bad,
}

func (r race) height() int { return len(r.rows) + 1 + widget.PaneMargin.H }

func (r race) drawProjected(a canvas.Area) {
	if r.drawLarge(a) {
		return
	}
	r.drawInPane(a)
}

func stillRacing(running, all int) string {
	return fmt.Sprintf("The searches take turns on one core, so their times compare. Still at work: %d of %d.",
		running, all)
}

func (r race) draw(whole canvas.Area) {
	a := widget.Pane(whole, r.title, r.note)
	t := r.table()
	t.Lines = max(1, a.H/max(1, len(r.rows)))
	if t.Lines > 1 { // the blank line under the last row may lie on the border
		a.H++
	}

	const leastBar = 8
	width := max(a.W-t.FullWidth()-1, leastBar)
	numbers, bars := a.SplitLeft(a.W-width-1, 1)
	if width > 3*leastBar {
		_, bars = bars.SplitLeft(0, widget.ColumnGap)
	}
	t.Tight = true
	t.Draw(numbers)

	scale := r.scale()
	scale.DrawAxis(bars.Row(0), plain.PowerOfTen)
	for i, row := range r.rows {
		slot := bars.Part(0, 1+i*t.Lines, bars.W, t.Lines)
		widget.DrawThickBar(slot, scale.Share(row.work), outcomeColors[row.outcome])
	}
	measure := strings.TrimSpace(r.heads[r.work])
	legend := fmt.Sprintf("bars: %s, log scale, 1 to %s", measure, plain.PowerOfTen(int(scale)))
	widget.PaneFoot(whole, legend)
}

func (r race) scale() widget.LogScale {
	most := r.mostWork
	for _, row := range r.rows {
		most = max(most, row.work)
	}
	return widget.LogScaleFor(most)
}

// drawInPane gives each row as many lines as the window allows.
func (r race) drawInPane(a canvas.Area) {
	spare := max(0, a.H-r.height())
	r.draw(a.Centered(canvas.Size{W: a.W, H: a.H - spare%max(1, len(r.rows))}))
}

func (r race) table() widget.Table {
	t := widget.Table{Current: -1, Columns: []widget.Column{{Left: true}}}
	for c, head := range r.heads {
		// The last columns are the first to go, and the bars' own never does.
		t.Columns = append(t.Columns, widget.Column{Head: head, DropOrder: c})
	}
	t.Columns[r.work+1].DropOrder = 0
	for _, row := range r.rows {
		cells := []canvas.Span{canvas.Bold(row.name)}
		for _, cell := range row.cells {
			cells = append(cells, canvas.Normal(cell))
		}
		t.Rows = append(t.Rows, cells)
	}
	return t
}
