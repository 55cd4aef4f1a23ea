package lesson

import (
	"context"
	"maps"
	"math/big"
	"strings"

	"boardwalk/solver/permute"
	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

// Figures are the numbers that the lessons quote, and the steps that they open.
type Figures struct {
	FirstBacktrack, FirstSkip int64
	values                    map[string]string
}

// Measure runs the searches that the lessons talk about.
func Measure(ctx context.Context) Figures { return Watch(ctx, func(Figures) {}) }

// Watch is Measure, and reports the figures as they become known. The quick ones come first.
func Watch(ctx context.Context, report func(Figures)) Figures {
	f := Figures{values: map[string]string{}}
	for _, measure := range []func(context.Context){
		f.measureQueens, f.measureWalk, f.measureStacks, f.measureSymmetry, f.measureRomania, f.measureSkipping,
		f.measureWeights, f.measureClimbing, f.measureLabels, f.measureSlider, f.measureConstraints,
	} {
		measure(ctx)
		soFar := f
		soFar.values = maps.Clone(f.values)
		report(soFar)
	}
	return f
}

func (f *Figures) count(name string, n int64) { f.values[name] = text.Number(n) }

func (f *Figures) measureQueens(ctx context.Context) {
	eight := queens.Problem{Size: 8}
	var classes int64
	whole, _ := queens.Backtracking.List(ctx, eight, queens.Listener{Found: func(found queens.Find) bool {
		classes = max(classes, found.Class)
		if found.Search.Solutions == 1 {
			f.count("queens first tried", found.Search.Tried)
		}
		return true
	}})
	f.count("queens tried", whole.Tried)
	f.count("queens placed", whole.Placed)
	f.count("queens backtracks", whole.Backtracks)
	f.count("queens solutions", whole.Solutions)
	f.count("queens classes", classes)
	f.count("queens lookups", whole.Solutions-classes)
	f.FirstBacktrack, _ = queens.Backtracking.Trace(eight, 1, func(frame search.Frame[queens.Snapshot]) bool {
		return frame.State.Backtracks == 0
	})
	f.count("first backtrack", f.FirstBacktrack)
	unpruned, _ := queens.Permutation.List(ctx, eight, queens.Listener{})
	f.count("permutation boards", unpruned.Tried)
}

func (f *Figures) measureLabels(ctx context.Context) {

	costs := queens.MeasureLabels(ctx, 11)
	f.values["search time"] = text.Duration(costs.Searching)
	f.count("map solutions", costs.Solutions)
	f.count("map entries", int64(costs.PeakEntries))
	f.values["map bytes"] = text.Bytes(costs.Bytes)
	f.values["map time"] = text.Duration(costs.ByMap)
	f.values["computing time"] = text.Duration(costs.ByComputing)
}

// Problem returns a lesson's board, by its name or its tiles, with the usual goal.
func Problem(start string) slider.Problem {
	board, named := slider.Preset(start)
	if !named {
		board, _ = slider.Parse(start, slider.Classic)
	}
	goal, _ := slider.Goal{}.For(slider.Classic)
	return slider.Problem{Start: board, Goal: goal}
}

// RulesBoard is the board on which the counting rules are compared.
const RulesBoard = "413726580"

func (f *Figures) measureSlider(ctx context.Context) {
	f.count("slider searches", int64(len(slider.Algorithms)))
	for _, algorithm := range []slider.Algorithm{slider.BFS, slider.DFS, slider.IDDFS} {
		result := algorithm.Solve(ctx, Problem("medium"), nil)
		f.count(algorithm.Name+" depth", int64(len(result.Moves)))
		f.count(algorithm.Name+" expanded", result.Expanded)
		f.count(algorithm.Name+" peak", result.MaxFrontier)
	}

	hard := Problem("hard")
	blind := slider.BFS.Solve(ctx, hard, nil)
	greedy := slider.Greedy.Solve(ctx, hard, nil)
	f.count("hard depth", int64(len(blind.Moves)))
	f.count("hard bfs", blind.Expanded)
	f.count("hard greedy", greedy.Expanded)
	f.count("hard greedy depth", int64(len(greedy.Moves)))
	for _, heuristic := range []slider.Heuristic{slider.Misplaced, slider.Manhattan, slider.LinearConflict} {
		hard.Heuristic = heuristic
		f.count("hard "+hard.Heuristic.String(), slider.AStar.Solve(ctx, hard, nil).Expanded)
	}

	census := slider.TakeCensus(ctx, hard.Goal)
	var reachable int64
	for _, states := range census.States {
		reachable += states
	}
	f.count("reachable", reachable)
	f.count("furthest", int64(len(census.States)-1))
	f.count("arrangements", new(big.Int).MulRange(1, int64(slider.Classic.Cells())).Int64())

	problem := Problem(RulesBoard)
	f.count("rules generated", slider.BFS.Solve(ctx, problem, nil).Generated)
	sideways, _ := slider.ParseOrder("LRUD")
	for name, rules := range map[string]slider.Rules{
		"usual": {},
		"order": {Order: sideways},
		"early": {GoalTest: slider.OnGenerate},
		"both":  {Order: sideways, GoalTest: slider.OnGenerate},
	} {
		problem.Rules = rules
		f.count("rules "+name, slider.BFS.Solve(ctx, problem, nil).Expanded)
	}
}

func (f *Figures) measureWeights(ctx context.Context) {
	hard := Problem("hard")
	for _, weight := range []string{"1", "1.5", "3", "5"} {
		hard.Weight, _ = slider.ParseWeight(weight)
		result := slider.AStar.Solve(ctx, hard, nil)
		f.count("weight "+weight+" depth", int64(len(result.Moves)))
		f.count("weight "+weight+" expanded", result.Expanded)
	}
}

func (f *Figures) measureWalk(context.Context) {
	word := permute.ItemsOf(strings.Split("abbc", ""))
	f.count("word skipped", word.Work().Skipped.Int64())
	f.count("word leaves", word.Count().Int64())
	f.count("word unpruned", word.Unpruned().Leaves.Int64())
	f.count("long word", permute.ItemsOf(strings.Split("mississippi", "")).Count().Int64())
	f.FirstSkip, _ = permute.Swapping.Trace(word, 1, func(frame search.Frame[permute.Snapshot]) bool {
		return !frame.State.Skipping()
	})
	f.count("first skip", f.FirstSkip)
}
