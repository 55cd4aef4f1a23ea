package cubeui

import (
	"context"

	"boardwalk/model/internal/screen"
	"boardwalk/solver/cube"
	"boardwalk/solver/tree"
	"boardwalk/views"
)

func newTrace(s screen.Scope, in *input) screen.Screen {
	return screen.NewTrace(s, cube.Swapping, in.Numbers, views.CubeTrace, treeOf(in.Numbers))
}

func newTree(s screen.Scope, in *input) screen.Screen {
	return screen.NewTree(s, treeOf(in.Numbers), screen.TreeSetup{})
}

func treeOf(numbers cube.Corners) screen.TreeBuilder {
	return func(ctx context.Context, options tree.Options) *views.SearchTree {
		return views.CubeTree(tree.Record(ctx, cube.Swapping.New(numbers), options), numbers)
	}
}
