package scene

import (
	"fmt"
	"strings"

	"boardwalk/solver/search"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/widget"
)

// RaceRow is one search of a comparison.
type RaceRow struct {
	Name    string
	Cells   []string
	Work    int64 // what its bar shows
	Outcome search.Outcome
}

// Race is Compare mode's table, with a bar for each search's work. All the bars share one log scale.
type Race struct {
	Title, Note string
	Heads       []string
	Work        int // the column that the bars show
	Next        int // the column that the large font adds where it has room
	Rows        []RaceRow
	MostWork    int64 // of another race that shares the scale

}

var outcomeRoles = map[search.Outcome]role.Role{
	search.Running:   role.Accent,
	search.Found:     role.Link,
	search.Exhausted: role.Link,
	search.Stopped:   role.Muted,
	search.Stuck:     role.Bad,
	search.CutOff:    role.Muted,
	search.Limit:     role.Bad,
}

// Height is the least room that shows every row.
func (r Race) Height() int { return len(r.Rows) + 1 + widget.PaneMargin.H }

// DrawProjected uses the large font if that fits, and else numerals.
func (r Race) DrawProjected(a canvas.Area) {
	if r.drawLarge(a) || r.drawInNumerals(a) {
		return
	}
	r.DrawInPane(a)
}

// StillRacing says how many of the searches have yet to end.
func StillRacing(running, all int) string {
	return fmt.Sprintf("The searches take turns on one core, so their times compare. Still at work: %d of %d.",
		running, all)
}

// Draw fills an area with the table and its bars, in a pane.
func (r Race) Draw(whole canvas.Area) {
	a := widget.Pane(whole, r.Title, r.Note)
	t := r.table()
	t.Lines = max(1, a.H/max(1, len(r.Rows)))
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
	scale.DrawAxis(bars.Row(0), widget.PowerOfTen)
	for i, row := range r.Rows {
		slot := bars.Part(0, 1+i*t.Lines, bars.W, t.Lines)
		widget.DrawThickBar(slot, scale.Share(row.Work), outcomeRoles[row.Outcome])
	}
	measure := strings.TrimSpace(r.Heads[r.Work])
	legend := fmt.Sprintf("bars: %s, log scale, 1 to %s", measure, widget.PowerOfTen(int(scale)))
	widget.PaneFoot(whole, legend)
}

func (r Race) scale() widget.LogScale {
	most := r.MostWork
	for _, row := range r.Rows {
		most = max(most, row.Work)
	}
	return widget.LogScaleFor(most)
}

// DrawInPane gives each row as many lines as the window allows.
func (r Race) DrawInPane(a canvas.Area) {
	spare := max(0, a.H-r.Height())
	r.Draw(a.Centered(canvas.Size{W: a.W, H: a.H - spare%max(1, len(r.Rows))}))
}

func (r Race) table() widget.Table {
	t := widget.Table{Current: -1, Columns: []widget.Column{{Left: true}}}
	for c, head := range r.Heads {
		// The last columns are the first to go, and the bars' own never does.
		t.Columns = append(t.Columns, widget.Column{Head: head, DropOrder: c})
	}
	t.Columns[r.Work+1].DropOrder = 0
	for _, row := range r.Rows {
		cells := []canvas.Span{canvas.Bold(row.Name)}
		for _, cell := range row.Cells {
			cells = append(cells, canvas.Normal(cell))
		}
		t.Rows = append(t.Rows, cells)
	}
	return t
}
