package mark

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"boardwalk/solver/cube"
	"boardwalk/solver/permute"
	"boardwalk/solver/queens"
	"boardwalk/solver/slider"
)

// markerFor takes a puzzle, its input and perhaps one flag, as in "queens 4 one".
func markerFor(t testing.TB, task string) Marker {
	words := strings.Fields(task)
	switch words[0] {
	case "queens":
		size, _ := strconv.Atoi(words[1])
		return QueensTask{Problem: queens.Problem{Size: size}, One: slices.Contains(words, "one")}.Marker(t.Context())
	case "permute":
		return Permute(permute.ItemsOf(strings.Split(words[1], "")))
	case "cube":
		numbers, _ := cube.Parse(words[1])
		return Cube(numbers, cube.Solve(t.Context(), numbers), slices.Contains(words, "unique"))
	}
	start, _ := slider.Parse(words[1], slider.Shape{})
	goal, _ := slider.Goal{}.For(start.Shape)
	return Slider(t.Context(), slider.Problem{Start: start, Goal: goal}, nil, nil)
}

// markCase is a task, an output, its verdict and a part of the faults or notes.
type markCase struct {
	task, contents string
	verdict        Verdict
	says           string
}

func holds(t *testing.T, cases []markCase) {
	t.Helper()
	markers := map[string]Marker{}
	for _, c := range cases {
		if markers[c.task] == nil {
			markers[c.task] = markerFor(t, c.task)
		}
		got := markers[c.task](c.contents)
		if said := fmt.Sprint(got.Faults, got.Notes); got.Verdict != c.verdict || !strings.Contains(said, c.says) {
			t.Errorf("%s on %q: %s %s, want %s %s", c.task, c.contents, got.Verdict, said, c.verdict, c.says)
		}
	}
}

const (
	twoMoves    = "slider 123405786"
	uniqueCubes = "cube 11112222 unique"

	bothQueens = "Solution: 2 0 3 1\nSolution: 1 3 0 2\n"
	bothOrders = "Permutation: no\nPermutation: on\n"
	bothCubes  = "Arrangement: 1 1 2 2 2 2 1 1\nArrangement: 1 2 2 1 2 1 1 2\n"
)

func TestALabelledLineIsReadWhole(t *testing.T) {
	holds(t, []markCase{
		{"queens 4", bothQueens + "Solution: 3 1", Fail, "line 3: 31 is invalid: it has 2 queens"},
		{"queens 4", bothQueens + "Solution: 0 3 1\nSolution: 0 3", Fail, "line 3: 031 is invalid"},
		{"queens 4", bothQueens + "Solution: 3", Fail, `line 3: "3" is not a solution`},
		{"queens 4", bothQueens + "Solution: oops", Fail, `line 3: "oops" is not a solution`},
		{"queens 4", bothQueens + "Solution 3: 3 1", Fail, "line 3"},
		{"queens 4", bothQueens + "Solution: 1 3 0 200", Fail, "line 3"},
		{"queens 4", bothQueens + "Solution: 0 2 4 1 3", Unreadable, "line 3: it solves size 5"},
		{"queens 4 one", "Solution: 1 3 0 2 k", Fail, `"k" is no part of a solution`},
		{"queens 4 one", "Solution: 1 3 ? 0 2", Fail, `"?" is no part`},
		{"queens 4 one", "Solution: 1 1 3 0 2", Fail, "it has 5 queens"},
		{"queens 4 one", "Size? Solution: 1 3", Fail, "it has 2 queens"},
		{"queens 4 one", "Solution: [1, 3, 0, 2] (7)", Fail, `"7" is no part`},
		{"queens 2", "Solution: 0 1", Fail, "01 is invalid"},
		{"queens 4 one", "Solution: 1B 2D 3A 4C", Unreadable, "no part of a solution"},
		{"queens 4 one", "Solution: 1 3 0 2 and so on", Unreadable, "no part of a solution"},
		{"queens 4", bothQueens + "Total: 2.5", Fail, `"2.5" is not a total`},
		{"queens 4", bothQueens + "Total: 2 4", Fail, "is not a total"},
		{"queens 4", bothQueens + "Total: 0", Fail, "the total as 0"},
		{"queens 4", bothQueens + "Total: three", Unreadable, "could not be read as a total"},
		{"permute on", bothOrders + "Permutation: what", Fail, `line 3: "what" is invalid`},
		{"permute on", bothOrders + "Permutation: o", Fail, `line 3: "o" is invalid`},
		{"permute on", "Permutation: no\nPermutation: on it", Fail, `"it" is no part`},
		{uniqueCubes, bothCubes + "Arrangement: 1 2 2", Fail, "line 3: 1 2 2 is invalid"},
		{uniqueCubes, bothCubes + "Arrangement: 1 2 2 1", Fail, "line 3: it has 4 numbers"},
		{uniqueCubes, strings.TrimSpace(bothCubes) + " 2", Fail, "it has 9 numbers"},
		{uniqueCubes, strings.TrimSpace(bothCubes) + " z", Fail, `"z" is no part`},
		{twoMoves, "Path: R D Z\nDepth: 2", Fail, `"Z" is not a move`},
		{twoMoves, "Path: right sideways down", Fail, `"sideways" is not a move`},
		{twoMoves, "Path: R 7 D", Fail, `"7" is not a move`},
		{twoMoves, "Path: 5 6 Z", Fail, `"Z" is not a move`},
		{twoMoves, "Path: RDZ\nDepth: 2", Fail, "is not a path"},
		{twoMoves, "Path: 5 60\nDepth: 2", Unreadable, "line 1"},
		{twoMoves, "Path: 123405786 123450786 oops 123456780", Unreadable, `"oops" stands among`},
		{twoMoves, "Path: R D\nDepth: 2 oops", Unreadable, "could not be read as a depth"},
		{twoMoves, "Path:\nDepth: 2", Unreadable, "no path could be read"},
		{twoMoves, "Path: R D\nDepth: 2.5", Fail, "is not a depth"},
		{twoMoves, "Path: R D\nDepth: 200", Fail, "the depth as 200"},
		{twoMoves, "Path: R D\nDepth: 4\nMoves made: 2", Fail, "the depth as 4"},
		{twoMoves, "Path: R D\nNodes expanded: lots", Unreadable, "could not be read as a count"},
	})
}

func TestALabelMayHaveWhatProgramsUsuallyPutThere(t *testing.T) {
	holds(t, []markCase{
		{"queens 4 one", "Solution: 1\n.Q..\n...Q\nQ...\n..Q.", Pass, ""},
		{"queens 4 one", "Solution 1: unique\n1 3 0 2", Pass, ""},
		{"queens 4 one", "Solution: 0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0", Pass, ""},
		{"queens 4 one", "Solution: b4 d3 a2 c1", Pass, ""},
		{"queens 4 one", "Solution: [(0, 1), (1, 3), (2, 0), (3, 2)]", Pass, ""},
		{"queens 4 one", "Solution: array([1, 3, 0, 2])", Pass, ""},
		{"queens 4 one", "Solution: 1 3 0 2 (unique)", Pass, ""},
		{"queens 4 one", "Solution: 1 3 0 2 found in 3 ms", Pass, "not read on line 1"},
		{"queens 4", "Enter n: " + bothQueens + "Total: 2 solutions\nTotal: 0.25 s", Pass, ""},
		{"queens 4", "Board: " + bothQueens + "Total: 60 nodes", Pass, ""},
		{"permute on", "Enter a word: Permutation: ['o', 'n']\nPermutation: n o", Pass, ""},
		{"permute a:", "Permutation: a:\nPermutation: :a", Pass, ""},
		{uniqueCubes, strings.TrimSpace(bothCubes) + " sum = 6", Pass, ""},
		{twoMoves, "Path: Start -> Right -> Down -> Goal (2 moves)", Pass, ""},
		{twoMoves, "Path: R D, cost: 2", Pass, ""},
		{twoMoves, "Path: 1. R 2. D", Pass, ""},
		{twoMoves, "Path: R\nD\nDepth: 2 moves\nNodes expanded: 1,204", Pass, ""},
		{twoMoves, "Path: 2 moves\n123405786\n123450786\n123456780", Pass, ""},
		{twoMoves, "Path: R\nPath: R D", Unreadable, "line 1"},
		{"slider 123456780", "Path:\nDepth: 0\nNodes expanded: 0", Pass, ""},
		{"slider 123456870", "No solution\nPath: None\nDepth: N/A", Pass, ""},
	})
}

func TestUnlabelledListsDoNotOverruleALabel(t *testing.T) {
	holds(t, []markCase{
		{twoMoves, "legal = [U, D, L, R]\nmoves = [U, D, L]\nPath: R D", Pass, "line 2: these directions"},
		{twoMoves, "Path: R D\n[U, L]", Pass, "line 2: these directions have no label"},
		{twoMoves, "moves = [R, D]\nPath: R", Fail, "line 2: the path ends"},
		{twoMoves, "Path: R D\nTiles moved: 5 8", Fail, "tile 8"},
		{"queens 4", "board = [0, 1, 2, 2]\n" + bothQueens, Pass, "not read on line 1"},
		{"queens 4", "Solution: 1 3 0 2\ndebug [2, 0, 3, 1]", Fail, "2031 is missing"},
		{"queens 4", "Solution: 1 3 0 2\n[2, 0, 3, 1]", Unreadable, "unless the lists without a label count"},
		{"permute on", "nn\n" + bothOrders + "on", Pass, "without a label"},
		{uniqueCubes, "[1, 1, 1, 1, 2, 2, 2, 2]\n" + bothCubes, Pass, "without a label"},
	})
}

var crashes = []string{
	"Traceback (most recent call last):\n  File \"a.py\", line 9, in <module>\n    u, d = l, r\n" +
		"    print(\"No solution\", [0, 1, 2, 3])\nValueError: no solution\n",
	"Size: Exception in thread \"main\" java.lang.IllegalStateException: No solution\n\tat Main.up(Main.java:1302)\n",
	"panic: no solution\n\ngoroutine 1 [running]:\nmain.left(0x1, 0x3)\n\t/src/up/down.go:12 +0x1d\nexit status 2\n",
	"thread 'main' panicked at src/main.rs:4:5:\nno solution\nnote: run with `RUST_BACKTRACE=1`\n",
	"terminate called after throwing an instance of 'std::runtime_error'\n  what():  no solution\nAborted\n",
	"/src/a.js:3\n  d = r + l\n      ^\n\nReferenceError: r is not defined\n    at left (/src/a.js:3:7)\n",
	"a.c:7:5: error: 'd' undeclared\n    7 |     d = r + l;\n      |     ^\n",
	"Segmentation fault (core dumped)\n",
}

var everyPuzzle = []string{"queens 3", "queens 4", "permute on", uniqueCubes, twoMoves, "slider 123456870"}

func TestACrashReportIsNeverAnAnswer(t *testing.T) {
	var cases []markCase
	for _, crash := range crashes {
		for _, task := range everyPuzzle {
			cases = append(cases, markCase{task, crash, Unreadable, ", which was not marked"})
		}
		cases = append(cases,
			markCase{"queens 4", bothQueens + crash, Pass, ", which was not marked"},
			markCase{twoMoves, crash + "R D\n", Pass, ", which was not marked"},
			markCase{twoMoves, "Path: R L\n" + crash, Fail, ", which was not marked"})
	}
	holds(t, cases)
}

func TestSourceCodeIsNeverAnAnswer(t *testing.T) {
	var cases []markCase
	for _, source := range []string{
		"if count == 0: print('No solution')",
		"def report(path):\n    message = 'No solution'\n",
		"#include <stdio.h>\n/*\nSolution: 1 3 0 2\nSolution: 2 0 3 1\n*/",
		"    std::cout << \"No solution\" << std::endl;",
		"public class Main {\n  String[] moves = {\"R\", \"D\"};\n}",
		"for each in found:\n    message = 'No solution'",
		"System.out.println(\"Path: R D\");",
		"package main\n\nconst none = \"No solution\"",
	} {
		for _, task := range everyPuzzle {
			cases = append(cases, markCase{task, source, Unreadable, "line 1: this is source code"})
		}
	}
	for _, prose := range []string{"for n = 4:", "import done in 2 s", "if you wait, they come:", "Printing (all)"} {
		cases = append(cases, markCase{"queens 4", prose + "\n" + bothQueens, Pass, ""})
	}
	holds(t, cases)
}

func TestBoardsOfAMenuAndColumnsOnLinesOfTheirOwn(t *testing.T) {
	const path = "123405786\n123450786\n123456780\n"
	holds(t, []markCase{
		{twoMoves, "a) Short: 123405786\nb) Long: 813402765\nSelect one: a\n" + path, Pass, "not read on lines 1-2"},
		{twoMoves, "1. Tiny\n1 2 3\n4 5 6\n0 7 8\n2. Huge\n8 1 3\n4 0 2\n7 6 5\nYour choice?\n" + path, Pass, ""},
		{twoMoves, "1) Board 123405786\n2) Board 213450786\n3) Board 123456780\nChoice:\nR D", Fail, "line 2"},
		{"queens 5 one", "1\n3\n5\n2\n4", Pass, ""},
		{"queens 4", "1\n3\n0\n2\n\n2\n0\n3\n1\n", Pass, ""},
		{"queens 4 one", "0\n1\n3\n2\n", Unreadable, "0132 is invalid"},
		{"queens 5 one", "0\n2\n4\n1\n", Unreadable, "no whole board"},
	})
}

func TestAPassNamesTheFiguresThatItDidNotRead(t *testing.T) {
	holds(t, []markCase{
		{"queens 4", "Tried: 60\n" + bothQueens + "Placed: 16\n0.3 s", Pass, "not read on line 1 and lines 4-5"},
		{"permute on", bothOrders + "Swaps: 4", Pass, "not read on line 3"},
		{uniqueCubes, bothCubes + "Leaves: 70", Pass, "not read on line 3"},
		{twoMoves, "Path: R D\nLargest queue: 8\nDepth: 2", Pass, "not read on line 2"},
		{twoMoves, strings.Repeat("Heap: 5\n\n", 13) + "Path: R D", Pass, "line 19 and 3 later lines"},
	})
	for task, contents := range map[string]string{
		"queens 4":   "N = 4\nSolution 1\n.Q..\n...Q\nQ...\n..Q.\nSolution 2:\n2 0 3 1\nTotal: 2",
		"permute on": bothOrders + "Total: 2",
		uniqueCubes:  bothCubes + "Total: 2",
		twoMoves:     "1. Solve\nPath: R D\nDepth: 2",
	} {
		if got := markerFor(t, task)(contents); got.Verdict != Pass || len(got.Notes) > 0 {
			t.Errorf("%s, of which all is read: %+v", task, got)
		}
	}
}

func TestACauseIsNamedOnlyIfTheOutputSinglesItOut(t *testing.T) {
	leftHalf := "1 3 5 0 2 4\n2 5 1 4 0 3\n"
	names(t, markerFor(t, "queens 6"), leftHalf, "mirrors are forgotten")
	for _, c := range [][2]string{
		{"queens 6", "0 solutions found"},
		{"queens 8", "No solution"},
		{"queens 8", "Total: 88"},
		{"queens 6", leftHalf + "Killed"},
		{"queens 6 one", "0 1 2 3 4 5"},   // one diagonal is not checked, or both
		{"permute ab", "Permutation: ab"}, // or it prints its input
		{"slider 123456078", "Path: R"},   // the first move is left out, or the last
		{twoMoves, "Path: R Z"},
		{"slider 123450786", "Tiles moved: 7 8 1"}, // to wrap would not solve it either
	} {
		if got := markerFor(t, c[0])(c[1]); got.Verdict != Fail || got.Cause != "" {
			t.Errorf("%s on %q: %s, %q", c[0], c[1], got.Verdict, got.Cause)
		}
	}
	names(t, markerFor(t, "slider 123450678"), "Tiles moved: 6 7 8", "wraps round")
}

// labelledWith prints the map of size 8, as a program with its own mirror and turn would.
func labelledWith(mirror, turn func([]int) []int, turnsFirst bool) string {
	all := placeQueens(8, 8, isSafe)
	labels := map[string]string{}
	for class, unique := range firstOfEach(all, turn, mirror) {
		for i, name := range []string{
			"Unique Solution", "Rotated 090", "Rotated 180", "Rotated 270",
			"MIRRORED", "Mirrored + Rotated 090", "Mirrored + Rotated 180", "Mirrored + Rotated 270",
		} {
			board := unique
			if i >= 4 && !turnsFirst {
				board = mirror(board)
			}
			for range i % 4 {
				board = turn(board)
			}
			if i >= 4 && turnsFirst {
				board = mirror(board)
			}
			if key := fmt.Sprint(board); labels[key] == "" {
				labels[key] = fmt.Sprintf("#%d %s", class+1, name)
			}
		}
	}
	var out strings.Builder
	for _, board := range all {
		fmt.Fprintf(&out, "m%v = %s\n", board, labels[fmt.Sprint(board)])
	}
	return out.String()
}

func TestLabelsInAnotherConventionHaveOneCause(t *testing.T) {
	topToBottom := func(board []int) []int {
		mirrored := slices.Clone(board)
		slices.Reverse(mirrored)
		return mirrored
	}
	leftToRight := func(board []int) (mirrored []int) {
		for _, col := range board {
			mirrored = append(mirrored, len(board)-1-col)
		}
		return mirrored
	}
	left := func(board []int) []int {
		turned := make([]int, len(board))
		for row, col := range board {
			turned[len(board)-1-col] = row
		}
		return turned
	}
	right := func(board []int) []int { return left(left(left(board))) }
	marker := markerFor(t, "queens 8")
	for _, turn := range []func([]int) []int{left, right} {
		if got := marker(labelledWith(topToBottom, turn, false)); got.Verdict != Pass {
			t.Errorf("the handout's mirror: %+v", got)
		}
		for _, c := range []struct{ contents, cause string }{
			{labelledWith(leftToRight, turn, false), mirrorsOtherWay},
			{labelledWith(topToBottom, turn, true), turnsFirst},
		} {
			if got := marker(c.contents); got.Verdict != Fail || got.Cause != c.cause || len(got.Faults) != 1 {
				t.Errorf("want %q alone, got %+v", c.cause, got)
			}
		}
	}
	oneSlip := strings.Replace(labelledWith(leftToRight, left, false), "Rotated 180", "Rotated 090", 1)
	if got := marker(oneSlip); got.Verdict != Fail || got.Cause != "" {
		t.Errorf("with a label that the mirror does not explain: %+v", got)
	}
}

func TestAnotherSearchsCountIsNamed(t *testing.T) {
	// The published answers for this board: BFS expands 10 nodes and DFS 181,437.
	start, _ := slider.Parse("125340678", slider.Classic)
	goal, _ := slider.Parse("012345678", slider.Classic)
	marker := Slider(t.Context(), slider.Problem{Start: start, Goal: goal}, nil, nil)
	const named = "181437 is no count of BFS, but matches DFS with the order UDLR"
	got := marker("BFS\nPath: U L L\nNodes expanded: 181437")
	if got.Verdict != Pass || !slices.Contains(got.Notes, named) {
		t.Errorf("%+v", got)
	}
	names(t, marker, "BFS\nDepth: 41\nNodes expanded: 181437", "the search is DFS, not BFS")
}
