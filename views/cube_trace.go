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
	picture := figure.Cube{Corners: c.State.Corners, Color: color, Cursor: -1}
	if c.State.AtLeaf() { // only there are the faces summed
		picture.Summed = unbalancedPair(c.State.Corners)
	}
	if m := c.Motion; m != nil {
		picture.Passing = figure.Pass(m.From.Corners[:], c.State.Corners[:], m.Progress)
	}
	return picture
}

func (c cubeTrace) drawProjected(a canvas.Area) {
	picture := c.picture()
	left, side := besideCube(a, picture)
	if side.W > 0 && a.W >= 3*sideWidth-4 { // the panes are taught too, so the cube gives way to them
		left, side = a.SplitLeft(min(left.W, a.W*2/5), 1)
	}
	if width := max(stackWidth, side.W*3/10); side.W >= sideWidth+width {
		var stack canvas.Area
		side, stack = side.SplitLeft(side.W-width-1, 1)
		figure.WalkStack{Walk: c.State.Snapshot}.Draw(stack)
	}
	tree := figure.WalkTree{Walk: c.State.Snapshot, Separator: " "}
	var sums canvas.Area
	if cubeRows := left.W / 2; left.H-cubeRows >= picture.SumsHeight(left.W) {
		left, sums = left.SplitTop(cubeRows)
	} else {
		sums, side = side.SplitTop(max(picture.SumsHeight(side.W), side.H/4))
	}
	picture.DrawDecidingSums(sums)
	picture.Draw(left)
	tree.Draw(side)
}

func (c cubeTrace) draw(a canvas.Area) {
	picture := c.picture()
	left, side := besideCube(a, picture)
	stats := c.headline()
	var below canvas.Area
	if left.H > 26 {
		left, below = left.SplitTop(left.H - picture.LargeSumsHeight(left.Part(0, 0, left.W, left.H/4)))
		picture.DrawSums(below)
	} else if side.W > 0 && picture.Digits()+2 <= left.W/3 { // longer numbers need the rows for their list
		left, below = left.SplitTop(left.H - widget.StatsHeight(stats, left.W))
		drawCounters(below, stats)
		stats = nil
	}
	picture.Draw(left)
	if side.W > 0 {
		c.drawPanes(side, "", walkStructure(c.State.Snapshot, " "), stats)
	}
}
