package cubeview

import (
	"boardwalk/solver/cube"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/scene"
)

// unbalancedPair is the pair of faces that a sentence names as unequal, or nil.
func unbalancedPair(corners cube.Corners) *cube.Pair {
	if pair, found := corners.Unbalanced(); found {
		return &pair
	}
	return nil
}

// besideCube gives the cube as many columns as its height lets it use, and the panes the rest.
func besideCube(a canvas.Area, picture Cube) (left, side canvas.Area) {
	left, side = scene.BesidePicture(a)
	if wanted := 2*a.H + 8*picture.Digits() + 8; side.W > 0 && wanted < left.W {
		left, side = a.SplitLeft(wanted, 1)
	}
	return left.Part(0, 0, left.W-1, left.H), side
}

// drawSums draws the sums as large as they go while some rows are kept under them, and returns those.
func drawSums(a canvas.Area, picture Cube, kept int) canvas.Area {
	sums, rest := a.SplitTop(picture.LargeSumsHeight(a.Part(0, 0, a.W, a.H-kept)))
	picture.DrawSums(sums)
	return rest
}

// projectCube draws the cube with only its sums beside it.
func projectCube(a canvas.Area, picture Cube) {
	left, side := besideCube(a, picture)
	picture.Draw(left)
	picture.DrawSums(side.Centered(canvas.Size{W: side.W, H: picture.LargeSumsHeight(side)}))
}

// pane gives the cube as many columns as its height lets it use.
func (c Cube) pane() scene.Pane {
	sides := 8*c.Digits() + 8
	pane := scene.BoardPane(c.Draw, func(room canvas.Size) canvas.Size {
		return canvas.Size{W: 2*room.H + sides, H: max(room.W/2, 14)}
	})
	pane.Least = canvas.Size{W: 36, H: 12}
	if c.needsLegend(pane.Least.W) {
		pane.Least.H = leastRows + len(c.Corners) + 1
	}
	return pane
}

// sumsPane has the sums of opposite faces. A projector with no room for all three large shows the pair that decides.
func (c Cube) sumsPane(view scene.View) scene.Pane {
	const width, largeRows = 36, 7
	pane := scene.Pane{Name: scene.Chart, Draw: c.DrawSums, Weight: 2}
	pane.Least = canvas.Size{W: width, H: c.SumsHeight(width)}
	if view.Projected {
		pane.Draw = c.DrawDecidingSums
	}
	if view.Projected || view.Roomy() {
		pane.Least.H = max(pane.Least.H, largeRows)
	}
	if !view.Few() {
		pane.Most.H = pane.Least.H + 1
	}
	return pane
}
