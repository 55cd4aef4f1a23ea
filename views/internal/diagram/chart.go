package diagram

import (
	"fmt"
	"slices"
	"strings"

	"boardwalk/solver/text"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/vector"
	"boardwalk/views/internal/widget"
)

// Tick is a label on an axis, at a share of its length.
type Tick struct {
	Share float64
	Label string
}

// Axis is one side of a chart.
type Axis struct {
	Title string
	Ticks []Tick
}

// LogAxis has a tick at each power of ten.
func LogAxis(title string, scale widget.LogScale, name func(power int) string) Axis {
	axis := Axis{Title: title}
	for power := range int(scale) + 1 {
		axis.Ticks = append(axis.Ticks, Tick{float64(power) / float64(scale), name(power)})
	}
	return axis
}

// Series is one line of a chart. Its points are shares of the two axes.
type Series struct {
	Name   string
	Points []vector.Point
}

const (
	plotWidth, plotHeight = 240.0, 170.0
	plotLeft, plotTop     = 38.0, 20.0
)

func plotted(share vector.Point) vector.Point {
	return Pt(plotLeft+share.X*plotWidth, plotTop+(1-share.Y)*plotHeight)
}

func axes(x, y Axis) vector.Drawing {
	d := vector.Drawing{W: plotLeft + plotWidth + 14, H: plotTop + plotHeight + 32}
	for _, tick := range y.Ticks {
		at := plotted(Pt(0, tick.Share))
		d.Add(vector.Line(at, at.Plus(plotWidth, 0), hairline), Write(at.Plus(-5, 0), vector.End, tick.Label, Small))
	}
	for _, tick := range x.Ticks {
		at := plotted(Pt(tick.Share, 0))
		d.Add(vector.Line(at, at.Plus(0, 3), Outline), Write(at.Plus(0, 10), vector.Middle, tick.Label, Small))
	}
	corner := []vector.Point{plotted(Pt(0, 1)), plotted(Pt(0, 0)), plotted(Pt(1, 0))}
	d.Add(vector.Path{Points: corner, Style: Outline})
	d.Add(Write(Pt(plotLeft, 6), vector.Start, y.Title, Medium))
	d.Add(Write(plotted(Pt(0.5, 0)).Plus(0, 25), vector.Middle, x.Title, Medium))
	return d.Described("A chart of " + y.Title + " against " + x.Title)
}

// LineChart draws series beside their names. Each has a marker of its own, on every so many of its points.
func LineChart(x, y Axis, series []Series, markEvery int) vector.Drawing {
	d := axes(x, y)
	var key vector.Drawing
	var entries []vector.Drawing
	for i, s := range series {
		style := Pen(seriesRoles[i%len(seriesRoles)], 1)
		style.Dashed = i >= len(markerOutlines)
		points := make([]vector.Point, len(s.Points))
		for n, share := range s.Points {
			points[n] = plotted(share)
		}
		if len(points) > 1 {
			d.Add(vector.Path{Points: points, Style: style})
		}
		// Lines that run together take turns with their markers.
		for n := i * markEvery / len(series); n < len(points); n += markEvery {
			d.Add(marker(i, points[n]))
		}
		sample := lineSwatch(style)
		sample.Add(marker(i, Pt(sample.W/2, sample.H/2)))
		entry := KeyEntry(sample, s.Name)
		entries = append(entries, entry)
		key.Put(entry, Pt(0, key.H))
		key.W = max(key.W, entry.W)
		key.H += 14
	}
	return vector.Row(4, d, key).OnPage(d, vector.Row(0, entries...))
}

var seriesRoles = []role.Role{role.Line, role.SecondSeries, role.ThirdSeries}

var markerOutlines = [][]vector.Point{
	{Pt(-2.2, -2.2), Pt(2.2, -2.2), Pt(2.2, 2.2), Pt(-2.2, 2.2)},
	{Pt(0, -3), Pt(2.8, 2.2), Pt(-2.8, 2.2)},
	nil, // a circle
	{Pt(0, -3.2), Pt(2.8, 0), Pt(0, 3.2), Pt(-2.8, 0)},
	{Pt(0, 3), Pt(2.8, -2.2), Pt(-2.8, -2.2)},
}

// marker is solid for the first few series, and hollow for the rest.
func marker(series int, at vector.Point) vector.Shape {
	color := seriesRoles[series%len(seriesRoles)]
	style := Filled(Pen(color, 0.8), color)
	if series >= len(markerOutlines) {
		style.Fill = role.Paper
	}
	var points []vector.Point
	for _, corner := range markerOutlines[series%len(markerOutlines)] {
		points = append(points, at.Plus(corner.X, corner.Y))
	}
	if points == nil {
		return Circle(at, 2.4, style)
	}
	return vector.Path{Points: points, Style: style}
}

// Histogram draws a column for each of at least one count, from 0 on, and labels one of them unless that is -1.
func Histogram(xTitle, yTitle string, counts []int64, picked int, label string) vector.Drawing {
	most := slices.Max(counts)
	step := roundStep(most)
	top := (most/step + 1) * step
	y := Axis{Title: yTitle}
	for n := int64(0); n <= top; n += step {
		y.Ticks = append(y.Ticks, Tick{float64(n) / float64(top), text.Number(n)})
	}
	middle := func(n int) float64 { return (float64(n) + 0.5) / float64(len(counts)) }
	x := Axis{Title: xTitle}
	for n := 0; n < len(counts); n += 5 {
		x.Ticks = append(x.Ticks, Tick{middle(n), text.Number(n)})
	}
	d := axes(x, y)
	width := 0.75 * plotWidth / float64(len(counts))
	for n, count := range counts {
		share := float64(count) / float64(top)
		style := vector.Style{Fill: role.QuietBar}
		if n == picked {
			style.Fill = role.Line
		}
		d.Add(Rect(plotted(Pt(middle(n), share)).Plus(-width/2, 0), width, share*plotHeight, style))
	}
	if picked >= 0 {
		peak := plotted(Pt(middle(picked), float64(counts[picked])/float64(top)))
		above := Pt(peak.X, plotTop+4)
		d.Add(vector.Line(peak, above, Dashed))
		if middle(picked) > 0.5 {
			d.Add(Write(above.Plus(-3, 3), vector.End, label, Small))
		} else {
			d.Add(Write(above.Plus(3, 3), vector.Start, label, Small))
		}
	}
	return d
}

// roundStep is the least of 1, 2, 5, 10 and so on that reaches a number in six steps.
func roundStep(most int64) int64 {
	for power := int64(1); ; power *= 10 {
		for _, step := range []int64{power, 2 * power, 5 * power} {
			if most < 6*step {
				return step
			}
		}
	}
}

// Columns is a small chart of at least one value, with the last picked out and written above its column.
func Columns(name string, values []int) vector.Drawing {
	const left, top, width, height, widest = 18.0, 14.0, 230.0, 60.0, 16.0
	d := vector.Drawing{W: left + width + 6, H: top + height + 5}
	most := max(1, slices.Max(values))
	pitch := min(widest, width/float64(len(values)))
	for i, value := range values {
		tall := height * float64(value) / float64(most)
		corner := Pt(left+pitch*float64(i), top+height-tall)
		fill := role.QuietBar
		if i == len(values)-1 {
			fill = role.Bar
			d.Add(Write(corner.Plus(0.4*pitch, -7), vector.Middle, text.Number(value), Bold))
		}
		d.Add(Rect(corner, 0.8*pitch, tall, vector.Style{Fill: fill}))
	}
	d.Add(vector.Line(Pt(left, top+height), Pt(left+width, top+height), Outline))
	d.Add(Write(Pt(left-4, top), vector.End, text.Number(most), Small))
	d.Add(Write(Pt(left-4, top+height), vector.End, "0", Small))
	return d.Described("Columns of " + name + ": " + strings.Trim(fmt.Sprint(values), "[]"))
}
