package screen

import (
	"context"

	"boardwalk/solver/search"
	"boardwalk/solver/tree"
	"boardwalk/views"
)

// forest is the trees on the screen.
type forest struct {
	main, versus *views.SearchTree
	stops        map[string][]int64 // of the first, by pace
}

// buildForest records one search, or two with half of the memory each. Versus may be nil.
// If the screen is hidden and another needs the memory, it begins again once the screen is shown.
func buildForest(ctx context.Context, build, versus TreeBuilder, progress func(nodes int)) *forest {
	options := tree.Options{Progress: progress, Memory: search.Budget(ctx)}
	if versus != nil {
		options.Memory /= 2
	}
	for {
		trees := tryForest(ctx, build, versus, options)
		if !wasStopped(trees.main) && !wasStopped(trees.versus) || ctx.Err() != nil {
			return trees
		}
		search.Proceed(ctx)
	}
}

func tryForest(ctx context.Context, build, versus TreeBuilder, options tree.Options) *forest {
	trees := &forest{main: build(ctx, options)}
	if versus != nil && trees.main.Tree != nil {
		first := search.NewClaim(ctx)
		defer first.Release()
		first.Hold(trees.main.Bytes())
		trees.versus = versus(first.Context(), options)
		trees.main.AlignWith(trees.versus)
	}
	return trees
}

func wasStopped(s *views.SearchTree) bool {
	return s != nil && s.Tree != nil && s.Tree.Outcome == search.Stopped && !s.Tree.Truncated
}
