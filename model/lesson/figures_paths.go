package lesson

import (
	"context"
	"strings"

	"boardwalk/solver/route"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/statespace"
)

func (f *Figures) measureRomania(ctx context.Context) {
	romania := route.Romania()
	problem := route.Problem{Map: romania}.ToSearch()
	for _, algorithm := range []statespace.Algorithm{statespace.BFS, statespace.UniformCost, statespace.AStar} {
		result := algorithm.Solve(ctx, problem, nil)
		if result.Outcome != search.Found {
			return
		}
		name := "romania " + algorithm.Name
		f.count(name+" roads", int64(len(result.Solution.Edges)))
		f.values[name+" cost"] = result.Amount(result.Solution.Cost)
		f.count(name+" expanded", result.Expanded)
	}

	statespace.UniformCost.For(problem).Trace(problem, 1, func(frame search.Frame[statespace.Snapshot]) bool {
		child, ok := frame.State.Latest()
		if !ok || child.Fate != statespace.Cheaper || !romania.IsGoal(child.State) {
			return true
		}
		f.values["romania first offer"] = frame.State.Amount(frame.State.EarlierG)
		f.count("cheaper way", frame.Step)
		return false
	})

	problem.Rules.Skip = statespace.SkipNothing
	var towns []string
	for _, town := range statespace.DFS.Solve(ctx, problem, nil).Cycle {
		towns = append(towns, romania.Name(town))
	}
	f.values["romania cycle"] = strings.Join(towns, " → ")
}

func (f *Figures) measureSkipping(ctx context.Context) {
	problem := Problem(RulesBoard)
	for _, skip := range []statespace.Skip{statespace.SkipNothing, statespace.SkipCycles, statespace.SkipReached} {
		problem.Skip = skip
		result := slider.BFS.Solve(ctx, problem, nil)
		f.count("skip "+skip.String(), result.Expanded)
		f.count("skip depth", int64(len(result.Moves)))
	}
}
