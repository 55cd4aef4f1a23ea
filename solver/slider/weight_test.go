package slider

import (
	"context"
	"math/big"
	"strconv"
	"strings"
	"testing"

	"boardwalk/solver/search"
)

func mustWeigh(t testing.TB, typed string) Weight {
	t.Helper()
	weight, err := ParseWeight(typed)
	if err != nil {
		t.Fatal(err)
	}
	return weight
}

func TestParseWeight(t *testing.T) {
	for typed, want := range map[string]string{
		"2": "2", "+1.5": "1.5", "1,25": "1.25", "1.001": "1.001", "2.": "2", "2.50000": "2.5", "100": "100", "1": "1",
	} {
		if got := mustWeigh(t, typed); got.String() != want || got.IsSet() != (want != "1") {
			t.Errorf("%q is read as %s", typed, got)
		}
	}
	for _, typed := range []string{"", "0", "0.999", "-2", "100.5", "1,000", "1.0001", "NaN", "inf", "1e1", "two"} {
		if got, err := ParseWeight(typed); err == nil || !strings.Contains(err.Error(), "such as 2") {
			t.Errorf("%q gives %s, %v", typed, got, err)
		}
	}
}

// eachKnownBoard visits random boards of a few shapes, with their true distances.
func eachKnownBoard(t *testing.T, boards int, visit func(problem Problem, distance int)) {
	random := search.NewRandom(11)
	if testing.Short() {
		boards = 2
	}
	for _, shape := range []Shape{{2, 2}, {2, 3}, {3, 3}} {
		goal := namedBoard(0, shape)
		census := TakeCensus(t.Context(), goal)
		for range boards {
			start := RandomSolvable(goal, random)
			distance, _ := census.Distance(start)
			visit(Problem{Start: start, Goal: goal}, distance)
		}
	}
}

func TestAWeightKeepsItsPromise(t *testing.T) {
	longer := 0
	eachKnownBoard(t, 15, func(problem Problem, distance int) {
		for _, typed := range []string{"1.1", "1.5", "2", "3.333"} {
			problem.Weight = mustWeigh(t, typed)
			most, _ := new(big.Rat).SetString(typed)
			most.Mul(most, big.NewRat(int64(distance), 1))
			for _, algorithm := range []Algorithm{AStar, IDAStar} {
				r := algorithm.Solve(t.Context(), problem, nil)
				checkPath(t, r)
				if big.NewRat(int64(len(r.Moves)), 1).Cmp(most) > 0 || r.AtLeast > distance || r.Shortest() {
					t.Fatalf("%s on %s, which is %d away: %d moves, at least %d",
						r.Name(), problem.Start, distance, len(r.Moves), r.AtLeast)
				}
				if len(r.Moves) > distance {
					longer++
				}
			}
		}
	})
	if longer == 0 {
		t.Error("no weight changed any path")
	}
}

func TestOtherSearchesIgnoreAWeightAndADepthLimit(t *testing.T) {
	plain := problemOf(t, "450/123")
	for _, algorithm := range Algorithms {
		problem := plain
		if !algorithm.Weighs {
			problem.Weight = mustWeigh(t, "3")
		}
		if !algorithm.Limits {
			problem.DepthLimit, _ = ParseDepthLimit("1")
		}
		got, want := algorithm.Solve(t.Context(), problem, nil), algorithm.Solve(t.Context(), plain, nil)
		if got.Totals != want.Totals || got.Name() != want.Name() || got.Shortest() != algorithm.Shortest {
			t.Errorf("%s: %v, want %v", got.Name(), got.Totals, want.Totals)
		}
	}
}

func TestDepthLimitedSearchFindsAPathWheneverOneIsWithinTheLimit(t *testing.T) {
	if testing.Short() {
		t.Skip("a long sweep")
	}
	eachKnownBoard(t, 6, func(problem Problem, distance int) {
		for _, limit := range []int{0, max(0, distance-1), distance, distance + 1, distance + 9} {
			for _, problem.GoalTest = range GoalTests {
				problem.DepthLimit, _ = ParseDepthLimit(strconv.Itoa(limit))
				r := DFS.Solve(t.Context(), problem, nil)
				if limit < distance {
					if r.Outcome != search.CutOff || r.AtLeast != limit+1 {
						t.Fatalf("%s on %s: outcome %d, at least %d", r.Name(), problem.Start, r.Outcome, r.AtLeast)
					}
					continue
				}
				checkPath(t, r)
				if r.Outcome != search.Found || len(r.Moves) > limit {
					t.Fatalf("%s on %s: outcome %d, %d moves", r.Name(), problem.Start, r.Outcome, len(r.Moves))
				}
			}
		}
	})
}

func TestADepthLimitIsNotBlamedForAnUnsolvableBoard(t *testing.T) {
	problem := problemOf(t, "123456870")
	problem.DepthLimit, _ = ParseDepthLimit("5")
	if r := DFS.Solve(t.Context(), problem, nil); r.Outcome != search.Exhausted || !r.ByParity {
		t.Errorf("outcome %d, by parity %v", r.Outcome, r.ByParity)
	}
}

func TestADeepeningSearchProvesOnlyWhatIsSo(t *testing.T) {
	problem := problemOf(t, "813402765")
	const distance = 14
	for _, algorithm := range []Algorithm{IDDFS, IDAStar} {
		proved := 0
		algorithm.For(problem).Trace(problem, 1, func(frame search.Frame[Snapshot]) bool {
			if frame.State.atLeast < proved || frame.State.atLeast > distance {
				t.Fatalf("%s claims %d after %d", algorithm, frame.State.atLeast, proved)
			}
			proved = frame.State.atLeast
			return true
		})
		if proved != distance {
			t.Errorf("%s ends on %d", algorithm, proved)
		}
	}
}

func TestAStoppedPatternSearchKeepsTheBoundThatItHadProved(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the pattern databases")
	}
	problem := problemOf(t, "0 12 9 13 15 11 10 14 3 7 5 6 4 8 2 1")
	problem.Threads = 1
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	reported := 0
	r := IDAStar.Solve(ctx, problem, func(now Result) {
		reported = now.AtLeast
		cancel()
	})
	first := Pattern.estimate(problem.Start, problem.Goal)
	if r.Outcome != search.Stopped || r.AtLeast != reported || reported < first || reported > 80 {
		t.Errorf("outcome %d, at least %d after a report of %d; h is %d", r.Outcome, r.AtLeast, reported, first)
	}
}

func TestOnlyALongSearchForAShortestPathIsSlow(t *testing.T) {
	problem := problemOf(t, "813402765")
	r := IDAStar.Waiting(problem)
	if r.Slow() {
		t.Error("a search is slow before it begins")
	}
	r.Elapsed = 2 * patience
	if !r.Slow() {
		t.Error("a long search is not slow")
	}
	algorithm, quick := QuickWay(problem)
	r = algorithm.Waiting(quick)
	r.Elapsed = 2 * patience
	if r.Slow() {
		t.Error("the quick way would be offered in place of itself")
	}
}

func TestAdviceOnAHardBoardTakesTheQuickWay(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for a shortest path first")
	}
	t.Parallel()
	r := Advise(t.Context(), problemOf(t, "19,8,21,24,16,4,18,23,15,14,9,13,7,5,17,3,22,20,12,1,2,11,10,6,0"))
	checkPath(t, r)
	if r.Name() != "A* linear-conflict w=2" || r.AtLeast < 90 || r.AtLeast > len(r.Moves) {
		t.Errorf("%s: %d moves, at least %d", r.Name(), len(r.Moves), r.AtLeast)
	}
}

func TestAWeightsBoundProvesOnlyShortestPaths(t *testing.T) {
	byParity := 0
	eachKnownBoard(t, 15, func(problem Problem, distance int) {
		for _, typed := range []string{"1.01", "1.1", "1.5", "3"} {
			problem.Weight = mustWeigh(t, typed)
			for _, algorithm := range []Algorithm{AStar, IDAStar} {
				r := algorithm.Solve(t.Context(), problem, nil)
				twoFewerIsRuledOut := problem.Weight.MostMoves(len(r.Moves)-2) < len(r.Moves)
				if r.Proved() && len(r.Moves) != distance || twoFewerIsRuledOut && !r.Proved() {
					t.Fatalf("%s on %s: %d moves of %d, proved %v",
						r.Name(), problem.Start, len(r.Moves), distance, r.Proved())
				}
				if r.Proved() && fewestMoves(problem.Weight, len(r.Moves)) < len(r.Moves) {
					byParity++
				}
			}
		}
	})
	if byParity == 0 {
		t.Error("no proof needed more than the weight")
	}
}

func TestASlowSearchWithAWeightIsOfferedTheQuickWay(t *testing.T) {
	problem := problemOf(t, "740153826")
	problem.Heuristic = Misplaced
	for weight, algorithm := range map[string]Algorithm{"100": IDAStar, "2": IDAStar, "1.01": AStar} {
		problem.Weight = mustWeigh(t, weight)
		r := algorithm.Waiting(problem)
		r.Elapsed = 2 * patience
		if !r.Slow() {
			t.Errorf("%s gets no advice", r.Name())
		}
	}
	algorithm, quick := QuickWay(problem)
	checkPath(t, algorithm.Solve(t.Context(), quick, nil))
}
