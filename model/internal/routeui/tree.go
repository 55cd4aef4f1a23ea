package routeui

import (
	"cmp"
	"context"

	"boardwalk/model/internal/place"
	"boardwalk/model/internal/screen"
	"boardwalk/solver/route"
	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
	"boardwalk/solver/tree"
	"boardwalk/views"
)

// record keeps a search's tree. Of one that would never end it keeps enough to see it go round, and returns why.
func record(
	ctx context.Context, a statespace.Algorithm, problem route.Problem, options tree.Options,
) (recorded *statespace.Tree, endless *statespace.Result) {
	if problem.Rules.Skip == statespace.SkipNothing {
		if r := a.Solve(ctx, problem.ToSearch(), nil); r.Outcome == search.Stuck {
			endless = &r
			options.Limit = cmp.Or(options.Limit, 2*int(r.Generated+1))
		}
	}
	return a.Tree(ctx, problem.ToSearch(), options), endless
}

func treeOf(drawing *views.RouteMap, a statespace.Algorithm, problem route.Problem, title string) screen.TreeBuilder {
	return func(ctx context.Context, options tree.Options) *views.SearchTree {
		recorded, endless := record(ctx, a, problem, options)
		if endless != nil {
			return views.RouteTree(drawing, recorded, title+", endless", problem.Space())
		}
		return views.RouteTree(drawing, recorded, title, problem.Space())
	}
}

func (in *input) versusChoices() (choices []screen.Rival) {
	for _, a := range statespace.Algorithms {
		if a.Name != in.algorithm.Name {
			choices = append(choices, screen.Rival{Name: a.Name, Title: a.Title, About: a.About})
		}
	}
	for _, skip := range statespace.Skips {
		own := in.algorithm.Follows(in.Rules).Skip
		if in.algorithm.Follows(statespace.Rules{Skip: skip}).Skip == skip && skip != own {
			name := in.algorithm.Name + ":" + skip.String()
			rival := screen.Rival{Name: name, Title: "Skip " + skip.String(), About: place.SkipMeaning(skip)}
			choices = append(choices, rival)
		}
	}
	return choices
}

func newTree(s screen.Scope, in *input) screen.Screen {
	drawing := in.ready()
	setup := screen.TreeSetup{ByExpansion: true, Own: in.algorithmKeys()}
	usual := statespace.AStar
	if in.algorithm.Informed {
		usual = statespace.UniformCost
	}
	setup.VersusKey = in.VersusKey(in.versusChoices, usual.Name)
	if other, problem, err := parseSearch(in.Versus, in.Problem); err == nil {
		setup.Versus = treeOf(drawing, other, problem, titleBeside(other, problem, in.Rules))
	}
	build := treeOf(drawing, in.algorithm, in.Problem, in.Title(in.algorithm))
	if in.log.replay != nil {
		build = in.logTree(drawing)
	}
	return screen.NewTree(s, build, setup)
}

// logTree is the tree of the user's own search.
func (in *input) logTree(drawing *views.RouteMap) screen.TreeBuilder {
	algorithm, replay := in.algorithm, *in.log.replay
	title := screen.LogTitle(in.Title(algorithm))
	return screen.LogTree(func(ctx context.Context, options tree.Options) *views.SearchTree {
		return views.RouteTree(drawing, algorithm.Tree(ctx, replay, options), title, replay.Space)
	})
}
