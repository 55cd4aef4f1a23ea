package model

import (
	"cmp"
	"context"
	"slices"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/place"
	"boardwalk/solver/cube"
	"boardwalk/solver/permute"
	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/tree"
	"boardwalk/views"
)

// rival is a search that Tree mode can set beside the first. Its name is as after --versus.
type rival struct{ name, title, about string }

// versusKey offers a second search, and starts on the usual one if none is chosen.
func (p *puzzle) versusKey(searches func() []rival, usual string) action.Action {
	offer := func() {
		options := searches()
		if p.versus != "" {
			options = append(options, rival{title: "None", about: "back to one tree"})
		}
		choices := make([]dialog.Choice, len(options))
		for i, option := range options {
			choices[i] = dialog.Choose(option.title, option.about, func() {
				p.versus = option.name
				p.reset(place.Tree)
			})
		}
		current := slices.IndexFunc(options, func(option rival) bool { return option.name == cmp.Or(p.versus, usual) })
		p.window.Offer("Versus", current, func() []dialog.Choice { return choices })
	}
	return action.On("v", "versus", "set a second search beside it", offer)
}

func queensTree(algorithm queens.Algorithm, problem queens.Problem) treeBuilder {
	return func(ctx context.Context, options tree.Options) *views.SearchTree {
		return views.QueensTree(algorithm.Tree(ctx, problem, options))
	}
}

func (in *queensInput) openTree(s scope) screen {
	searches := func() (choices []rival) {
		for _, a := range queens.Racers() {
			if a.Complete && a.Name != in.Algorithm.Name {
				choices = append(choices, rival{a.Name, a.Title, a.About})
			}
		}
		return choices
	}
	setup := treeSetup{build: queensTree(in.Algorithm, in.Problem)}
	setup.versusKey = in.versusKey(searches, queens.ForwardChecking.Name)
	setup.own = []action.Action{in.algorithmKey()}
	if other, err := search.Pick("algorithm", in.versus, queens.Algorithms); err == nil {
		setup.versus = queensTree(other, in.Problem)
	}
	return newTree(s, setup)
}

func sliderTree(s place.Search) treeBuilder {
	return func(ctx context.Context, options tree.Options) *views.SearchTree {
		return views.SliderTree(s.Algorithm.Tree(ctx, traceable(s).Problem, options))
	}
}

func (in *sliderInput) versusChoices() (choices []rival) {
	for _, a := range slider.Algorithms {
		if !a.Informed {
			if a.Name != in.Traced().Name {
				choices = append(choices, rival{a.Name, a.Title, a.About})
			}
			continue
		}
		for _, h := range []slider.Heuristic{slider.Misplaced, slider.Manhattan, slider.LinearConflict} {
			choices = append(choices, rival{a.Name + ":" + h.String(), a.Title + " " + h.String(), h.About()})
		}
	}
	return choices
}

func (in *sliderInput) openTree(s scope) screen {
	setup := treeSetup{build: sliderTree(place.Search{Algorithm: in.Traced(), Problem: in.Problem}), byExpansion: true}
	usual := slider.BFS.Name
	if !in.Traced().Informed {
		usual = slider.AStar.Name + ":" + slider.Manhattan.String()
	}
	setup.versusKey = in.versusKey(in.versusChoices, usual)
	setup.own = in.algorithmKeys("draw", in.follow)
	if other, err := place.ParseSearch(in.versus, in.Problem); err == nil {
		setup.versus = sliderTree(other)
	}
	return newTree(s, setup)
}

func permuteTree(items permute.Items) treeBuilder {
	return func(ctx context.Context, options tree.Options) *views.SearchTree {
		return views.PermuteTree(tree.Record(ctx, permute.Swapping.New(items), options), items)
	}
}

func cubeTree(numbers cube.Corners) treeBuilder {
	return func(ctx context.Context, options tree.Options) *views.SearchTree {
		return views.CubeTree(tree.Record(ctx, cube.Swapping.New(numbers), options), numbers)
	}
}
