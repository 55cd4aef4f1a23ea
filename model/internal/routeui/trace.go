package routeui

import (
	"boardwalk/model/internal/screen"
	"boardwalk/solver/statespace"
	"boardwalk/views"
)

func newTrace(s screen.Scope, in *input) screen.Screen {
	drawing := in.ready()
	shown := in.setup
	problem := shown.ToSearch()
	if replay := shown.log.replay; replay != nil {
		problem = *replay
		shown.Rules = replay.Rules
	}
	traced := shown.algorithm.For(problem)
	traced.Title = shown.Title(shown.algorithm)
	if shown.log.replay != nil {
		traced = screen.Replayed(traced)
	}
	draw := func(t views.Trace[statespace.Snapshot]) views.Scene {
		if shown.log.replay != nil {
			t = screen.Reviewed(t, shown.log.review)
		}
		return views.RouteTrace(drawing, shown.RulesOf(shown.algorithm), t)
	}
	build := treeOf(drawing, shown.algorithm, shown.Problem, traced.Title)
	if shown.log.replay != nil {
		build = in.logTree(drawing)
	}
	return screen.NewTrace(s, traced, problem, draw, build, in.algorithmKeys()...)
}
