package slider

import (
	"slices"
	"testing"

	"boardwalk/solver/internal/graph"
	"boardwalk/solver/search"
)

func TestPathStatesTakeTheStepsOfStoredOnes(t *testing.T) {
	framesOf := func(r *run) (frames []Snapshot) {
		algorithm := traceable{New: func(Problem) search.Run[Snapshot] { return r }}
		algorithm.Trace(Problem{}, 1, func(frame search.Frame[Snapshot]) bool {
			frames = append(frames, frame.State)
			return len(frames) < 2000
		})
		return frames
	}
	same := func(a, b Snapshot) bool {
		return a.Totals == b.Totals && slices.Equal(a.Frontier, b.Frontier) &&
			slices.Equal(a.Children, b.Children) && slices.Equal(a.Moves, b.Moves)
	}
	for _, start := range []string{"450/123", "413726580", "5,1,7,3/9,2,11,4/13,6,15,8/0,10,14,12"} {
		for _, strategy := range []graph.Strategy{graph.IDDFS, graph.IDAStar} {
			problem := problemOf(t, start)
			tuned := newRun(strategy, problem)
			plain := &run{problem: problem, states: newStoredStates(problem, tuned.heuristic)}
			plain.Run = strategy.New(plain.setup(problem.rulesFor(strategy)))
			if !slices.EqualFunc(framesOf(tuned), framesOf(plain), same) {
				t.Errorf("%s on %s takes other steps", strategy.Name, start)
			}
		}
	}
}

func TestUntracedDeepeningIsThePlainOne(t *testing.T) {
	random := search.NewRandom(8)
	for i := range 60 {
		problem := Problem{Goal: usualGoal(Shape{2, 3 + i%2}), Heuristic: Heuristics[i%3]}
		problem.Start = RandomSolvable(problem.Goal, random)
		problem.Order = Orders()[random.Below(24)]
		problem.Weight = mustWeigh(t, []string{"1", "1.25", "3"}[random.Below(3)])
		algorithm := IDAStar
		if i%4 == 0 {
			algorithm = IDDFS
		}
		plain, outcome := algorithm.For(problem).Drive(t.Context(), problem, search.Watch[Snapshot]{})
		tuned, _ := deepenUntraced(t.Context(), algorithm.Waiting(problem).Problem, func(Snapshot) {})
		same := tuned.Totals == plain.Totals && tuned.atLeast == plain.atLeast && slices.Equal(tuned.Moves, plain.Moves)
		if outcome != search.Found || !same {
			t.Fatalf("%s on %s: %v and %s, want %v and %s",
				algorithm, problem.Start, tuned.Totals, Letters(tuned.Moves), plain.Totals, Letters(plain.Moves))
		}
	}
}
