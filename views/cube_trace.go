package views

import "boardwalk/solver/cube"

type cubeTrace struct{ Trace[cube.Snapshot] }

// CubeTrace is the Cube screen in Trace mode.
func CubeTrace(t Trace[cube.Snapshot]) Scene { return cubeTrace{t} }

func (c cubeTrace) figure() cubeFigure {
	return cubeFigure{c.State.Corners, func(corner int) color { return walkFace(c.State.Snapshot, corner) }, -1}
}

func (c cubeTrace) spotlight(a area) { c.figure().draw(a) }

func (c cubeTrace) draw(a area) {
	left, side := besidePicture(a)
	figure, figures := c.figure(), c.headline()
	var below area
	if left.H > 26 {
		left, below = left.splitTop(left.H - figure.sumsHeight(left.W))
		figure.drawSums(below)
	} else if side.W > 0 && figure.digits()+2 <= (left.W-5)/4 { // longer numbers need the rows for their list
		left, below = left.splitTop(left.H - countersHeight(figures, left.W))
		drawCounters(below, figures)
		figures = nil
	}
	if figure.draw(left.part(0, 0, left.W-1, left.H)); side.W > 0 {
		c.drawPanes(side, "", walkStructure(c.State.Snapshot, " "), figures)
	}
}
