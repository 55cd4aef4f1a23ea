package sliderui

import (
	"cmp"
	"strings"

	"boardwalk/model/internal/place"
	"boardwalk/model/internal/screen"
	"boardwalk/solver/slider"
	"boardwalk/views"
	"boardwalk/views/plain"
)

func newTrace(s screen.Scope, in *input) screen.Screen {
	in.warn(place.Trace)
	traced := traceable(Search{Algorithm: in.Traced(), Problem: in.Problem})
	problem := traced.Problem
	rules := plain.RulesOf(in.Traced(), problem.Rules)
	if in.Traced().GoalTests { // the pseudocode shows the test, and its pane has no room to spell it out
		rules = plain.Rules(problem.Rules)
	}
	followed := in.Traced().Waiting(problem).Problem
	ownRules := strings.Join(followed.OwnRules(), ", ")
	heuristic := cmp.Or(followed.Heuristic, problem.Heuristic)
	draw := func(t views.Trace[slider.Snapshot]) views.Scene {
		return views.SliderTrace{
			Trace: t, Rules: rules, OwnRules: ownRules, ExplainH: in.explainH, Heuristic: heuristic,
		}
	}
	own := append(in.algorithmKeys("trace", in.follow), in.explainKey())
	return screen.NewTrace(s, in.Traced().For(problem), problem, draw, treeOf(traced), own...)
}
