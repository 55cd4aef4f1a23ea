package scene

import (
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/widget"
)

// drawInNumerals is for names that are too long for the large font. They keep ordinary letters, beside each
// search's first figure and its work in numerals. It reports whether those fit.
func (r Race) drawInNumerals(a canvas.Area) bool {
	const longestName, leastBar = 24, 20
	nameWidth := 0
	for _, row := range r.Rows {
		nameWidth = min(max(nameWidth, canvas.TextWidth(row.Name)), longestName)
	}
	columnWidth := func(n canvas.Numerals, column int) int {
		width := canvas.TextWidth(r.Heads[column])
		for _, row := range r.Rows {
			width = max(width, n.Width(canvas.Normal(row.Cells[column])))
		}
		return width
	}
	pitch := (a.H - 1) / max(1, len(r.Rows))
	numerals := canvas.LargestNumerals(a, func(n canvas.Numerals) bool {
		return n.Rows() < pitch && nameWidth+columnWidth(n, 0)+columnWidth(n, r.Work)+3*largeGap+leastBar <= a.W
	})
	if !numerals.Large() {
		return false
	}
	rows := numerals.Rows()
	pitch = min(pitch, rows+3)
	a = a.Centered(canvas.Size{W: a.W, H: 1 + pitch*len(r.Rows)})
	names, a := a.SplitLeft(nameWidth, largeGap)
	for i, row := range r.Rows {
		names.Part(0, 1+i*pitch+rows/2, names.W, pitch-rows/2).Paragraph(canvas.Bold(row.Name))
	}
	drawColumn := func(column int, color role.Role) {
		var slot canvas.Area
		slot, a = a.SplitLeft(columnWidth(numerals, column), largeGap)
		slot.Right(0, canvas.Bold(r.Heads[column]))
		for i, row := range r.Rows {
			cell := canvas.BoldTinted(color, row.Cells[column])
			numerals.Write(slot.Part(0, 1+i*pitch, slot.W, rows), slot.W-numerals.Width(cell), cell)
		}
	}
	drawColumn(0, role.None)
	drawColumn(r.Work, role.Accent)
	r.drawLargeBars(a, pitch, rows+1)
	return true
}

// drawLargeBars draws the bars under the name of their scale.
func (r Race) drawLargeBars(a canvas.Area, pitch, rows int) {
	scale := r.scale()
	legend := "log scale"
	if whole := legend + ", 1 to " + widget.PowerOfTen(int(scale)); len(whole) <= a.W {
		legend = whole
	}
	a.Write(0, 0, canvas.Bold(legend))
	for i, row := range r.Rows {
		widget.DrawThickBar(a.Part(0, 1+i*pitch, a.W, rows), scale.Share(row.Work), outcomeRoles[row.Outcome])
	}
}
