package tree_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"boardwalk/solver/cube"
	"boardwalk/solver/permute"
	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/tree"
)

func sliderProblem(t testing.TB, start string) slider.Problem {
	board, err := slider.Parse(start, slider.Shape{})
	if err != nil {
		t.Fatal(err)
	}
	goal, _ := slider.Goal{}.For(board.Shape)
	return slider.Problem{Start: board, Goal: goal}
}

func letters(word string) permute.Items { return permute.ItemsOf(strings.Split(word, "")) }

func fates(t *tree.Tree) string {
	whole := t.Whole()
	counts := map[tree.Fate]int{}
	for id := range tree.ID(t.Len()) {
		counts[whole.Fate(id)]++
	}
	return fmt.Sprint(t.Len(), counts)
}

func TestPublishedTrees(t *testing.T) {
	ctx := t.Context()
	medium := sliderProblem(t, "813402765")
	eight := queens.Backtracking.Tree(ctx, queens.Problem{Size: 8}, tree.Options{})
	walk := tree.Record(ctx, permute.Swapping.New(letters("abbc")), tree.Options{})
	for want, got := range map[string]*tree.Tree{
		"17 map[expanded:11 dead-end:4 solution:2]": queens.Backtracking.
			Tree(ctx, queens.Problem{Size: 4}, tree.Options{}).Tree,
		"2057 map[expanded:1321 dead-end:644 solution:92]": eight.Tree,
		"9021 map[frontier:3060 expanded:5960 solution:1]": slider.BFS.Tree(ctx, medium, tree.Options{}).Tree,
		"63 map[frontier:26 expanded:36 solution:1]":       slider.AStar.Tree(ctx, medium, tree.Options{}).Tree,
		"23 map[expanded:11 solution:12]":                  walk,
	} {
		if fates(got) != want {
			t.Errorf("got %s, want %s", fates(got), want)
		}
	}
	var underFirstRow []int
	for _, child := range eight.Children(0) {
		underFirstRow = append(underFirstRow, len(eight.Whole().Solutions(child)))
	}
	if !slices.Equal(underFirstRow, []int{4, 8, 16, 18, 18, 16, 8, 4}) || walk.Cuts != 5 {
		t.Errorf("%v solutions under the first row, and %d cuts in the walk", underFirstRow, walk.Cuts)
	}
}

// tally is what a moment's nodes and cuts come to when they are counted one by one.
type tally struct{ nodes, expanded, solutions, cuts int64 }

func count(t *testing.T, m tree.Moment) (sum tally) {
	below := make([]int, m.Len())
	for id := tree.ID(m.Nodes - 1); id >= 0; id-- {
		sum.nodes++
		if m.ExpansionOrder(id) > 0 {
			sum.expanded++
		}
		if m.Fate(id) == tree.Solution {
			sum.solutions++
		}
		for _, branch := range m.Branches(id) {
			if branch.Child == tree.None && branch.Step <= m.Step {
				sum.cuts++
			}
		}
		if m.Below(id) != below[id] {
			t.Fatalf("step %d: %d nodes below %d, want %d", m.Step, m.Below(id), id, below[id])
		}
		if parent := m.Parent(id); parent != tree.None {
			below[parent] += below[id] + 1
		}
	}
	return sum
}

func TestTheQueensTreeAgreesWithTheTraceAtEveryStep(t *testing.T) {
	fixed := [][]queens.Square{nil, nil, {{Row: 1, Col: 3}}, {{Row: 0, Col: 0}}}
	for _, algorithm := range queens.Algorithms {
		for i, size := range []int{1, 5, 6, 4} {
			problem := queens.Problem{Size: size, Fixed: fixed[i]}
			recorded := algorithm.Tree(t.Context(), problem, tree.Options{})
			if (recorded.Tree != nil) != algorithm.Complete {
				t.Fatalf("%s: only a complete search has a tree", algorithm)
			}
			if algorithm.Complete {
				checkQueens(t, algorithm, recorded)
			}
		}
	}
}

func checkQueens(t *testing.T, algorithm queens.Algorithm, recorded queens.Tree) {
	algorithm.Trace(recorded.Problem, 1, func(frame search.Frame[queens.Snapshot]) bool {
		s, m := frame.State, recorded.At(frame.Step)
		got := count(t, m)
		placed, cuts := s.Placed, s.Tried-s.Placed
		if s.Walk != nil {
			placed, cuts = s.Walk.Swaps, 0
		}
		if got.nodes != placed+1 || got.solutions != s.Solutions || got.cuts != cuts {
			t.Fatalf("%s, step %d: the tree has %+v, and the trace %v", algorithm, frame.Step, got, s.Counters())
		}
		made := recorded.MadeAt(m.Current()) == frame.Step && s.Walk == nil
		solved := algorithm.Steps[frame.Action].Event == search.Solution
		if board := recorded.Board(m.Current()); (made || solved) && !slices.Equal(board, s.Board) {
			t.Fatalf("%s, step %d: the node is %v, and the trace %v", algorithm, frame.Step, board, s.Board)
		}
		if solved && recorded.Find(s.Board) != m.Current() {
			t.Fatalf("%s: %v is not found in the tree", algorithm, s.Board)
		}
		return true
	})
}

// Backtracking's refusals are recorded in groups, which the search's end, a limit or a stop may fall within.
func TestBacktrackingsTreeHasEachRefusalAtItsStep(t *testing.T) {
	backtracking := queens.Backtracking
	endsOnRefusals := queens.Problem{Size: 6, Fixed: []queens.Square{{Row: 1, Col: 5}}}
	whole := backtracking.Tree(t.Context(), endsOnRefusals, tree.Options{})
	if steps, _ := backtracking.Trace(endsOnRefusals, 1, keepGoing); whole.Steps != steps {
		t.Errorf("the tree covers %d of %d steps", whole.Steps, steps)
	}
	checkRefusals(t, whole)
	for limit := 1; limit <= 17; limit++ {
		checkRefusals(t, backtracking.Tree(t.Context(), queens.Problem{Size: 4}, tree.Options{Limit: limit}))
	}
	done, cancel := context.WithCancel(t.Context())
	cancel()
	stopped := backtracking.Tree(done, queens.Problem{Size: 32}, tree.Options{})
	if stopped.Outcome != search.Stopped || stopped.Truncated {
		t.Fatalf("the search went on for %d steps", stopped.Steps)
	}
	checkRefusals(t, stopped)
}

func keepGoing(search.Frame[queens.Snapshot]) bool { return true }

func checkRefusals(t *testing.T, recorded queens.Tree) {
	var cuts int64
	deadEnds := 0
	inARow := 0
	queens.Backtracking.Trace(recorded.Problem, 1, func(frame search.Frame[queens.Snapshot]) bool {
		s, m := frame.State, recorded.At(frame.Step)
		if s.Refused {
			cuts++
			inARow++
			cut := tree.Branch{Child: tree.None, Slot: uint8(s.At.Col), Step: frame.Step}
			if !slices.Contains(m.Branches(m.Current()), cut) || !slices.Equal(recorded.Board(m.Current()), s.Board) {
				t.Fatalf("step %d: %v has no cut on %v", frame.Step, s.Board, s.At)
			}
		} else {
			inARow = 0
		}
		if inARow == recorded.Problem.Size {
			deadEnds++
		}
		if m.DeadEnds() != deadEnds {
			t.Fatalf("step %d: %d dead ends, want %d", frame.Step, m.DeadEnds(), deadEnds)
		}
		return frame.Step < recorded.Steps
	})
	if recorded.Steps > 0 && recorded.Cuts != cuts {
		t.Errorf("%d cuts in %d steps, want %d", recorded.Cuts, recorded.Steps, cuts)
	}
}

func TestTheSliderTreeAgreesWithTheTraceAtEveryStep(t *testing.T) {
	random := search.NewRandom(1)
	goal := sliderProblem(t, "123/450").Goal
	for round := range 4 {
		problem := slider.Problem{Start: slider.RandomSolvable(goal, random), Goal: goal}
		problem.Heuristic = slider.Heuristics[round%3]
		problem.Rules = slider.Rules{Order: slider.Orders()[random.Below(24)], GoalTest: slider.GoalTests[round%2]}
		if round == 0 {
			problem.Start = goal
		}
		for _, algorithm := range slider.Algorithms {
			checkSlider(t, algorithm, problem)
		}
	}
	limited := sliderProblem(t, "450/123")
	limited.DepthLimit, _ = slider.ParseDepthLimit("12")
	limited.Weight, _ = slider.ParseWeight("2.5")
	for _, algorithm := range []slider.Algorithm{slider.DFS, slider.AStar, slider.IDAStar} {
		checkSlider(t, algorithm, limited)
	}
	checkSlider(t, slider.AStar, sliderProblem(t, "813402765")) // which finds a shorter way to a waiting state
}

func checkSlider(t *testing.T, algorithm slider.Algorithm, problem slider.Problem) {
	recorded := algorithm.Tree(t.Context(), problem, tree.Options{})
	traced := algorithm.For(problem)
	traced.Trace(problem, 1, func(frame search.Frame[slider.Snapshot]) bool {
		s, m := frame.State, recorded.At(frame.Step)
		fail := func(what string) {
			t.Fatalf("%s on %s, step %d: %s differs", algorithm, problem.Start, frame.Step, what)
		}
		step := traced.Steps[frame.Action]
		roots, _ := slices.BinarySearch(m.Roots, tree.ID(m.Nodes))
		if frame.Step%7 == 0 || m.Ended() {
			got := count(t, m)
			if got.expanded != s.Expanded || got.nodes-int64(roots)+got.cuts != s.Generated {
				fail("a counter")
			}
		}
		solving := step.Event == search.Solution
		if !algorithm.Deepening && !solving && int64(m.Frontier()) != s.Waiting+s.Opposite {
			fail("the frontier")
		}
		if step.Name == "expand" && recorded.Board(m.Current()) != s.Current.Board {
			fail("the state")
		}
		if solving {
			moves := 0
			for _, solution := range m.Solutions(tree.None) {
				moves += m.DepthOf(solution)
			}
			if len(m.Solutions(tree.None)) == 0 || moves != len(s.Moves) {
				fail("the path")
			}
		}
		return true
	})
}

func TestTheWalksTreeAgreesWithTheTraceAtEveryStep(t *testing.T) {
	for _, word := range []string{"a", "aa", "abbca"} {
		recorded := tree.Record(t.Context(), permute.Swapping.New(letters(word)), tree.Options{})
		permute.Swapping.Trace(letters(word), 1, func(frame search.Frame[permute.Snapshot]) bool {
			s, m := frame.State, recorded.At(frame.Step)
			got := count(t, m)
			leafDiffers := s.AtLeaf() && letters(word).InTree(recorded, m.Current()).String() != s.String()
			if got.nodes != s.Swaps+1 || got.cuts != s.Skipped || got.solutions != s.Solutions || leafDiffers {
				t.Fatalf("%s, step %d: the tree has %+v, and the trace %v", word, frame.Step, got, s.Counters())
			}
			return true
		})
	}
	numbers := cube.Corners{1, 1, 1, 1, 2, 2, 2, 2}
	recorded := tree.Record(t.Context(), cube.Swapping.New(numbers), tree.Options{})
	cube.Swapping.Trace(numbers, 1, func(frame search.Frame[cube.Snapshot]) bool {
		s, m := frame.State, recorded.At(frame.Step)
		leafDiffers := s.AtLeaf() && numbers.InTree(recorded, m.Current()) != s.Corners
		if int64(m.DeadEnds()) != s.Leaves-s.Solutions || leafDiffers {
			t.Fatalf("step %d: the tree has %d dead ends, and the trace %v", frame.Step, m.DeadEnds(), s.Counters())
		}
		return true
	})
}

func TestATreeIsCutShortOnlyIfTheSearchHasMore(t *testing.T) {
	for limit := 1; limit <= 18; limit++ {
		recorded := queens.Backtracking.Tree(t.Context(), queens.Problem{Size: 4}, tree.Options{Limit: limit})
		if recorded.Len() != min(limit, 17) || recorded.Truncated != (limit < 17) {
			t.Errorf("limit %d: %d nodes, cut short: %v", limit, recorded.Len(), recorded.Truncated)
		}
		for _, algorithm := range slider.Algorithms {
			recorded := algorithm.Tree(t.Context(), sliderProblem(t, "867254301"), tree.Options{Limit: limit})
			if recorded.Len() != limit || !recorded.Truncated {
				t.Errorf("%s, limit %d: %d nodes", algorithm, limit, recorded.Len())
			}
		}
	}
}

func TestOnePathLiesAtTheSameSpotInEveryDisc(t *testing.T) {
	problem := sliderProblem(t, "413726580")
	spots := map[tree.Span]bool{}
	for _, algorithm := range []slider.Algorithm{slider.BFS, slider.AStar, slider.IDAStar} {
		recorded := algorithm.Tree(t.Context(), problem, tree.Options{})
		spots[recorded.Disc().Spans[recorded.Whole().Solutions(tree.None)[0]]] = true
		problem.Order = slider.Orders()[7]
	}
	if len(spots) != 1 {
		t.Errorf("the one shortest path lies at %v", spots)
	}
}

func TestAMirroredSolutionLiesAtTheMirroredSpot(t *testing.T) {
	recorded := queens.Backtracking.Tree(t.Context(), queens.Problem{Size: 7}, tree.Options{})
	spans, solutions := tree.NewIcicle(recorded.Tree).Spans, recorded.Whole().Solutions(tree.None)
	for i, id := range solutions {
		if sum := spans[id].Middle() + spans[solutions[len(solutions)-1-i]].Middle(); sum < 0.9999 || sum > 1.0001 {
			t.Errorf("solution %d and its mirror lie at spots that sum to %v", i+1, sum)
		}
	}
}

func benchmarkBuild[P any, S search.State](b *testing.B, name string, algorithm search.Algorithm[P, S], problem P) {
	steps := tree.Record(b.Context(), algorithm.New(problem), tree.Options{}).Steps
	b.Run(name+"/untraced", func(b *testing.B) {
		for b.Loop() {
			algorithm.Drive(b.Context(), problem, search.Watch[S]{Steps: steps})
		}
	})
	b.Run(name+"/recorded", func(b *testing.B) {
		for b.Loop() {
			tree.Record(b.Context(), algorithm.New(problem), tree.Options{})
		}
	})
}

// BenchmarkBuild records trees of 2,000,000 nodes, beside the same steps with nothing recorded.
func BenchmarkBuild(b *testing.B) {
	hard := sliderProblem(b, "15 14 13 12 / 11 10 9 8 / 7 6 5 4 / 3 1 2 0")
	benchmarkBuild(b, "backtracking", queens.Backtracking.Algorithm, queens.Problem{Size: 14})
	benchmarkBuild(b, "forward-checking", queens.ForwardChecking.Algorithm, queens.Problem{Size: 14})
	benchmarkBuild(b, "walk", permute.Swapping, letters("abcdefghijk"))
	for _, algorithm := range []slider.Algorithm{slider.BFS, slider.AStar, slider.IDAStar} {
		benchmarkBuild(b, algorithm.Name, algorithm.For(hard), hard)
	}
}

func Example() {
	four := queens.Backtracking.Tree(context.Background(), queens.Problem{Size: 4}, tree.Options{})
	for _, solution := range four.Whole().Solutions(tree.None) {
		fmt.Println(four.Board(solution), "at step", four.MadeAt(solution))
	}
	// Output:
	// [1 3 0 2] at step 30
	// [2 0 3 1] at step 46
}
