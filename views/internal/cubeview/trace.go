package cubeview

import (
	"boardwalk/solver/cube"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/searchview"
	"boardwalk/views/internal/walkview"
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

func (c cubeTrace) Panes(view scene.View) []scene.Pane {
	cube := c.picture()
	walk := c.State.Snapshot
	return []scene.Pane{
		cube.pane(),
		c.CodePane(view, "").ShownIf(!view.Projected || view.Roomy()),
		cube.sumsPane(view).ShownIf(view.Projected || view.Roomy()),
		walkview.TreePane(walk, " "),
		walkview.StackPane(view, walk).ShownIf(false),
		scene.CountsPane(view, c.Headline()),
	}
}
