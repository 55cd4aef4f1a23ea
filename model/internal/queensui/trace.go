package queensui

import (
	"boardwalk/model/internal/screen"
	"boardwalk/views"
)

func newTrace(s screen.Scope, in *input) screen.Screen {
	tree := treeOf(in.Algorithm, in.Problem)
	return screen.NewTrace(s, in.Algorithm.Algorithm, in.Problem, views.QueensTrace, tree, in.algorithmKey())
}
