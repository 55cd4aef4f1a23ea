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
	title := shown.Title(shown.algorithm)
	if replay := shown.log.replay; replay != nil {
		problem = *replay
		shown.Rules = replay.Rules
		title = screen.LogTitle(shown.algorithm.Title)
	}
	traced := shown.algorithm.For(problem)
	traced.Title = title
	if shown.log.replay != nil { // a log may take a node for which no question has a true reason
		traced.Ask = nil
	}
	draw := func(t views.Trace[statespace.Snapshot]) views.Scene {
		if shown.log.replay != nil {
			t = screen.Reviewed(t, shown.log.review)
		}
		return views.RouteTrace(drawing, shown.RulesOf(shown.algorithm), t)
	}
	return screen.NewTrace(s, traced, problem, draw, nil, in.algorithmKeys()...)
}
