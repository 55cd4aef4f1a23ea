package views

import (
	"fmt"

	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/widget"
	"boardwalk/views/plain"
)

// largeColumn is one column of a race in the large font.
type largeColumn struct {
	head  string
	cells []canvas.LargeText
	width int
}

func (r race) largeColumn(head string, color canvas.Color, cell func(raceRow) string) (column largeColumn, ok bool) {
	column = largeColumn{head: head, width: len(head)}
	for _, row := range r.rows {
		large, ok := canvas.Enlarge(canvas.Tinted(color, cell(row)))
		if !ok {
			return column, false
		}
		column.cells = append(column.cells, large)
		column.width = max(column.width, (large.Width()+1)/2) // in narrow dots, which leave room for the bars
	}
	return column, true
}

// drawLarge draws each search's name, first figure and work in the large font, and reports whether they fit.
func (r race) drawLarge(a canvas.Area) bool {
	const gap, leastBar = 4, 30
	names, namesOK := r.largeColumn("", canvas.NoColor, func(row raceRow) string { return row.name })
	first, firstOK := r.largeColumn(r.heads[0], canvas.NoColor, func(row raceRow) string { return row.cells[0] })
	work, workOK := r.largeColumn(r.heads[r.work], canvas.Accent, func(row raceRow) string { return row.cells[r.work] })
	pitch := min((a.H-1)/max(1, len(r.rows)), canvas.LargeRows+2)
	used := names.width + first.width + work.width + 3*gap
	if !namesOK || !firstOK || !workOK || a.ASCII() || pitch <= canvas.LargeRows || a.W-used < leastBar {
		return false
	}
	a = a.Centered(canvas.Size{W: a.W, H: 1 + pitch*len(r.rows)})
	for _, column := range []largeColumn{names, first, work} {
		var slot canvas.Area
		slot, a = a.SplitLeft(column.width, gap)
		slot.Right(0, canvas.Bold(column.head))
		for i, cell := range column.cells {
			width := (cell.Width() + 1) / 2
			slot.Part(slot.W-width, 1+i*pitch, width, pitch).DrawLarge(cell, 0, 1, canvas.NoColor)
		}
	}
	scale := r.scale()
	a.Write(0, 0, canvas.Bold(fmt.Sprintf("log scale, 1 to %s", plain.PowerOfTen(int(scale)))))
	for i, row := range r.rows {
		slot := a.Part(0, 1+i*pitch, a.W, canvas.LargeRows)
		widget.DrawThickBar(slot, scale.Share(row.work), outcomeColors[row.outcome])
	}
	return true
}
