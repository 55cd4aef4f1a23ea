// These tests run the whole command. In the folder above, they would have Go compile the app a second time.
package endtoend_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"boardwalk/model/cli"
)

type run struct {
	stdout, stderr string
	exit           int
}

// studentProgram is testdata/student, built once. It starts far sooner than the test binary would.
var studentProgram string

func TestMain(m *testing.M) {
	_ = flag.Set("test.short", "true") // the long sweeps need -short=false
	folder, err := os.MkdirTemp("", "student")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(folder) }()
	studentProgram = filepath.Join(folder, "student.exe")
	build := exec.Command("go", "build", "-buildvcs=false", "-o", studentProgram, "./testdata/student")
	if out, err := build.CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v: %s", err, out))
	}
	m.Run()
}

// test runs boardwalk test on one of the student's programs.
func test(program string, args []string, programArgs ...string) run {
	var stdout, stderr strings.Builder
	args = slices.Concat([]string{"test"}, args, []string{"--", studentProgram, program}, programArgs)
	exit := cli.Run(args, strings.NewReader(""), &stdout, &stderr)
	return run{stdout.String(), stderr.String(), exit}
}

// class makes a folder with a subfolder for each student.
func class(t *testing.T, students ...string) string {
	t.Helper()
	folder := t.TempDir()
	for _, name := range students {
		if err := os.Mkdir(filepath.Join(folder, name), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

type caseLine struct {
	Program, Case, Verdict, Cause, Command string
	Faults, Notes, Read                    []string
}

func byProgram(t *testing.T, r run) map[string][]caseLine {
	t.Helper()
	lines := map[string][]caseLine{}
	for text := range strings.Lines(r.stdout) {
		var line caseLine
		if err := json.Unmarshal([]byte(text), &line); err != nil {
			t.Fatalf("%v in %s", err, text)
		}
		lines[line.Program] = append(lines[line.Program], line)
	}
	if len(lines) == 0 {
		t.Fatalf("no results: %s", r.stderr)
	}
	return lines
}

// What a student may expect, beside some words of the cause.
const (
	right   = "(right)"
	noCause = "(caught, with no cause)"
)

// expectCauses tests a class, in which each student's name says how the program is written.
func expectCauses(t *testing.T, args string, expected map[string]string) {
	t.Helper()
	students := slices.Sorted(maps.Keys(expected))
	if testing.Short() {
		students = students[:min(len(students), 2)]
	}
	words := append(strings.Fields(args), "--json", "--timeout", "5m", "--each", class(t, students...))
	results := byProgram(t, test(words[0], words))
	for _, name := range students {
		want := expected[name]
		got, detail := right, ""
		for _, line := range results[name] {
			if line.Verdict != "pass" && (got == right || got == noCause) {
				got, detail = noCause, line.Case+" "+line.Verdict+": "+line.Faults[0]
				if line.Cause != "" {
					got = line.Cause
				}
			}
		}
		t.Logf("%s: %s", name, got)
		if len(results[name]) < 5 || !strings.Contains(got, want) {
			t.Errorf("%s, on %d cases: got %q, want %q; %s", name, len(results[name]), got, want, detail)
		}
	}
}

func TestQueensPrograms(t *testing.T) {
	expectCauses(t, "queens", map[string]string{
		"plain":           right,
		"drawn backwards": right,
		"from1":           right,
		"no-rising":       "the rising diagonal (/) is not checked",
		"no-falling":      `the falling diagonal (\) is not checked`,
		"no-columns":      "two queens on a column",
		"neighbour":       "against the neighbouring queen only",
		"one-short":       noCause,
		"no-middle":       "the middle column of an odd size is left out",
		"middle-twice":    "the middle column of an odd size is taken twice",
		"from2":           "size 1 is not handled",
		"fragile":         "a size with no solution is not handled",
		"first":           "it stops at the first solution",
		"miscounts":       "counted wrongly",
		"deaf":            "it prints the answer to 8 whatever the case",
	})
	expectCauses(t, "queens --unique", map[string]string{"unique": right, "unique no-mirrors": "mirrors are forgotten"})
	expectCauses(t, "queens --one", map[string]string{"first": right})
	expectCauses(t, `queens --stdin s\n{input}\nd\nq\n`, map[string]string{"menu": right})
}

func TestPermutePrograms(t *testing.T) {
	expectCauses(t, "permute", map[string]string{
		"plain":               right,
		"dictionary bare":     right,
		"list":                right,
		"no-skip":             "repeats are not skipped",
		"neighbour":           "only neighbouring repeats are skipped",
		"equal-only":          "only when the two swapped items are equal",
		"no-undo":             "the swap is not undone",
		"overskips":           "too much is skipped",
		"dictionary unsorted": "sort the text first",
	})
}

func TestCubePrograms(t *testing.T) {
	expectCauses(t, "cube", map[string]string{
		"plain":               right,
		"dictionary list":     right,
		"two-pairs":           "faces are not compared",
		"no-skip":             "repeats are not skipped",
		"halves":              "an odd sum is not handled",
		"prunes":              "negative numbers are not handled",
		"dictionary unsorted": "sort them first",
	})
}

func TestSliderPrograms(t *testing.T) {
	expectCauses(t, "slider --algorithm astar", map[string]string{
		"astar":                             right,
		"astar RDLU lower-h newest prompts": right,
		"astar LRUD boards":                 right,
		"astar greedy":                      "the search is greedy",
		"astar greedy misplaced":            "the search is greedy",
		"astar doubled":                     "h guesses too high",
		"astar counts-gap":                  "h guesses too high",
		"astar never-improves":              "a waiting state is never improved",
		"astar never-improves misplaced":    "a waiting state is never improved",
		"astar wraps":                       "the gap wraps round",
		"astar backwards prompts":           "listed from the goal back to the start",
		"astar one-short":                   "the last move is left out",
		"astar no-start-test":               "a start that is already the goal is not handled",
		"astar fragile":                     "a board with no solution is not handled",
		"astar gap-inversions":              "counts the gap as a tile",
		"astar limited":                     "gives up too soon",
		"astar 012345678":                   "it solves for another goal",
	})
	if testing.Short() {
		return
	}
	expectCauses(t, "slider --algorithm bfs", map[string]string{
		"bfs exhaustive counts": right,
		"bfs newest depth-only": "the frontier is used as a stack",
	})
	expectCauses(t, "slider --algorithm astar --goal spiral", map[string]string{
		"astar 123804765":                right,
		"astar 123804765 never-improves": "a waiting state is never improved",
	})
}

func TestRoutePrograms(t *testing.T) {
	expectCauses(t, "route --algorithm astar", map[string]string{
		"astar":                 right,
		"astar newest arrows":   right,
		"bfs":                   "the fewest moves",
		"bfs newest arrows":     "the fewest moves",
		"dfs":                   noCause,
		"greedy":                "greedy",
		"greedy newest":         "greedy",
		"early":                 "the goal is tested when it is generated",
		"early arrows":          "the goal is tested when it is generated",
		"closed":                "a closed set never reopens",
		"never-improves":        "a waiting node is never improved",
		"never-improves arrows": "a waiting node is never improved",
		"both-ways":             "a one-way edge is taken backward",
		"counts-moves":          "the cost counts the moves",
	})
	expectCauses(t, "route --algorithm ucs", map[string]string{
		"ucs closed arrows":  right,
		"ucs early":          "the goal is tested when it is generated",
		"ucs never-improves": "a waiting node is never improved",
	})
	expectCauses(t, "route --algorithm astar --skip expanded", map[string]string{"closed": right})
	expectCauses(t, "route --algorithm bfs", map[string]string{"bfs early": right, "ucs": noCause})
}

func TestAnInflatedCountIsExplained(t *testing.T) {
	cases := writeFile(t, "123485706\n152483706\n413726580\n123740586\n")
	folder := class(t, "counts", "counts RLDU", "counts astar", "counts late", "counts late LURD")
	got := test("slider", []string{"slider", "--cases", cases, "--each", folder, "--json"})
	for name, lines := range byProgram(t, got) {
		notes := strings.Join(lines[len(lines)-1].Notes, "\n")
		if strings.Contains(notes, "marked as seen too late") != strings.Contains(name, "late") {
			t.Errorf("%s has the notes %s", name, notes)
		}
	}
	if got.exit != 0 {
		t.Errorf("a count is no fault, but the exit code is %d", got.exit)
	}
}

func TestAnHThatOnlyWastesWorkIsPointedOut(t *testing.T) {
	cases := writeFile(t, "413726580\n451720863\n813402765\n315286470\n")
	folder := class(t, "astar counts", "astar counts misplaced", "astar counts misplaced newest RLDU",
		"astar counts off-by-one")
	got := test("slider", []string{"slider", "--algorithm", "astar", "--cases", cases, "--each", folder, "--json"})
	for name, lines := range byProgram(t, got) {
		notes := strings.Join(lines[len(lines)-1].Notes, "\n")
		if strings.Contains(notes, "boardwalk heuristic slider") != strings.Contains(name, "off-by-one") {
			t.Errorf("%s has the notes %s", name, notes)
		}
	}
}

func writeFile(t *testing.T, contents string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "cases.txt")
	if err := os.WriteFile(path, []byte(contents), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
