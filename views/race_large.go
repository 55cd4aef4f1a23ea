package views

import (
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

func (r race) largeFigures(column int, color canvas.Color) (largeColumn, bool) {
	return r.largeColumn(r.heads[column], color, func(row raceRow) string { return row.cells[column] })
}

const largeGap = 4

// largeColumns sets each search's name, first figure and work, and one more figure if that leaves the bars some room.
// It returns nil if even the three do not fit a width.
func (r race) largeColumns(width int) []largeColumn {
	const usualBar, leastBar = 30, 10
	names, namesOK := r.largeColumn("", canvas.NoColor, func(row raceRow) string { return row.name })
	first, firstOK := r.largeFigures(0, canvas.NoColor)
	work, workOK := r.largeFigures(r.work, canvas.Accent)
	next, nextOK := r.largeFigures(r.next, canvas.NoColor)
	switch left := width - names.width - first.width - work.width - 3*largeGap; {
	case !namesOK || !firstOK || !workOK || left < usualBar:
		return nil
	case nextOK && left-next.width-largeGap >= leastBar:
		return []largeColumn{names, first, next, work}
	}
	return []largeColumn{names, first, work}
}

// drawLarge draws the race in the large font, and reports whether it fits.
func (r race) drawLarge(a canvas.Area) bool {
	columns := r.largeColumns(a.W)
	pitch := min((a.H-1)/max(1, len(r.rows)), canvas.LargeRows+2)
	if columns == nil || a.ASCII() || pitch <= canvas.LargeRows {
		return false
	}
	a = a.Centered(canvas.Size{W: a.W, H: 1 + pitch*len(r.rows)})
	for _, column := range columns {
		var slot canvas.Area
		slot, a = a.SplitLeft(column.width, largeGap)
		slot.Right(0, canvas.Bold(column.head))
		for i, cell := range column.cells {
			width := (cell.Width() + 1) / 2
			slot.Part(slot.W-width, 1+i*pitch, width, pitch).DrawLarge(cell, 0, 1, canvas.NoColor)
		}
	}
	scale := r.scale()
	legend := "log scale"
	if whole := legend + ", 1 to " + plain.PowerOfTen(int(scale)); len(whole) <= a.W {
		legend = whole
	}
	a.Write(0, 0, canvas.Bold(legend))
	for i, row := range r.rows {
		slot := a.Part(0, 1+i*pitch, a.W, canvas.LargeRows)
		widget.DrawThickBar(slot, scale.Share(row.work), outcomeColors[row.outcome])
	}
	return true
}
