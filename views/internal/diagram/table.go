package diagram

import (
	"boardwalk/solver/text"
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
	d.Form = vector.Cells{Heads: heads, Rows: rows}
	return d
}

// Bar is one search's work.
type Bar struct {
	Name     string
	Work     int64
	Finished bool
}

const barThickness = 10

// LogBars draws bars that line up with the rows of a Table, under a log scale whose powers a function names.
func LogBars(bars []Bar, name func(power int) string) vector.Drawing {
	return logBars(bars, name, 210, rowPitch)
}

// NamedLogBars needs no table, since each bar has its name and its number above it.
func NamedLogBars(bars []Bar, measure string, name func(power int) string) vector.Drawing {
	const width, pitch = 250, 32
	d := logBars(bars, name, width, pitch)
	alt := "Bars of " + measure + "."
	for i, bar := range bars {
		label := bar.Name + ": " + text.Number(bar.Work)
		at := Pt(0, rowPitch+pitch*float64(i)+10)
		font := Plain.Fitting(label, width)
		d.Add(Rect(at.Plus(-1, -6), font.Width(label), 12, vector.Style{Fill: role.Paper}))
		d.Add(Write(at, vector.Start, label, font))
		alt += " " + label + "."
	}
	return d.Padded(4).Described(alt)
}

// logBars sets each bar at the foot of a row of some height.
func logBars(bars []Bar, name func(power int) string, width, pitch float64) vector.Drawing {
	const margin = 12
	var most int64
	for _, bar := range bars {
		most = max(most, bar.Work)
	}
	scale := widget.LogScaleFor(most)
	d := vector.Drawing{W: width + margin, H: rowPitch + pitch*float64(len(bars))}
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
			top := rowPitch + pitch*float64(i+1) - (rowPitch+barThickness)/2
			d.Add(Rect(Pt(0, top), max(1, width*scale.Share(bar.Work)), barThickness, style))
		}
	}
	return d
}
