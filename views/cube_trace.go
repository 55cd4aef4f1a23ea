package views

import (
	"boardwalk/solver/cube"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/figure"
	"boardwalk/views/internal/widget"
)

type cubeTrace struct{ Trace[cube.Snapshot] }

// CubeTrace is the Cube screen in Trace mode.
func CubeTrace(t Trace[cube.Snapshot]) Scene { return cubeTrace{t} }

func (c cubeTrace) picture() figure.Cube {
	color := func(corner int) canvas.Color { return figure.WalkColor(c.State.Snapshot, corner) }
	return figure.Cube{Corners: c.State.Corners, Color: color, Cursor: -1}
}

func (c cubeTrace) drawProjected(a canvas.Area) { c.picture().Draw(a) }

func (c cubeTrace) draw(a canvas.Area) {
	left, side := besidePicture(a)
	picture := c.picture()
	stats := c.headline()
	var below canvas.Area
	if left.H > 26 {
		left, below = left.SplitTop(left.H - picture.SumsHeight(left.W))
		picture.DrawSums(below)
	} else if side.W > 0 && picture.Digits()+2 <= (left.W-5)/4 { // longer numbers need the rows for their list
		left, below = left.SplitTop(left.H - widget.StatsHeight(stats, left.W))
		drawCounters(below, stats)
		stats = nil
	}
	picture.Draw(left.Part(0, 0, left.W-1, left.H))
	if side.W > 0 {
		c.drawPanes(side, "", walkStructure(c.State.Snapshot, " "), stats)
	}
}
