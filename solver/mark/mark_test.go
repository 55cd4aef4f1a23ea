package mark

import (
	"fmt"
	"strings"
	"testing"

	"boardwalk/solver/cube"
	"boardwalk/solver/permute"
	"boardwalk/solver/queens"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

func queensMarkerOf(t testing.TB, size int) (Marker, []string) {
	var lines []string
	problem := queens.Problem{Size: size}
	truth := &queens.Catalog{}
	queens.Backtracking.List(t.Context(), problem, queens.Listener{Found: func(found queens.Find) bool {
		truth.Add(found.Solution, found.Unique)
		lines = append(lines, fmt.Sprintf("m[%s] = #%d %s\n", found.Board.Key(), found.Class, found.Label))
		return true
	}})
	return Queens(problem, truth, false), lines
}

func TestKeysWithoutCommasAreStillRead(t *testing.T) {
	marker, lines := queensMarkerOf(t, 11)
	if got := marker(strings.ReplaceAll(strings.Join(lines, ""), ",", "")); got.Verdict != Pass {
		t.Errorf("got %v", got)
	}
}

func TestNumPysScalarsAreReadAsNumbers(t *testing.T) {
	marker, _ := queensMarkerOf(t, 4)
	const printed = "[np.int64(1), np.int64(3), np.int64(0), np.int64(2)]\n" +
		"(np.float64(2.0), np.float64(0.0), np.float64(3.0), np.float64(1.0))\n"
	if report := marker(printed); report.Verdict != Pass {
		t.Errorf("%+v", report)
	}
	if report := marker(strings.Replace(printed, "int64(3)", "int64(2)", 1)); report.Verdict != Fail {
		t.Errorf("with a wrong column: %+v", report)
	}
}

func FuzzMarkers(f *testing.F) {
	for _, seed := range []string{
		"m[1302] = #1 Rotated 090", "0|_|X|_|_|0\n", "{{0,1},{1,3},{2,0},{3,2}}", "a1 b2 c3 d4",
		"Path: ULLD\nnodes expanded: 3", "1 2\n3 0\n\n1 2\n0 3",
		`{"moves":"U","start":[1]}`, "Enter: ab\n1. ba", "1 1 2 2 2 2 1 1", "1> 2", "\u03011",
		"pop 123456078\npop 123056478\nDepth: 2", "Start:\n1 2 3\n4 5 6\n_ 7 8\nMove tile 7", "Queen at (0, 1)\n",
		"Path: S A C G\nCost: 8\nExpanded: S B C A C", "Path:\n(1, 1)\n(9, 1)\nRound 1: 9,9\nNodes expanded: 3",
	} {
		f.Add(seed)
	}
	fourQueens, _ := queensMarkerOf(f, 4)
	start, _ := slider.Parse("12/03", slider.Shape{})
	goal, _ := slider.Goal{}.For(start.Shape)
	numbers := cube.Corners{1, 1, 1, 1, 2, 2, 2, 2}
	oneQueen, _ := queensMarkerOf(f, 1)
	classic, _ := slider.Parse("123456078", slider.Classic)
	classicGoal, _ := slider.Goal{}.For(slider.Classic)
	markers := []Marker{
		oneQueen, QueensTask{Problem: queens.Problem{Size: 5}, Local: true}.Marker(f.Context()),
		Slider(f.Context(), slider.Problem{Start: classic, Goal: classicGoal}, &slider.BFS, nil),
		routeMarkerFor(f, exam, "astar"), routeMarkerFor(f, smallMaze, ""), routeMarkerFor(f, diamond, "iddfs"),
		fourQueens, Slider(f.Context(), slider.Problem{Start: start, Goal: goal}, nil, nil),
		Permute(permute.ItemsOf([]string{"a", "b", "c"})), Cube(numbers, cube.Solve(f.Context(), numbers), true),
	}
	f.Fuzz(func(t *testing.T, contents string) {
		for _, marker := range markers {
			report := marker(contents)
			if (report.Verdict == Pass) != (len(report.Faults) == 0) ||
				strings.ContainsFunc(fmt.Sprint(report), text.Unsafe) {
				t.Errorf("%q", fmt.Sprint(report))
			}
		}
	})
}

func BenchmarkMarking(b *testing.B) {
	marker, lines := queensMarkerOf(b, 12)
	for _, count := range []int{len(lines) / 10, len(lines)} {
		contents := strings.Join(lines[:count], "")
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				marker(contents)
			}
		})
	}
}

func TestOneSolutionOfABoardTooLargeToCount(t *testing.T) {
	const size = 30
	var board queens.Board // the odd columns and then the even ones
	for row := range size {
		board = append(board, (2*row+1)%(size+1))
	}
	labelled := fmt.Sprintf("m[%s] = %%s %s", board.Key(), board.Label())
	for _, c := range []struct {
		fixed    []queens.Square
		contents string
		want     Verdict
	}{
		{nil, fmt.Sprintf(labelled, ""), Pass},
		{nil, fmt.Sprintf(labelled, "#3"), Unreadable},
		{nil, "No solution", Fail},
		{nil, "12 solutions found", Unreadable},
		{nil, "Killed", Unreadable},
		{[]queens.Square{{Row: 0, Col: 0}}, "No solution", Unreadable},
	} {
		task := QueensTask{Problem: queens.Problem{Size: size, Fixed: c.fixed}, One: true}
		if got := task.Marker(t.Context())(c.contents); got.Verdict != c.want {
			t.Errorf("%q with %v: %+v, want %s", c.contents, c.fixed, got, c.want)
		}
	}
}

func TestADenialIsAnsweredInTheSingular(t *testing.T) {
	marker, _ := queensMarkerOf(t, 1)
	if got := marker("No solution"); !strings.Contains(fmt.Sprint(got.Faults), "but there is one") {
		t.Errorf("%q", got.Faults)
	}
}
