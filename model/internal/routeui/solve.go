package routeui

import (
	"context"
	"slices"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/player"
	"boardwalk/model/internal/runner"
	"boardwalk/model/internal/screen"
	"boardwalk/solver/route"
	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
	"boardwalk/views"
)

// solveScreen shows one search's answer. Its player goes along the path.
type solveScreen struct {
	*player.Player
	input             *input
	scene             views.RouteSolve
	solving, auditing runner.Job
}

func newSolve(s screen.Scope, in *input) screen.Screen {
	v := &solveScreen{Player: player.New(s.Work, "move", 0), input: in}
	v.scene.Map = in.ready()
	algorithm, problem := in.algorithm, in.Problem
	v.scene.Result = statespace.Result{Algorithm: algorithm, Problem: problem.ToSearch()}
	solve := func(ctx context.Context, report func(statespace.Result)) statespace.Result {
		return algorithm.Solve(ctx, problem.ToSearch(), report)
	}
	runner.Start(s.Work, &v.solving, solve, func(r statespace.Result) {
		v.scene.Result = r
		if r.Outcome != search.Running { // one after the other, so that each has the memory
			runner.Compute(s.Work, &v.auditing, problem.Audit, func(audit route.Audit) { v.scene.Audit = &audit })
		}
	})
	return v
}

func (v *solveScreen) Sync() {
	switch r := v.scene.Result; {
	case r.Outcome == search.Running: // the position asked for waits for the path
	case r.Outcome == search.Found && !v.scene.Unsolved:
		v.Bound(int64(len(r.Solution.Edges)), false)
	default:
		v.Bound(0, false)
	}
	v.Arrive()
}

func (v *solveScreen) Busy() bool { return v.solving.Running() || v.auditing.Running() }

func (v *solveScreen) Stop() {
	v.solving.Stop()
	v.auditing.Stop()
}

func (v *solveScreen) Save(to *place.Place) {
	p := place.PartOf[part](*to)
	p.explainH = v.scene.ExplainH
	p.unsolved = v.scene.Unsolved
	to.Part = p
}

func (v *solveScreen) Restore(from place.Place) {
	p := place.PartOf[part](from)
	v.scene.ExplainH = p.explainH
	v.scene.Unsolved = p.unsolved
}

func (v *solveScreen) Actions() []action.Action {
	toggle := func(flag *bool) func() { return func() { *flag = !*flag } }
	hide := "hide answer"
	if v.scene.Unsolved {
		hide = "answer"
	}
	explainH := action.On("y", "explain h", "is h admissible and consistent?", toggle(&v.scene.ExplainH))
	in := v.input
	return slices.Concat([]action.Action{in.inputKey().FootOnly()}, in.algorithmKeys(), []action.Action{
		explainH.When(!v.scene.Unsolved),
		in.mazeKey().FootOnly().HiddenUnless(!in.Map.IsGrid()),
		action.On("h", hide, "hide or show the answer", toggle(&v.scene.Unsolved)),
	})
}

func (v *solveScreen) Scene() views.Scene {
	scene := v.scene
	scene.At = int(v.Shown)
	return scene
}
