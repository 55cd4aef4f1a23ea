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
