package permuteui

import (
	"context"

	"boardwalk/model/internal/screen"
	"boardwalk/solver/permute"
	"boardwalk/solver/tree"
	"boardwalk/views"
)

func newTrace(s screen.Scope, in *input) screen.Screen {
	return screen.NewTrace(s, permute.Swapping, in.items, views.PermuteTrace, treeOf(in.items))
}

func newTree(s screen.Scope, in *input) screen.Screen {
	return screen.NewTree(s, treeOf(in.items), screen.TreeSetup{})
}

func treeOf(items permute.Items) screen.TreeBuilder {
	return func(ctx context.Context, options tree.Options) *views.SearchTree {
		return views.PermuteTree(tree.Record(ctx, permute.Swapping.New(items), options), items)
	}
}
