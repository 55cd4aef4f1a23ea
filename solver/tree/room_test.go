package tree_test

import (
	"testing"

	"boardwalk/solver/permute"
	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/tree"
)

func TestEveryTreeStopsAtItsMemory(t *testing.T) {
	const memory = 4 << 20
	ctx := t.Context()
	trees := map[string]*tree.Tree{}
	for _, algorithm := range queens.Algorithms {
		if algorithm.Complete {
			trees[algorithm.Name] = algorithm.Tree(ctx, queens.Problem{Size: 14, Memory: memory}, tree.Options{}).Tree
		}
	}
	hard := sliderProblem(t, "0,12,9,13,15,11,10,14,3,7,5,6,4,8,2,1")
	hard.Memory = memory
	hard.Heuristic = slider.Manhattan
	for _, algorithm := range []slider.Algorithm{slider.BFS, slider.AStar, slider.IDAStar} {
		trees[algorithm.Name] = algorithm.Tree(ctx, hard, tree.Options{}).Tree
	}
	walk := permute.Swapping.New(letters("abcdefghijk"))
	trees["permute"] = tree.Record(search.WithBudget(ctx, memory), walk, tree.Options{})

	for name, recorded := range trees {
		if recorded.Outcome != search.Limit || recorded.Truncated || recorded.Bytes() > memory ||
			recorded.Bytes() < memory/4 || recorded.Whole().Nodes != recorded.Len() {
			t.Errorf("%s: %v, %d nodes, %d bytes", name, recorded.Outcome, recorded.Len(), recorded.Bytes())
		}
	}
}
