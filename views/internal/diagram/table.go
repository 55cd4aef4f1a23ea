package diagram

import (
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/vector"
	"boardwalk/views/internal/widget"
)

const rowPitch = 18.0

// Table draws rows of cells under their heads, the first column to the left and the rest to the right.
func Table(heads []string, rows [][]string) vector.Drawing {
	const gap = 12
	d := vector.Drawing{H: rowPitch * float64(len(rows)+1)}
	for c, head := range heads {
		width := Small.Width(head)
		for _, row := range rows {
			width = max(width, Medium.Width(row[c]))
		}
		x := 0.0
		anchor := vector.Start
		if c > 0 {
			width += gap
			x = d.W + width
			anchor = vector.End
		}
		d.W += width
		d.Add(Write(Pt(x, rowPitch/2), anchor, head, Small))
		for r, row := range rows {
			d.Add(Write(Pt(x, rowPitch*(float64(r)+1.5)), anchor, row[c], Medium))
		}
	}
	d.Add(vector.Line(Pt(0, rowPitch), Pt(d.W, rowPitch), Outline), vector.Line(Pt(0, d.H), Pt(d.W, d.H), Outline))
	return d
}

// Bar is one search's work.
type Bar struct {
	Work     int64
	Finished bool
}

// LogBars draws bars that line up with the rows of a Table, under a log scale whose powers a function names.
func LogBars(bars []Bar, name func(power int) string) vector.Drawing {
	const width, margin, thickness = 210, 12, 10
	var most int64
	for _, bar := range bars {
		most = max(most, bar.Work)
	}
	scale := widget.LogScaleFor(most)
	d := vector.Drawing{W: width + margin, H: rowPitch * float64(len(bars)+1)}
	for power := range int(scale) + 1 {
		x := width * float64(power) / float64(scale)
		d.Add(vector.Line(Pt(x, rowPitch), Pt(x, d.H), hairline))
		if scale <= 8 || power%2 == 0 {
			d.Add(Write(Pt(x, rowPitch/2), vector.Middle, name(power), Small))
		}
	}
	for i, bar := range bars {
		style := vector.Style{Fill: role.Bar}
		if !bar.Finished {
			style = Filled(Pen(role.Bar, 0.8), role.Paper)
		}
		if bar.Work > 0 {
			top := rowPitch*(float64(i)+1.5) - thickness/2
			d.Add(Rect(Pt(0, top), max(1, width*scale.Share(bar.Work)), thickness, style))
		}
	}
	return d
}
