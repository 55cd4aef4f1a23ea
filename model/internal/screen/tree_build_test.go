package screen

import (
	"context"
	"testing"
	"testing/synctest"

	"boardwalk/solver/permute"
	"boardwalk/solver/search"
	"boardwalk/solver/tree"
	"boardwalk/views"
)

func TestAHiddenTreeGivesUpItsMemoryAndIsBuiltWholeLater(t *testing.T) {
	const memory = 32 << 20
	items := permute.ItemsOf([]string{"a", "b", "c", "d", "e", "f", "g", "h"})
	builds := 0
	build := func(ctx context.Context, options tree.Options) *views.SearchTree {
		builds++
		return views.PermuteTree(tree.Record(ctx, permute.Swapping.New(items), options), items)
	}
	synctest.Test(t, func(t *testing.T) {
		shared := search.WithBudget(t.Context(), memory)
		ctx, gate := search.WithGate(shared)
		var trees *forest
		go func() {
			trees = buildForest(ctx, build, nil, func(int) {
				if builds == 1 {
					gate.Shut()
				}
			})
		}()
		synctest.Wait()
		front := search.NewClaim(shared)
		front.Hold(memory)
		synctest.Wait()
		front.Release()
		gate.Open()
		synctest.Wait()
		if outcome := trees.main.Tree.Outcome; builds != 2 || outcome != search.Exhausted {
			t.Errorf("after %d builds it ends as %v", builds, outcome)
		}
	})
}
