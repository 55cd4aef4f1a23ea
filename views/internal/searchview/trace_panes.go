package searchview

import (
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
)

// This file has the panes that any search's Trace may offer.

// CodePane is the pseudocode, with the line that has just run lit.
func (t TraceScene[S]) CodePane(view scene.View, note string) scene.Pane {
	least := canvas.Size{W: t.codeWidth() + widget.PaneMargin.W, H: len(t.Code) + widget.PaneMargin.H}
	most := canvas.Size{W: least.W + 8, H: least.H}
	if view.Few() || view.Projected && view.Roomy() {
		most = canvas.Size{W: least.W + 20, H: least.H + len(t.Code) + 1}
	}
	measure := func(room canvas.Size) canvas.Size {
		if room.H < most.H {
			room.H = least.H
		}
		return room
	}
	draw := func(a canvas.Area) { t.drawCode(widget.Pane(a, t.Title, note), view.Projected) }
	return scene.Pane{Name: scene.Code, Draw: draw, Least: least, Most: most, Measure: measure}
}

// LowCodePane is the pseudocode in two columns under a rule, for a picture that needs the window's width.
func (t TraceScene[S]) LowCodePane(view scene.View) scene.Pane {
	rows := (len(t.Code) + 1) / 2
	draw := func(a canvas.Area) {
		rule, columns := a.SplitTop(1)
		rule.Fill("─", canvas.Ink{Fg: role.Border})
		rule.Write(2, 0, canvas.BoldTinted(role.Link, " "+t.Title+" "))
		for i := range t.Code {
			t.drawLine(columns.Part(i/rows*a.W/2, i%rows, a.W/2, 1), i+1, view.Projected)
		}
	}
	size := canvas.Size{W: view.Room.W, H: rows + 1}
	return scene.Pane{Name: scene.Code, Draw: draw, Least: size, Most: size}
}

func (t TraceScene[S]) codeWidth() int {
	width := canvas.TextWidth(t.Title) + 2
	for _, line := range t.Code {
		width = max(width, canvas.TextWidth(line))
	}
	return max(width, scene.SideWidth-widget.PaneMargin.W)
}

// drawCode leaves a row between the lines if there is room, and the lit line's bar then reaches into those.
func (t TraceScene[S]) drawCode(a canvas.Area, projected bool) {
	a = a.WithPadding()
	if a.H <= 2*len(t.Code) {
		top := canvas.Clamp(t.Line-a.H/2, 0, max(0, len(t.Code)-a.H))
		for i := top; i < len(t.Code); i++ {
			t.drawLine(a.Row(i-top), i+1, projected)
		}
		return
	}
	a = a.Centered(canvas.Size{W: a.W, H: 2*len(t.Code) + 1})
	if t.Line > 0 && !a.Mono() && !a.ASCII() {
		a.Band(float64(2*t.Line)-1.5, float64(2*t.Line)+0.5, litInk(projected).Bg)
	}
	for i := range t.Code {
		t.drawLine(a.Row(2*i+1), i+1, projected)
	}
}

func litInk(projected bool) canvas.Ink {
	if projected {
		return canvas.Ink{Fg: role.OnBright, Bg: role.Current, Bold: true, Marked: true}
	}
	return canvas.Ink{Fg: role.OnSelection, Bg: role.Selection, Bold: true, Marked: true}
}

func (t TraceScene[S]) drawLine(a canvas.Area, number int, projected bool) {
	line := canvas.Dim(t.Code[number-1])
	if number == t.Line {
		line.Ink = litInk(projected)
		a.Fill(" ", line.Ink)
		a.Put(0, 0, "▸", line.Ink)
	}
	a.Write(1, 0, line)
}

// TreePane is the tree as it grows, or the latest steps of a search that has outgrown its tree.
func (t TraceScene[S]) TreePane() scene.Pane {
	draw := t.drawLog
	if t.Tree.drawable() {
		draw = t.Tree.drawLive
	}
	return scene.Pane{Name: scene.Tree, Draw: draw, Least: canvas.Size{W: 36, H: 10}, Weight: 2}
}

// StackPane is a pile of up to so many entries, each of which is words and numbers as wide as the sample's.
func StackPane(view scene.View, title string, entries [][]string, most int, sample []string) scene.Pane {
	const fewestRows = 4
	margin := widget.PaneMargin
	most = max(1, most)
	var widest []canvas.Span
	for _, part := range sample {
		widest = append(widest, canvas.Normal(part))
	}
	textWidth := max(canvas.SpansWidth(widest), len(title)+2)
	least := canvas.Size{W: textWidth + margin.W, H: min(most, fewestRows) + margin.H}
	tallest := 3
	if view.Projected || view.Roomy() || view.Few() {
		tallest = canvas.HugeNumerals.Rows() + 2
	}
	measure := func(room canvas.Size) canvas.Size {
		rows := min((room.H-margin.H)/most, tallest)
		width := least.W + 6
		for _, numerals := range []canvas.Numerals{canvas.MediumNumerals, canvas.TallNumerals} {
			if large := numerals.Width(widest...) + margin.W; numerals.Rows() < rows && large <= room.W {
				width = large + 2
			}
		}
		if rows > 0 {
			room.H = rows*most + margin.H
		}
		return canvas.Size{W: width, H: room.H}
	}
	draw := func(a canvas.Area) { widget.DrawPile(a, title, entries, most) }
	return scene.Pane{Name: scene.Stack, Draw: draw, Least: least, Measure: measure, Weight: 2}
}

// RoundsPane puts a deepening search's round and bound before its other counts. On a projector they are large.
func RoundsPane(view scene.View, round int, bound string, informed bool, expanded int64) scene.Pane {
	label := "Depth bound"
	if informed {
		label = "Bound on f"
	}
	stats := []widget.Stat{
		{Label: "Round", Value: "-"}, widget.KeyStat(label, "-"), widget.CountStat("Expanded", expanded),
	}
	if round > 0 {
		stats[0].Value = text.Number(round)
		stats[1].Value = bound
	}
	if !view.Projected && !view.Roomy() {
		return scene.CountsPane(view, stats)
	}
	if !view.Roomy() {
		stats = stats[:2]
	}
	pane := scene.LargeCountsPane(view, stats)
	pane.Weight = 2
	return pane
}
