package queensui

import (
	"context"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/screen"
	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/solver/tree"
	"boardwalk/views"
)

func treeOf(algorithm queens.Algorithm, problem queens.Problem) screen.TreeBuilder {
	return func(ctx context.Context, options tree.Options) *views.SearchTree {
		return views.QueensTree(algorithm.Tree(ctx, problem, options))
	}
}

func newTree(s screen.Scope, in *input) screen.Screen {
	searches := func() (choices []screen.Rival) {
		for _, a := range queens.Racers() {
			if a.Complete && a.Name != in.Algorithm.Name {
				choices = append(choices, screen.Rival{Name: a.Name, Title: a.Title, About: a.About})
			}
		}
		return choices
	}
	var setup screen.TreeSetup
	setup.VersusKey = in.VersusKey(searches, queens.ForwardChecking.Name)
	setup.Own = []action.Action{in.algorithmKey()}
	if other, err := search.Pick("algorithm", in.Versus, queens.Algorithms); err == nil {
		setup.Versus = treeOf(other, in.Problem)
	}
	return screen.NewTree(s, treeOf(in.Algorithm, in.Problem), setup)
}
