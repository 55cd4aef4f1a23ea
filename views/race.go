package views

import (
	"fmt"
	"math"

	"boardwalk/solver/search"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/widget"
)

// raceRow is one search of a comparison.
type raceRow struct {
	name    string
	cells   []string
	work    int64 // what its bar shows
	outcome search.Outcome
	group   int // 0 or 1: bars are scaled within each
}

// race is Compare mode's table, with a bar for each search's work.
type race struct {
	title, note string
	heads       []string
	work        int // the column that the bars show
	rows        []raceRow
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

func (r race) drawProjected(a canvas.Area) { r.draw(a.Centered(canvas.Size{W: a.W, H: r.height()})) }

func stillRacing(running, all int) string {
	return fmt.Sprintf("The searches take turns on one core, so their times compare. Still at work: %d of %d.",
		running, all)
}

func (r race) draw(a canvas.Area) {
	a = widget.Pane(a, r.title, r.note)
	t := widget.Table{Current: -1, Columns: []widget.Column{{Left: true}}}
	for c, head := range r.heads {
		// The last columns are the first to go, and the bars' own never does.
		t.Columns = append(t.Columns, widget.Column{Head: head, DropOrder: c})
	}
	t.Columns[r.work+1].DropOrder = 0
	most := [2]int64{1, 1}
	for _, row := range r.rows {
		cells := []canvas.Span{canvas.Bold(row.name)}
		for _, cell := range row.cells {
			cells = append(cells, canvas.Normal(cell))
		}
		t.Rows = append(t.Rows, cells)
		most[row.group] = max(most[row.group], row.work)
	}
	_, spare := t.Widths(math.MaxInt16)
	const leastBar = 8
	width := max(spare-math.MaxInt16+a.W-1, leastBar)
	numbers, bars := a.SplitLeft(a.W-width-1, 0)
	t.Tight = true
	t.Draw(numbers)
	if heading := "work: " + r.heads[r.work]; bars.W >= len(heading)+1 {
		bars.Write(1, 0, canvas.Dim(heading))
	} else {
		bars.Write(1, 0, canvas.Dim("work"))
	}
	for i, row := range r.rows {
		bar := widget.Bar(float64(row.work)/float64(most[row.group]), bars.W-1)
		bars.Write(1, i+1, canvas.Tinted(outcomeColors[row.outcome], bar))
	}
}
