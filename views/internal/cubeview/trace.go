package cubeview

import (
	"boardwalk/solver/cube"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/searchview"
	"boardwalk/views/internal/walkview"
	"boardwalk/views/internal/widget"
)

type cubeTrace struct {
	searchview.TraceScene[cube.Snapshot]
}

// Trace is the Cube screen in Trace mode.
func Trace(t searchview.Trace[cube.Snapshot]) scene.Scene {
	return cubeTrace{searchview.TraceScene[cube.Snapshot]{Trace: t}}
}

func (c cubeTrace) picture() Cube {
	color := func(corner int) role.Role { return walkview.RoleAt(c.State.Snapshot, corner) }
	drawn := Cube{Corners: c.State.Corners, Role: color, Cursor: -1}
	if c.State.AtLeaf() { // only there are the faces summed
		drawn.Summed = unbalancedPair(c.State.Corners)
	}
	if m := c.Motion; m != nil {
		drawn.Passing = picture.Pass(m.From.Corners[:], c.State.Corners[:], m.Progress)
	}
	return drawn
}

func (c cubeTrace) DrawProjected(a canvas.Area) {
	picture := c.picture()
	left, side := besideCube(a, picture)
	if side.W > 0 && a.W >= 3*scene.SideWidth-4 { // the panes are taught too, so the cube gives way to them
		left, side = a.SplitLeft(min(left.W, a.W*2/5), 1)
	}
	if width := max(walkview.StackWidth, side.W*3/10); side.W >= scene.SideWidth+width {
		var stack canvas.Area
		side, stack = side.SplitLeft(side.W-width-1, 1)
		walkview.Stack{Walk: c.State.Snapshot}.Draw(stack)
	}
	tree := walkview.Recursion{Walk: c.State.Snapshot, Separator: " "}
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

func (c cubeTrace) Draw(a canvas.Area) {
	picture := c.picture()
	left, side := besideCube(a, picture)
	stats := c.Headline()
	var below canvas.Area
	if left.H > 26 {
		left, below = left.SplitTop(left.H - picture.LargeSumsHeight(left.Part(0, 0, left.W, left.H/4)))
		picture.DrawSums(below)
	} else if side.W > 0 && picture.Digits()+2 <= left.W/3 { // longer numbers need the rows for their list
		left, below = left.SplitTop(left.H - widget.StatsHeight(stats, left.W))
		searchview.DrawCounters(below, stats)
		stats = nil
	}
	picture.Draw(left)
	if side.W > 0 {
		c.DrawPanes(side, "", walkview.Structure(c.State.Snapshot, " "), stats)
	}
}
