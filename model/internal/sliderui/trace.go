package sliderui

import (
	"cmp"
	"strings"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/screen"
	"boardwalk/solver/slider"
	"boardwalk/views"
	"boardwalk/views/plain"
)

func newTrace(s screen.Scope, in *input) screen.Screen {
	in.warn(place.Trace)
	traced := traceable(Search{Algorithm: in.Traced(), Problem: in.Problem})
	log := in.currentLog()
	if log != nil {
		traced.Problem = log.replay
	}
	problem := traced.Problem
	rules := plain.RulesOf(in.Traced(), problem.Rules)
	if in.Traced().GoalTests { // the pseudocode shows the test, and its pane has no room to spell it out
		rules = plain.Rules(problem.Rules)
	}
	followed := in.Traced().Waiting(problem).Problem
	ownRules := strings.Join(followed.OwnRules(), ", ")
	heuristic := cmp.Or(followed.Heuristic, problem.Heuristic)
	draw := func(t views.Trace[slider.Snapshot]) views.Scene {
		if log != nil {
			t = screen.Reviewed(t, log.review)
		}
		return views.SliderTrace{
			Trace: t, Rules: rules, OwnRules: ownRules, ExplainH: in.explainH, Heuristic: heuristic,
		}
	}
	own := append([]action.Action{in.explainKey().HiddenUnless(in.Traced().Informed)},
		in.algorithmKeys("trace", in.follow)...)
	algorithm := in.Traced().For(problem)
	build := treeOf(traced)
	if log != nil {
		algorithm = screen.Replayed(algorithm)
		build = screen.LogTree(log.tree)
	}
	return screen.NewTrace(s, algorithm, problem, draw, build, own...)
}
