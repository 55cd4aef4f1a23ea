package sliderui

import (
	"context"
	"slices"

	"boardwalk/model/internal/place"
	"boardwalk/model/internal/screen"
	"boardwalk/solver/slider"
	"boardwalk/solver/statespace"
	"boardwalk/solver/tree"
	"boardwalk/views"
)

func treeOf(s Search) screen.TreeBuilder {
	return func(ctx context.Context, options tree.Options) *views.SearchTree {
		return views.SliderTree(s.Algorithm.Tree(ctx, traceable(s).Problem, options))
	}
}

func (in *input) versusChoices() (choices []screen.Rival) {
	for _, a := range slider.Algorithms {
		if !a.Informed {
			if a.Name != in.Traced().Name {
				choices = append(choices, screen.Rival{Name: a.Name, Title: a.Title, About: a.About})
			}
			continue
		}
		for _, h := range slices.DeleteFunc(heuristicsFor(in.Problem), needsTables) {
			rival := screen.Rival{Name: a.Name + ":" + h.String(), Title: a.Title + " " + h.String(), About: h.About()}
			choices = append(choices, rival)
		}
	}
	traced := in.Traced()
	for _, skip := range statespace.Skips {
		if traced.Follows(skip) && skip != traced.Waiting(in.Problem).Problem.Skip {
			name := traced.Name + ":" + skip.String()
			rival := screen.Rival{Name: name, Title: "Skip " + skip.String(), About: place.SkipMeaning(skip)}
			choices = append(choices, rival)
		}
	}
	return choices
}

func newTree(s screen.Scope, in *input) screen.Screen {
	in.warn(place.Tree)
	build := treeOf(Search{Algorithm: in.Traced(), Problem: in.Problem})
	if log := in.currentLog(); log != nil {
		build = screen.LogTree(log.tree)
	}
	setup := screen.TreeSetup{ByExpansion: true, Replayed: in.currentLog() != nil}
	usual := slider.BFS.Name
	if !in.Traced().Informed {
		usual = slider.AStar.Name + ":" + slider.Manhattan.String()
	}
	setup.VersusKey = in.VersusKey(in.versusChoices, usual)
	setup.Own = in.algorithmKeys("draw", in.follow)
	if other, err := ParseSearch(in.Versus, in.Problem); err == nil {
		setup.Versus = treeOf(other)
	}
	return screen.NewTree(s, build, setup)
}
