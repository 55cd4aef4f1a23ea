package views

import (
	"boardwalk/solver/cube"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/cubeview"
	"boardwalk/views/internal/scene"
)

// CubeSolve is the Cube screen in Solve mode.
type CubeSolve cubeview.Solve

// CubePlay is the Cube screen in Play mode.
type CubePlay cubeview.Play

func (c CubeSolve) body() scene.Scene { return cubeview.Solve(c) }
func (c CubePlay) body() scene.Scene  { return cubeview.Play(c) }

// CubeTrace is the Cube screen in Trace mode.
func CubeTrace(t Trace[cube.Snapshot]) Scene { return opaque{cubeview.Trace(t)} }

// CubeTree makes the tree of a walk over a cube's numbers ready to draw.
func CubeTree(t *tree.Tree, numbers cube.Corners) *SearchTree { return cubeview.Tree(t, numbers) }

// CubeReplay is the first arrangement of a class on its way to becoming another.
type CubeReplay = cubeview.Replay
