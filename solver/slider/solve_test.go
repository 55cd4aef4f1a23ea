package slider

import (
	"context"
	"fmt"
	"testing"

	"boardwalk/solver/search"
	"boardwalk/solver/slider/internal/notation"
)

func mustParse(t testing.TB, typed string) Board {
	t.Helper()
	board, err := Parse(typed, Shape{})
	if err != nil {
		t.Fatalf("Parse(%q): %v", typed, err)
	}
	return board
}

func problemOf(t testing.TB, start string) Problem {
	t.Helper()
	board := mustParse(t, start)
	return Problem{Start: board, Goal: namedBoard(0, board.Shape)}
}

func checkPath(t testing.TB, result Result) {
	t.Helper()
	board := result.Problem.Start
	for i, move := range result.Moves {
		var legal bool
		if board, legal = board.Slide(move); !legal {
			t.Fatalf("%s: move %d leaves the board", result.Algorithm, i+1)
		}
	}
	if board != result.Problem.Goal {
		t.Fatalf("%s: the path from %s ends at %s", result.Algorithm, result.Problem.Start, board)
	}
}

func TestHandoutTable(t *testing.T) {
	const none = -1
	type answer struct{ depth, expanded int }
	for _, c := range []struct {
		start, goal string
		bfs, dfs    answer
	}{
		{"103526478", "123456780", answer{5, 40}, answer{51549, 58702}},
		{"813402765", "123456780", answer{14, 5960}, answer{57704, 69188}},
		{"867254301", "123456780", answer{31, 181438}, answer{40757, 44185}},
		{"413726580", "123456780", answer{8, 251}, answer{46740, 138781}},
		{"123456780", "123456780", answer{0, 0}, answer{0, 0}},
		{"123456870", "123456780", answer{none, 181440}, answer{none, 181440}},
		{"125340678", "012345678", answer{3, 10}, answer{3, 181437}},
		{"618402735", "012345678", answer{20, 54094}, answer{46142, 51015}},
		{"864213570", "012345678", answer{26, 166786}, answer{9612, 9869}},
	} {
		for i, want := range []answer{c.bfs, c.dfs} {
			algorithm := []Algorithm{BFS, DFS}[i]
			problem := Problem{Start: mustParse(t, c.start), Goal: mustParse(t, c.goal)}
			result := algorithm.Solve(t.Context(), problem, nil)
			got := answer{none, int(result.Expanded)}
			if result.Outcome != search.Exhausted {
				got.depth = len(result.Moves)
				checkPath(t, result)
			}
			if got != want {
				t.Errorf("%s on %s: got %v, want %v", algorithm, c.start, got, want)
			}
		}
	}
}

func TestGeneratedAndPeakFrontier(t *testing.T) {
	got := BFS.Solve(t.Context(), problemOf(t, "413726580"), nil).Totals
	if want := (Totals{Expanded: 251, Generated: 664, MaxFrontier: 143}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestCountingRules(t *testing.T) {
	order, err := ParseOrder("left, right, up, down")
	if err != nil {
		t.Fatal(err)
	}
	for rules, want := range map[Rules]int64{
		{}:                     251,
		{Order: order}:         170,
		{GoalTest: OnGenerate}: 144,
		{order, OnGenerate}:    100,
	} {
		problem := problemOf(t, "413726580")
		problem.Rules = rules
		result := BFS.Solve(t.Context(), problem, nil)
		checkPath(t, result)
		if result.Expanded != want {
			t.Errorf("%v: expanded %d, want %d", rules, result.Expanded, want)
		}
	}
}

// textbookBFS is an independent search over a map of strings: the tests'
// oracle for distances, and the benchmark's baseline.
func textbookBFS(start Board) map[string]int {
	depths := map[string]int{start.tiles: 0}
	for queue := []Board{start}; len(queue) > 0; queue = queue[1:] {
		board := queue[0]
		depth := depths[board.tiles]
		for move := range Move(4) {
			if child, ok := board.Slide(move); ok {
				if _, seen := depths[child.tiles]; !seen {
					depths[child.tiles] = depth + 1
					queue = append(queue, child)
				}
			}
		}
	}
	return depths
}

var statesByDepth = []int64{
	1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529, 10878,
	16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2,
}

func TestStatesAtEachDistance(t *testing.T) {
	depths := textbookBFS(namedBoard(0, Classic))
	counts := make([]int64, 32)
	for _, depth := range depths {
		counts[depth]++
	}
	if fmt.Sprint(counts) != fmt.Sprint(statesByDepth) {
		t.Errorf("got %v", counts)
	}
	for _, hardest := range []string{"867254301", "647850321"} {
		if depth := len(BFS.Solve(t.Context(), problemOf(t, hardest), nil).Moves); depth != 31 {
			t.Errorf("%s is %d moves from the goal, want 31", hardest, depth)
		}
	}
}

func TestHashedSearchFindsAShortestPath(t *testing.T) {
	problem := problemOf(t, "1 2 3 4 / 5 6 7 8 / 9 10 11 12 / 13 14 15 0")
	problem.Start = problem.Start.follow([]Move{Up, Left, Up, Left, Down, Left, Up, Up, Right, Right, Down, Right})
	result := BFS.Solve(t.Context(), problem, nil)
	checkPath(t, result)
	if len(result.Moves) != 12 {
		t.Errorf("depth %d, want 12", len(result.Moves))
	}
}

func TestLargestBoard(t *testing.T) {
	goal := namedBoard(0, Shape{notation.MaxSide, notation.MaxSide})
	start := mustParse(t, goal.follow([]Move{Up, Left, Up}).String())
	result := BFS.Solve(t.Context(), Problem{Start: start, Goal: goal}, nil)
	if got := Letters(result.Moves); got != "DRD" {
		t.Errorf("moves %q, want DRD", got)
	}
}

func TestMemoryLimitIsNotNoSolution(t *testing.T) {
	problem := problemOf(t, "15 14 13 12 / 11 10 9 8 / 7 6 5 4 / 3 1 2 0")
	problem.Memory = 1 << 20
	first, second := BFS.Solve(t.Context(), problem, nil), BFS.Solve(t.Context(), problem, nil)
	if first.Outcome != search.Limit || first.Totals != second.Totals {
		t.Errorf("got %v after %+v, then %+v", first.Outcome, first.Totals, second.Totals)
	}
}

func TestCancelledSearchStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, algorithm := range Algorithms {
		if result := algorithm.Solve(ctx, problemOf(t, "867254301"), nil); result.Outcome != search.Stopped {
			t.Errorf("%s: outcome %v", algorithm, result.Outcome)
		}
	}
}

func TestPathAtMatchesStepping(t *testing.T) {
	result := DFS.Solve(t.Context(), problemOf(t, "103526478"), nil)
	result.Moves = result.Moves[:10*checkpointEvery]
	board := mustParse(t, "103526478")
	path := NewPath(board, result.Moves)
	for i, move := range result.Moves {
		if board, _ = board.Slide(move); path.At(i+1) != board {
			t.Fatalf("after %d moves: %s, want %s", i+1, path.At(i+1), board)
		}
	}
}

func TestHalfOfRandomBoardsAreSolvable(t *testing.T) {
	random, goal, solvable := search.NewRandom(1), namedBoard(0, Classic), 0
	for range 2000 {
		if ParityOf(Random(Classic, random), goal).Solvable() {
			solvable++
		}
	}
	if solvable < 900 || solvable > 1100 {
		t.Errorf("%d of 2000", solvable)
	}
}

func BenchmarkWholeSpace(b *testing.B) {
	problem := problemOf(b, "123456870")
	b.Run("map", func(b *testing.B) {
		for b.Loop() {
			textbookBFS(problem.Start)
		}
	})
	b.Run("bfs", func(b *testing.B) {
		for b.Loop() {
			BFS.Solve(b.Context(), problem, nil)
		}
	})
}

func ExampleAlgorithm_Solve() {
	start, _ := Parse("4 1 3 / 7 2 6 / 5 8 _", Shape{})
	goal, _ := Goal{}.For(start.Shape)
	result := BFS.Solve(context.Background(), Problem{Start: start, Goal: goal}, nil)
	fmt.Println(Letters(result.Moves), result.Expanded)
	// Output: LLUURDDR 251
}

func BenchmarkDeepening(b *testing.B) {
	problem := problemOf(b, "813402765")
	for b.Loop() {
		IDDFS.Solve(b.Context(), problem, nil)
	}
}
