package scene

import (
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// largeColumn is one column of a race in the large font.
type largeColumn struct {
	head  string
	cells []canvas.LargeText
	width int
}

func (r Race) largeColumn(head string, color role.Role, cell func(RaceRow) string) (column largeColumn, ok bool) {
	column = largeColumn{head: head, width: len(head)}
	for _, row := range r.Rows {
		large, ok := canvas.Enlarge(canvas.Tinted(color, cell(row)))
		if !ok {
			return column, false
		}
		column.cells = append(column.cells, large)
		column.width = max(column.width, (large.Width()+1)/2) // in narrow dots, which leave room for the bars
	}
	return column, true
}

func (r Race) largeFigures(column int, color role.Role) (largeColumn, bool) {
	return r.largeColumn(r.Heads[column], color, func(row RaceRow) string { return row.Cells[column] })
}

const largeGap = 4

// largeColumns sets each search's name, first figure and work, and one more figure if that leaves the bars some room.
// It returns nil if even the three do not fit a width.
func (r Race) largeColumns(width int) []largeColumn {
	const usualBar, leastBar = 30, 10
	names, namesOK := r.largeColumn("", role.None, func(row RaceRow) string { return row.Name })
	first, firstOK := r.largeFigures(0, role.None)
	work, workOK := r.largeFigures(r.Work, role.Accent)
	next, nextOK := r.largeFigures(r.Next, role.None)
	switch left := width - names.width - first.width - work.width - 3*largeGap; {
	case !namesOK || !firstOK || !workOK || left < usualBar:
		return nil
	case nextOK && left-next.width-largeGap >= leastBar:
		return []largeColumn{names, first, next, work}
	}
	return []largeColumn{names, first, work}
}

// drawLarge draws the race in the large font, and reports whether it fits.
func (r Race) drawLarge(a canvas.Area) bool {
	columns := r.largeColumns(a.W)
	pitch := min((a.H-1)/max(1, len(r.Rows)), canvas.LargeRows+2)
	if columns == nil || a.ASCII() || pitch <= canvas.LargeRows {
		return false
	}
	a = a.Centered(canvas.Size{W: a.W, H: 1 + pitch*len(r.Rows)})
	for _, column := range columns {
		var slot canvas.Area
		slot, a = a.SplitLeft(column.width, largeGap)
		slot.Right(0, canvas.Bold(column.head))
		for i, cell := range column.cells {
			width := (cell.Width() + 1) / 2
			slot.Part(slot.W-width, 1+i*pitch, width, pitch).DrawLarge(cell, 0, 1, role.None)
		}
	}
	r.drawLargeBars(a, pitch, canvas.LargeRows)
	return true
}
