package scene

import (
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/widget"
)

// CountsPane shows some stats: as a list, as a line over the projector's picture, or large where there is room.
func CountsPane(view View, stats []widget.Stat) Pane {
	switch {
	case view.Few():
		return LargeCountsPane(view, stats)
	case view.Projected:
		draw := func(a canvas.Area) { widget.DrawStatsLine(a, stats) }
		return Pane{Name: Counts, Strip: true, Draw: draw, Least: canvas.Size{H: 1}}
	}
	const valueWidth = 5
	width := 0
	for _, stat := range stats {
		width = max(width, canvas.TextWidth(stat.Label)+1+valueWidth)
	}
	margin := widget.PaneMargin
	return Pane{
		Name: Counts, Draw: func(a canvas.Area) { DrawCounts(a, countsTitle, stats) },
		Least: canvas.Size{W: width + margin.W, H: (len(stats)+1)/2 + margin.H},
		Most:  canvas.Size{W: 2*width + 2*margin.W, H: len(stats) + margin.H},
		Measure: func(room canvas.Size) canvas.Size {
			if room.W >= 2*width+margin.W { // in two columns
				room.H = (len(stats)+1)/2 + margin.H
			} else if room.H < len(stats)+margin.H {
				return canvas.Size{}
			}
			return room
		},
	}
}

// LargeCountsPane is for stats that are themselves what is being taught.
func LargeCountsPane(view View, stats []widget.Stat) Pane {
	margin := widget.PaneMargin
	sizes := []canvas.Numerals{canvas.MediumNumerals}
	if view.Projected || view.Few() {
		sizes = []canvas.Numerals{canvas.TallNumerals, canvas.MediumNumerals}
	}
	least := widget.LargeStatSize(stats, canvas.MediumNumerals)
	measure := func(room canvas.Size) canvas.Size {
		for _, numerals := range sizes {
			one := widget.LargeStatSize(stats, numerals)
			across := min(len(stats), (room.W-margin.W+widget.ColumnGap)/one.W)
			down := (len(stats) + across - 1) / max(1, across)
			if height := down*(one.H+1) - 1 + margin.H; across > 0 && height <= room.H {
				across = (len(stats) + down - 1) / down
				return canvas.Size{W: across*(one.W+one.W/2) + margin.W, H: height}
			}
		}
		return canvas.Size{}
	}
	return Pane{
		Name: Counts, Draw: func(a canvas.Area) { DrawCounts(a, countsTitle, stats) }, Measure: measure,
		Least: canvas.Size{W: least.W + margin.W, H: least.H + margin.H}, Spare: len(stats) == 0,
	}
}

const countsTitle = "So far"

// DrawCounts draws a pane of stats, large if they fit so.
func DrawCounts(a canvas.Area, title string, stats []widget.Stat) {
	a = widget.Pane(a, title, "")
	if !widget.DrawLargeStats(a, stats) {
		widget.DrawSpacedStats(a, stats)
	}
}

// BoardPane is a picture that is what the scene is about. Measure is nil if it fills any room.
func BoardPane(draw func(canvas.Area), measure func(canvas.Size) canvas.Size) Pane {
	const weight = 6
	return Pane{Name: Board, Draw: draw, Measure: measure, Least: canvas.Size{W: 24, H: 6}, Weight: weight}
}

// BoardAndCounts is the panes of a scene whose picture fills any room, under a line of stats.
func BoardAndCounts(view View, draw func(canvas.Area), stats []widget.Stat) []Pane {
	counts := CountsPane(View{Room: view.Room, Projected: true, Chosen: view.Chosen}, stats)
	if counts.Strip && view.Roomy() {
		counts.Least.H = canvas.MediumNumerals.Rows()
	}
	return []Pane{BoardPane(draw, nil), counts.ShownIf(len(stats) > 0)}
}
