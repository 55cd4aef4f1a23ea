package slider

import (
	"flag"
	"slices"
	"testing"

	"boardwalk/solver/search"
)

func TestMain(m *testing.M) {
	_ = flag.Set("test.short", "true") // the long sweeps need -short=false
	_ = flag.Set("rapid.seed", "1")    // the command line can still give another
	m.Run()
}

func TestNoHeuristicEverOverestimates(t *testing.T) {
	for named := range namedGoals {
		goal := namedBoard(named, Classic)
		weak, middle, strong := Misplaced.toward(goal), Manhattan.toward(goal), LinearConflict.toward(goal)
		var all []estimator
		for _, h := range Heuristics {
			all = append(all, h.StandIn().toward(goal))
		}
		for state, distance := range textbookBFS(goal) {
			tiles := []byte(state)
			if at := slices.IndexFunc(all, func(e estimator) bool { return e.of(tiles) > distance }); at >= 0 {
				t.Fatalf("%v: %s guesses more than %d", tiles, Heuristics[at], distance)
			}
			estimates := []int{weak.of(tiles), middle.of(tiles), strong.of(tiles), distance}
			if !slices.IsSorted(estimates) {
				t.Fatalf("%v: the estimates and the distance are %v", tiles, estimates)
			}
		}
		if testing.Short() {
			break
		}
	}
}

func TestAnUpdatedEstimateEqualsAFreshOne(t *testing.T) {
	random := search.NewRandom(1)
	for range 30 {
		shape := Shape{2 + random.Below(15), 2 + random.Below(15)}
		board, goal := Random(shape, random), Random(shape, random)
		for _, heuristic := range Heuristics {
			estimator := heuristic.StandIn().toward(goal)
			for range 100 {
				if next, ok := board.Slide(Move(random.Below(4))); ok {
					tiles := []byte(next.tiles)
					before := estimator.of([]byte(board.tiles))
					got := estimator.after(tiles, before, next.Find(Gap), board.Find(Gap))
					if got != estimator.of(tiles) {
						t.Fatalf("%s on %s: %d, want %d", heuristic, next, got, estimator.of(tiles))
					}
					board = next
				}
			}
		}
	}
}

func TestEverySearchAgainstTheTrueDistance(t *testing.T) {
	random := search.NewRandom(2)
	for _, shape := range []Shape{{2, 2}, {2, 3}, {4, 2}, {3, 3}} {
		goal := Random(shape, random)
		distances := textbookBFS(goal)
		for i := range 12 {
			problem := Problem{Start: RandomSolvable(goal, random), Goal: goal, Heuristic: Heuristics[i%3]}
			problem.Rules = Rules{Orders()[i], GoalTests[i%2]}
			want := distances[problem.Start.tiles]
			for _, algorithm := range Algorithms {
				if algorithm.Name == IDDFS.Name && want > 22 {
					continue
				}
				result := algorithm.Solve(t.Context(), problem, nil)
				checkPath(t, result)
				if algorithm.Shortest && len(result.Moves) != want {
					t.Errorf("%s on %s: %d moves, want %d", result.Name(), problem.Start, len(result.Moves), want)
				}
			}
		}
	}
}

func TestParityIsReachability(t *testing.T) {
	random := search.NewRandom(3)
	for _, shape := range []Shape{{2, 3}, {3, 2}, {2, 4}, {4, 2}, {3, 3}} {
		goal := Random(shape, random)
		distances := textbookBFS(goal)
		for range 5000 {
			board := Random(shape, random)
			if _, reachable := distances[board.tiles]; reachable != ParityOf(board, goal).Solvable() {
				t.Fatalf("%s to %s: reachable is %v", board, goal, reachable)
			}
		}
	}
}

func TestUnsolvableBoards(t *testing.T) {
	for _, algorithm := range Algorithms {
		for _, start := range []string{"123/540", "1 2 3 4 / 5 6 7 8 / 9 10 11 12 / 13 15 14 0"} {
			result := algorithm.Solve(t.Context(), problemOf(t, start), nil)
			byParity := algorithm.Deepening || len(start) > 9
			searched := result.Expanded > 0
			if result.Outcome != search.Exhausted || result.ByParity != byParity || searched == byParity {
				t.Errorf("%s on %s: %v after %d", algorithm, start, result.Outcome, result.Expanded)
			}
		}
	}
}

// slowAStar is A* as it is worded, with a list in place of the heap.
func slowAStar(p Problem) (expanded int64) {
	type entry struct {
		board Board
		g, h  int
	}
	best := map[Board]int{p.Start: 0}
	open := []entry{{p.Start, 0, p.Heuristic.estimate(p.Start, p.Goal)}}
	for {
		least := slices.MinFunc(open, func(a, b entry) int { return 100*(a.g+a.h-b.g-b.h) + a.h - b.h })
		open = slices.DeleteFunc(open, func(e entry) bool { return e.board == least.board })
		if least.board == p.Goal {
			return expanded
		}
		expanded++
		for move := range noMove {
			child, ok := least.board.Slide(move)
			if g, seen := best[child]; ok && (!seen || least.g+1 < g) {
				best[child] = least.g + 1
				open = append(open, entry{child, least.g + 1, p.Heuristic.estimate(child, p.Goal)})
			}
		}
	}
}

func TestAStarFollowsItsStatedRules(t *testing.T) {
	random := search.NewRandom(4)
	goal := namedBoard(0, Classic)
	for i := range 10 {
		problem := Problem{Start: RandomSolvable(goal, random), Goal: goal, Heuristic: Heuristics[1+i%2]}
		if got, want := AStar.Solve(t.Context(), problem, nil).Expanded, slowAStar(problem); got != want {
			t.Errorf("%s: expanded %d, want %d", problem.Start, got, want)
		}
	}
}

func TestThePatternSearchFindsThePlainOnesPathOnAnyThreads(t *testing.T) {
	random := search.NewRandom(5)
	gaps := []int{15, 3, 6, 4} // corners on both diagonals, the middle and an edge
	if testing.Short() {
		gaps = gaps[:1]
	}
	for _, gap := range gaps {
		goal := Random(fifteen, random)
		goal = goal.swap(gap, goal.Find(Gap))
		for scramble := 0; scramble < 130; scramble += 13 {
			problem := Problem{Start: goal, Goal: goal, Heuristic: Pattern}
			problem.Order = Orders()[random.Below(24)]
			for range scramble {
				problem.Start, _ = problem.Start.Slide(Move(random.Below(4)))
			}
			plain, _ := IDAStar.Drive(t.Context(), problem, search.Watch[Snapshot]{})
			for _, threads := range []int{1, 5} {
				problem.Threads = threads
				tuned := IDAStar.Solve(t.Context(), problem, nil)
				moreWork := tuned.Expanded > plain.Expanded || tuned.Generated > plain.Generated
				if moreWork || tuned.MaxFrontier != plain.MaxFrontier || !slices.Equal(tuned.Moves, plain.Moves) {
					t.Fatalf("%s: tuned %+v, plain %+v", problem.Start, tuned.Totals, plain.Totals)
				}
			}
			byAStar := AStar.Solve(t.Context(), problem, nil)
			problem.Heuristic = LinearConflict
			want := len(IDAStar.Solve(t.Context(), problem, nil).Moves)
			if len(plain.Moves) != want || len(byAStar.Moves) != want {
				t.Fatalf("%s: %d moves, and %d by A*, want %d",
					problem.Start, len(plain.Moves), len(byAStar.Moves), want)
			}
		}
	}
}

func TestCensus(t *testing.T) {
	goal := namedBoard(0, Classic)
	census := TakeCensus(t.Context(), goal)
	distances := textbookBFS(goal)
	if !slices.Equal(census.States, statesByDepth) {
		t.Errorf("got %v", census.States)
	}
	for depth := range statesByDepth {
		board, _ := census.Random(depth, search.NewRandom(7))
		if got, _ := census.Distance(board); distances[board.tiles] != depth || got != depth {
			t.Errorf("%s is not at depth %d", board, depth)
		}
	}
}

func TestBranching(t *testing.T) {
	// Russell and Norvig's example: 52 nodes at depth 5 give 1.92.
	if b, _ := (Result{Totals: Totals{Generated: 52}, Moves: make([]Move, 5)}).Branching(); b < 1.91 || b > 1.925 {
		t.Errorf("got %v", b)
	}
}
