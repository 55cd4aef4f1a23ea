package routeui

import (
	"boardwalk/model/internal/screen"
	"boardwalk/solver/statespace"
	"boardwalk/views"
)

func newTrace(s screen.Scope, in *input) screen.Screen {
	drawing := in.ready()
	algorithm := in.algorithm
	problem := in.ToSearch()
	traced := algorithm.For(problem)
	traced.Title = in.Title(algorithm)
	draw := func(t views.Trace[statespace.Snapshot]) views.Scene { return views.RouteTrace(drawing, algorithm, t) }
	return screen.NewTrace(s, traced, problem, draw, nil, in.algorithmKeys()...)
}
