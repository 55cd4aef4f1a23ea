//go:build unix

package cli

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// heuristicWord, as its first argument, makes the test binary a student's heuristic for a board of three columns.
const heuristicWord = "play-a-heuristic"

func playHeuristic(style string) (exit int) {
	out := bufio.NewWriter(os.Stdout)
	defer func() { _ = out.Flush() }()
	lines := bufio.NewScanner(os.Stdin)
	for n := 1; lines.Scan(); n++ {
		h := 0
		tiles := strings.Fields(lines.Text())
		for cell, tile := range tiles {
			home := (int(tile[0]-'0') + len(tiles) - 1) % len(tiles)
			if tile != "0" || style == "gap" {
				h += max(cell/3-home/3, home/3-cell/3) + max(cell%3-home%3, home%3-cell%3)
			}
		}
		answer := fmt.Sprintln(h)
		switch {
		case style == "prompt":
			answer = "Enter a board: " + answer
		case style == "debug":
			answer = fmt.Sprintf("\x1b[31mboard %s\r\n\r\n %d.0 \r\n", lines.Text(), h)
		case style == "half":
			answer = fmt.Sprintf("%d,%d\n", h/2, h%2*5)
		case style == "negative":
			answer = fmt.Sprintln(h - 1)
		case style == "plus":
			answer = fmt.Sprintln(h + 3)
		case style == "twice":
			answer += answer
		case style == "nan" && n == 7:
			answer = "nan\n"
		case style == "once" && n == 2:
			return 0
		case style == "crash" && n == 3:
			fmt.Fprintln(os.Stderr, "\x1b[2JIndexError")
			return 3
		case style == "hang":
			time.Sleep(time.Minute)
		}
		_, _ = out.WriteString(answer)
		if style == "flush" {
			_ = out.Flush()
		}
	}
	if style == "prompt" { // as Python's input does when the input ends
		_, _ = out.WriteString("Enter a board: ")
		return 1
	}
	return 0
}

func testHeuristic(style string, flags ...string) outcome {
	args := append([]string{"heuristic", "slider"}, flags...)
	return runWith("", append(args, "--", os.Args[0], heuristicWord, style, "-1")...)
}

func TestAStudentsHeuristicIsTestedOnEveryBoard(t *testing.T) {
	got := testHeuristic("gap", "--json")
	a := objects[auditJSON](t, got.stdout)[0]
	if got.exit != 1 || a.States != 181440 || a.TooHigh != 4650 || a.Inconsistent != 136080 || a.Mean != 16 ||
		a.Admissible || a.Consistent || *a.Example.TooHigh != (exampleJSON{H: 2, Truth: 1}) ||
		*a.Example.Inconsistent != (exampleJSON{H: 2}) {
		t.Errorf("%+v", got)
	}
}

func TestWhatAHeuristicProgramPrints(t *testing.T) {
	for style, want := range map[string]struct {
		exit int
		says string
	}{
		"flush":    {0, "Your h is Manhattan distance."},
		"prompt":   {0, `the number after "Enter a board:"`},
		"debug":    {0, "passed over 360 lines"},
		"half":     {0, "0.5 times Manhattan"},
		"gap":      {1, "h = 2       move 1"},
		"negative": {1, "h is -1 on this board"},
		"plus":     {1, "h is 3 on the goal itself"},
		"twice":    {1, "720 numbers for 360 boards"},
		"once":     {1, "until the input ends"},
		"nan":      {1, `line 7, "nan"`},
		"crash":    {1, "IndexError"},
		"hang":     {1, "ended after 300ms"},
	} {
		timeout := "60"
		if style == "hang" {
			timeout = "300ms"
		}
		got := testHeuristic(style, "--size", "2x3", "--timeout", timeout)
		said := got.stdout + got.stderr
		if got.exit != want.exit || !strings.Contains(said, want.says) || strings.Contains(said, "\x1b") {
			t.Errorf("%s: want exit %d and %q, got %d:\n%s", style, want.exit, want.says, got.exit, said)
		}
	}
}

func TestTheHeuristicCommandNeedsOneH(t *testing.T) {
	refuses(t, map[string]string{
		"heuristic slider":                      "there is no h to test",
		"heuristic slider --":                   "there is no h to test",
		"heuristic slider python3 h.py":         "after --",
		"heuristic slider h.py":                 "after --",
		"heuristic slider manhattan -- h.py":    "one h is tested",
		"heuristic slider manhattan --size 4x4": "up to 3x3",
		"heuristic slider pattern":              "4x4",
		"heuristic slider -- no-such-program":   "no-such-program",
	})
}

func TestSavedValuesServeTheOtherCommands(t *testing.T) {
	file := filepath.Join(t.TempDir(), "h.txt")
	testHeuristic("plus", "--goal", "012/345", "--save", file)
	denials := strings.NewReplacer(
		"ot surely shortest", "", "not surely the shortest", "", `"surely_shortest":false`, "", "depth  shortest", "")
	with := " --heuristic-file " + file
	for _, line := range []string{
		"solve slider 312/450", "solve slider 312/450 --algorithm idastar", "solve slider 312/450 --weight 2",
		"compare slider 312/450 --algorithm astar,idastar", "trace slider 312/450", "tree slider 312/450",
		"figure slider 312/450 --algorithm astar", "solve slider 312/450 --algorithm idastar --json",
	} {
		got := denials.Replace(output(t, line+with))
		for _, claim := range []string{"shortest", "fewest", "at least", "at_least", "at most"} {
			if strings.Contains(got, claim) {
				t.Errorf("%s claims %q:\n%s", line, claim, got)
			}
		}
	}
	contains(t, output(t, "solve slider 312/450 --json"+with),
		`"goal":[0,1,2,3,4,5]`, `"heuristic":"yours"`, `"solved"`)
	contains(t, output(t, "figure slider 312/450 --mode compare --truth"+with), "Your h is not admissible")
	contains(t, runWith("", "heuristic", "slider", "--heuristic-file", file).stdout, "Admissible: no")

	whole, _ := os.ReadFile(file)
	cut := filepath.Join(t.TempDir(), "cut.txt")
	if err := os.WriteFile(cut, whole[:strings.LastIndex(string(whole[:100]), "\n")], 0o600); err != nil {
		t.Fatal(err)
	}
	refuses(t, map[string]string{
		"solve slider 312/450 --goal last" + with:              "saved for the goal",
		"solve slider easy" + with:                             "2x3",
		"solve slider 312/450 --heuristic-file " + cut:         "not whole",
		"solve slider easy --heuristic-file heuristic_test.go": "not a file of a heuristic's values",
		"solve slider easy --heuristic yours":                  "--heuristic-file",
	})
}
