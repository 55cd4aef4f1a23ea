package cli

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func TestSolveSlider(t *testing.T) {
	expect(t, map[string]string{
		"solve slider medium --algorithm bfs": "" +
			"found?: 14\n2. How many nodes were expanded?: 5960\n",
		"solve slider 4 1 3 7 2 6 5 8 0 --algorithm BFS --json": "" +
			`"status":"solved","depth":8,"moves":"LLUURDDR","expanded":251,"generated":664,"max_frontier":143`,
		"solve slider 125340678 --goal first --algorithm dfs": "expanded?: 181437",
		"solve slider 123456870 --algorithm bfs": "" +
			"No solution could be found\n2. How many nodes were expanded?: 181440",
		"solve slider 123456870":                                      "can be solved with --goal spiral",
		"solve slider 413726580 --algorithm bfs --order LRUD":         "expanded?: 170",
		"solve slider 413726580 --algorithm bfs --goal-test generate": "expanded?: 144",
	})
	refuses(t, map[string]string{
		"solve slider 41372658":          "missing",
		"solve slider 413726588":         "8 is repeated",
		"solve slider 413726590":         "9 is extra",
		"solve slider easy --goal 1230":  "3x3",
		"solve slider easy --size 17x17": "2 to 16",
	})
}

func TestSliderMenu(t *testing.T) {
	got := runWith("2\n9\neasy\n3\n4 1 3\n7 2 6\n5 8\n2\n123456870\n2\n1\n", "menu", "slider")
	contains(
		t,
		got.stdout,
		"Welcome to the 8-piece Slider Solver\nPlease choose one of the following:\n",
		"this runs on medium",
		"expanded?: 5960",
		"is not a choice",
		"found?: 51549",
		"expanded?: 251",
		"No solution could be found",
		"expanded?: 181440",
	)
	if got.exit != 0 || strings.Count(got.stdout, "4. Exit") != 10 {
		t.Errorf("exit %d:\n%s", got.exit, got.stdout)
	}
}

func TestInformedSearchesFromTheCommandLine(t *testing.T) {
	expect(t, map[string]string{
		"solve slider hard":                         "IDA* Search with the linear-conflict heuristic",
		"solve slider hard --algorithm IDA* --json": `"depth":31,`,
		"solve slider 2,1,3,4,5,6,7,8,9,10,11,12,13,14,15,0 --json": "" +
			`"status":"unsolvable","depth":null,"moves":null,"expanded":0`,
		"solve slider random --depth 17 --seed 4 --json": "" +
			`"start":[1,5,6,0,2,4,7,3,8],"goal":[1,2,3,4,5,6,7,8,0],"status":"solved","depth":17`,
		"trace slider easy --algorithm astar --limit 1":              "g = 0, h = 5, f = 5",
		"compare slider medium --algorithm bfs,astar":                "bfs                 14       yes     5,960",
		"compare slider easy --heuristic misplaced,manhattan --json": `"heuristic":"misplaced"`,
	})
	refuses(t, map[string]string{
		"solve slider easy --heuristic pattern":  "for 4x4",
		"solve slider random --depth 32":         "0 to 31",
		"solve slider easy --depth 3":            "takes no other",
		"solve slider random --size 4 --depth 3": "up to 3x3",
		"solve slider easy --algorithm bfs,dfs":  "one name here",
	})
}

func TestTheMemoryLimitIsNeverNoSolution(t *testing.T) {
	for _, command := range []string{"solve", "compare"} {
		got := runWith(
			"",
			command,
			"slider",
			"15,14,13,12,11,10,9,8,7,6,5,4,3,1,2,0",
			"--algorithm",
			"bfs",
			"--memory",
			"2MiB",
			"--json",
		)
		if contains(t, got.stdout+got.stderr, `"status":"limit"`, "Limit reached", "idastar"); got.exit != exitFailed {
			t.Errorf("exit %d", got.exit)
		}
	}
}

func TestABadBoardInAFileDoesNotStopTheOthers(t *testing.T) {
	type answer struct{ Line, Depth int }
	got := runWith(
		"",
		"solve",
		"slider",
		"--json",
		"--file",
		writeFile(t, "boards.txt", "Homework\n103526478\n113526478\n\n413726580\n"),
	)
	if answers := objects[answer](
		t,
		got.stdout,
	); !slices.Equal(answers, []answer{{2, 5}, {5, 8}}) ||
		got.exit != exitBadInput {
		t.Errorf("exit %d with %v", got.exit, answers)
	}
	contains(t, got.stderr, "line 3", "tile 1 is repeated")
}

func TestAFileGivenAsABoardIsPointedToItsFlag(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"boards.txt", "413726580"} {
		if err := os.WriteFile(name, []byte("413726580\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	refuses(t, map[string]string{
		"solve slider boards.txt":           "try boardwalk solve slider --file boards.txt",
		"solve slider missing.txt":          "is not a board",
		"solve slider 413726580 --depth 12": "--depth makes a random board",
		"solve queens boards.txt":           "not a whole number",
	})
}

func TestAFileInAnotherEncodingIsNamed(t *testing.T) {
	file := writeFile(t, "boards.txt", "4\xa01\xa03\xa07\xa02\xa06\xa05\xa08\xa00\n") // with Windows' no-break spaces
	expect(t, map[string]string{"solve slider --encoding windows-1252 --file " + file: "found?: 8"})
	refuses(t, map[string]string{"solve slider --encoding morse --file " + file: "windows-1252"})
}

func TestBoardsWithWordsBesideThemAreSolved(t *testing.T) {
	type result struct{ Line, Depth int }
	for contents, want := range map[string][]result{
		"123456708 easy\n867254301 hard\n813402765\n": {{1, 1}, {2, 31}, {3, 14}},
		"first,123456708\n867254301\n":                {{1, 1}, {2, 31}},
		"Start 8 7 6\n5 4 3\n2 1 0\n":                 {{1, 30}},
	} {
		got := runWith(contents, "solve", "slider", "--file", "-", "--json")
		if got.exit != 0 || !slices.Equal(objects[result](t, got.stdout), want) {
			t.Errorf("%q gives %+v, want %v", contents, got, want)
		}
	}
}

func TestAPresetUnderAnotherGoalIsNamedWithOneThatSuits(t *testing.T) {
	for _, goal := range []string{"first", "spiral"} {
		got := runWith("", "solve", "slider", "easy", "--goal", goal)
		contains(t, got.stderr, "easy only for the usual goal")
		words := strings.Fields(got.stderr)
		suited := strings.TrimSuffix(words[len(words)-1], ".")
		contains(t, output(t, "solve slider "+suited+" --goal "+goal), "found?: 5\n")
	}
	if got := runWith("", "solve", "slider", "103526478", "--goal", "first"); got.stderr != "" {
		t.Errorf("a typed board is taken for a preset: %s", got.stderr)
	}
}
