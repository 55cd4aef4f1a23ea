package solver_test

import (
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"boardwalk/solver/cube"
	"boardwalk/solver/permute"
	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/statespace"
)

// The room in the pseudocode's pane at 80x24.
const (
	mostLines   = 6
	mostColumns = 37
)

func TestTheQueensPseudocodeIsTrue(t *testing.T) {
	comments := commentsIn(t, "queens/internal/complete", "queens/internal/local", "permute")
	// Several sizes and seeds, so that a local search both restarts and succeeds.
	var problems []queens.Problem
	for size := 4; size <= 6; size++ {
		for seed := range uint64(4) {
			problems = append(problems, queens.Problem{Size: size, Seed: seed})
		}
	}
	once := 1
	problems = append(problems, queens.Problem{Size: 3, Sideways: 2, Restarts: &once})
	for _, algorithm := range queens.Algorithms {
		if algorithm.CommandOnly && len(algorithm.Code) == 0 {
			continue // no screen shows it
		}
		checkPseudocode(t, algorithm.Name, comments, algorithm.Algorithm, problems...)
	}
}

func TestTheSwapWalksPseudocodeIsTrue(t *testing.T) {
	items := permute.ItemsOf([]string{"a", "b", "b", "c"})
	checkPseudocode(t, "permute", commentsIn(t, "permute"), permute.Swapping, items)
	corners := cube.Corners{1, 1, 1, 1, 2, 2, 2, 2}
	checkPseudocode(t, "cube", commentsIn(t, "cube", "permute"), cube.Swapping, corners)
}

func TestTheSlidersPseudocodeIsTrue(t *testing.T) {
	if testing.Short() {
		t.Skip("a long sweep")
	}
	comments := commentsIn(t, "slider", "internal/graph")
	for _, algorithm := range slider.Algorithms {
		for _, goalTest := range slider.GoalTests {
			problem := sliderProblem(t, "450/123")
			problem.GoalTest = goalTest
			problem.Heuristic = slider.Misplaced // weak enough to need a second bound
			name := "slider/" + algorithm.Name + "/" + goalTest.String()
			checkPseudocode(t, name, comments, algorithm.For(problem), problem)
		}
	}
	for _, algorithm := range []slider.Algorithm{slider.AStar, slider.IDAStar, slider.DFS} {
		problem := sliderProblem(t, "450/123")
		problem.Heuristic = slider.Misplaced
		problem.Weight, _ = slider.ParseWeight("1.125")
		problem.DepthLimit, _ = slider.ParseDepthLimit("30")
		// No comment can quote every weight, so these are held to the other rules only.
		traced := algorithm.For(problem)
		quoted := comments
		if algorithm.Weighs {
			quoted = traced.Code
			if !strings.Contains(strings.Join(traced.Code, "\n"), "g + 1.125h") {
				t.Errorf("%s hides its weight: %q", algorithm, traced.Code)
			}
		}
		checkPseudocode(t, "slider/"+traced.Title, quoted, traced, problem)
	}
	for _, algorithm := range slider.Algorithms {
		for _, skip := range statespace.Skips[1:] {
			for _, goalTest := range slider.GoalTests {
				// Two boards, so that a tree search that is endless on one still comes to the goal on the other.
				problems := []slider.Problem{sliderProblem(t, "450/123"), sliderProblem(t, "120/453")}
				if skip == statespace.SkipNothing { // a tree search of that board takes many millions of steps
					problems[0] = sliderProblem(t, "420/513")
				}
				problems[1].Order, _ = slider.ParseOrder("DULR")
				for i := range problems {
					problems[i].Skip = skip
					problems[i].GoalTest = goalTest
					problems[i].Heuristic = slider.Misplaced
					problems[i].StopsEndless = true
				}
				name := "slider/" + algorithm.Name + "/" + skip.String() + "/" + goalTest.String()
				checkPseudocode(t, name, comments, algorithm.For(problems[0]), problems...)
			}
		}
	}
	unsolvable := sliderProblem(t, "123/540")
	checkPseudocode(t, "slider/parity", comments, slider.IDAStar.For(unsolvable), unsolvable)
}

// checkPseudocode holds an algorithm to the rules of pseudocode. A line that ends in ":" only
// opens a block; every other line must light at some step of one of the problems.
func checkPseudocode[P any, S search.State](
	t *testing.T, name string, comments []string, algorithm search.Algorithm[P, S], problems ...P,
) {
	t.Run(name, func(t *testing.T) {
		if len(algorithm.Code) == 0 || len(algorithm.Code) > mostLines {
			t.Errorf("it has %d lines, want 1 to %d", len(algorithm.Code), mostLines)
		}
		lit := map[int]bool{}
		for _, problem := range problems {
			for _, frame := range framesOf(algorithm, problem) {
				step := algorithm.Steps[frame.Action]
				lit[step.Line] = true
				if step.Line > len(algorithm.Code) {
					t.Fatalf("%s lights line %d, which does not exist", step.Name, step.Line)
				}
				if sentence := algorithm.Say(frame); !strings.Contains(sentence, step.Stress.Words) {
					t.Fatalf("%s stresses %q, but says %q", step.Name, step.Stress.Words, sentence)
				}
			}
		}
		for i, line := range algorithm.Code {
			if len([]rune(line)) > mostColumns {
				t.Errorf("%q is over %d columns", line, mostColumns)
			}
			if !lit[i+1] && !strings.HasSuffix(line, ":") {
				t.Errorf("%q never lights", line)
			}
			quotes := func(comment string) bool { return strings.Contains(comment, strings.TrimSpace(line)) }
			if !slices.ContainsFunc(comments, quotes) {
				t.Errorf("%q is not a comment in the source", line)
			}
		}
	})
}

func TestPseudocodeFollowsTheGoalTest(t *testing.T) {
	for _, algorithm := range slider.Algorithms {
		problem := sliderProblem(t, "450/123")
		usualCode := algorithm.For(problem).Code
		for _, goalTest := range slider.GoalTests {
			problem.GoalTest = goalTest
			traced := algorithm.For(problem)
			if !algorithm.GoalTests {
				if !slices.Equal(traced.Code, usualCode) {
					t.Errorf("%s ignores the goal test, but shows %q on %s", algorithm, traced.Code, goalTest)
				}
				continue
			}
			frames := framesOf(traced, problem)
			last := frames[len(frames)-1]
			goalLine := traced.Steps[last.Action].Line - 1
			if !strings.Contains(traced.Code[goalLine], "if it is the goal") {
				t.Errorf("%s on %s ends at %q", algorithm, goalTest, traced.Code[goalLine])
			}
			showsChildTested := goalLine > slices.Index(traced.Code, "  for each child:")
			testedChild := last.State.Current.Board != problem.Goal
			if want := goalTest == slider.OnGenerate; showsChildTested != want || testedChild != want {
				t.Errorf("%s on %s stops at %s, and shows %q",
					algorithm, goalTest, last.State.Current.Board, traced.Code)
			}
		}
	}
}

func TestADeepeningSearchLightsTheStartsLineForTheStart(t *testing.T) {
	problem := sliderProblem(t, "450/123")
	for _, algorithm := range []slider.Algorithm{slider.IDDFS, slider.IDAStar} {
		for _, frame := range framesOf(algorithm.For(problem), problem) {
			step := algorithm.Steps[frame.Action]
			if step.Name != "expand" {
				continue
			}
			want := "visit(the child)"
			if frame.State.Current.G == 0 {
				want = "visit(the start)"
			}
			if line := algorithm.Code[step.Line-1]; !strings.HasSuffix(line, want) {
				t.Fatalf("%s lights %q at step %d, want %q", algorithm, line, frame.Step, want)
			}
		}
	}
}

// mostFrames keeps a tree search from filling the memory.
const mostFrames = 200_000

// framesOf returns the frames of a search, from step 0.
func framesOf[P any, S search.State](algorithm search.Algorithm[P, S], problem P) []search.Frame[S] {
	frames := []search.Frame[S]{{State: algorithm.New(problem).Snapshot()}}
	algorithm.Trace(problem, 1, func(frame search.Frame[S]) bool {
		frames = append(frames, frame)
		return len(frames) < mostFrames
	})
	return frames
}

// commentsIn returns the comments of some solver packages, without those of their tests.
func commentsIn(t *testing.T, packages ...string) []string {
	var comments []string
	for _, name := range packages {
		paths, err := filepath.Glob(filepath.Join(name, "*.go"))
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range paths {
			if strings.HasSuffix(path, "_test.go") {
				continue
			}
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)
			if err != nil {
				t.Fatal(err)
			}
			for _, group := range file.Comments {
				comments = append(comments, group.Text())
			}
		}
	}
	return comments
}
