package endtoend_test

import (
	"encoding/csv"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"boardwalk/model/cli"
	"boardwalk/model/internal/cmdline"
	"boardwalk/solver/text"
)

// as makes the current folder that of a student.
func as(t *testing.T, name string) {
	t.Helper()
	t.Chdir(filepath.Join(class(t, name), name))
}

func contains(t *testing.T, got string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
}

func TestTheFirstFailureIsToldInFull(t *testing.T) {
	as(t, "astar wraps")
	got := test("slider", []string{"slider", "--algorithm", "astar"})
	contains(t, got.stdout, "pass        123456780  the start is the goal\n", "The first failure is on 123740586:\n",
		"      1 2 3\n      7 4 0\n      5 8 6\n", "its input: 123740586\n", "1 | Path: ",
		"wrong: line 1: move ", "7 moves of the gap\n", "see it: boardwalk slider 123740586 ",
		"Likely cause: the gap wraps")
	if got.exit != 1 {
		t.Errorf("exit %d", got.exit)
	}
}

func TestAPassLeadsOnToTheHeuristic(t *testing.T) {
	as(t, "astar")
	contains(t, test("slider", []string{"slider", "--algorithm", "astar"}).stdout, "20 pass\n", "heuristic slider")
}

func TestEachPlaceholderSpellsTheCase(t *testing.T) {
	as(t, "echoes")
	args := []string{"slider", "1 2 / 3 _", "--stdin", `s\n{rows}\nq`}
	got := test("unruly", args, "{input}", "-b={commas}", "{spaces}", "{words}", "-1", "{file}")
	contains(t, got.stdout, `"-b=1,2,3,0"`, `"1 2 3 0"`, `argument "3"`, `argument "-1"`, `holds "12/30\n"`,
		"line \"s\"\n      line \"1 2\"\n      line \"3 0\"\n      line \"q\"\n")
	if got := test("unruly", []string{"queens", "4"}, "{input}"); strings.Contains(got.stdout, `line "`) {
		t.Errorf("a case in the arguments also went to the input:\n%s", got.stdout)
	}
}

func TestATimeoutShowsTheErrorOutput(t *testing.T) {
	as(t, "sleeps")
	got := test("unruly", []string{"queens", "1", "--timeout", "1"})
	contains(t, got.stdout, "timeout: it was still running after 1s", "still thinking")
}

func TestOneBadHandInSpoilsNothing(t *testing.T) {
	want := map[string]string{
		"=right": "pass", "exits": "pass", "crashes": "crash",
		"floods": "fail", "hostile": "fail", "mumbles": "unreadable",
	}
	args := []string{"queens", "1", "--points", "5", "--timeout", "5m", "--each"}
	args = append(args, class(t, "=right", "exits", "crashes", "floods", "hostile", "mumbles", ".hidden"))
	lines := byProgram(t, test("unruly", append(args, "--json")))
	for name, verdict := range want {
		if len(lines) != len(want) || lines[name][0].Verdict != verdict {
			t.Errorf("%s: %+v", name, lines[name])
		}
	}
	contains(t, test("unruly", args).stdout, "=right   5/5     .", "more than the limit of 16 MiB",
		"6 programs, of which 2 passed", "A person must mark", "mumbles: 1 case, worth 5")
	rows, err := csv.NewReader(strings.NewReader(test("unruly", append(args, "--format", "csv")).stdout)).ReadAll()
	if err != nil || len(rows) != 7 {
		t.Fatalf("%v in %q", err, rows)
	}
	if !slices.Equal(rows[1][:5], []string{"'=right", "5", "5", "0", ""}) ||
		!slices.Equal(rows[6][:5], []string{"mumbles", "0", "5", "5", "1"}) {
		t.Errorf("the rows are %q", rows)
	}
}

func TestAProgramsTextStaysText(t *testing.T) {
	isUnsafe := func(r rune) bool { return r != '\n' && text.Unsafe(r) }
	for _, name := range []string{"crashes", "hostile"} {
		as(t, name)
		for _, format := range []string{"--format=text", "--format=csv", "--format=gradescope", "--json"} {
			got := test("unruly", []string{"queens", "1", format})
			if got.exit != 1 || strings.ContainsFunc(got.stdout+got.stderr, isUnsafe) {
				t.Errorf("%s %s: exit %d, and %q", name, format, got.exit, got.stdout)
			}
		}
		contains(t, test("unruly", []string{"queens", "1"}).stdout, `\x1b[2J`)
	}
}

func TestABuildRunsFirstInEachFolder(t *testing.T) {
	build := cmdline.Join([]string{studentProgram, "unruly"})
	args := []string{"queens", "4", "--build", build, "--json", "--each", class(t, "crashes", "plain")}
	lines := byProgram(t, test("queens", args))
	if lines["plain"][0].Verdict != "pass" {
		t.Errorf("%+v", lines)
	}
	contains(t, lines["crashes"][0].Faults[0], "the build failed, with exit status 3")
}

func TestAMarkersOwnScriptNeedsItsFullPath(t *testing.T) {
	folder := class(t, "plain")
	script := writeFile(t, "")
	t.Chdir(filepath.Dir(script))
	args := []string{"queens", "4", "--build", "./cases.txt", "--each", folder}
	contains(t, test("queens", args).stderr, "./cases.txt is in no hand-in", "cases.txt\n", "full path")

	if err := os.WriteFile(filepath.Join(folder, "plain", "cases.txt"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if said := test("queens", args).stderr; strings.Contains(said, "full path") {
		t.Errorf("a hand-in has that file, but it says %s", said)
	}
}

func TestGradescopeFlagsAnUnreadableCase(t *testing.T) {
	for name, want := range map[string]float64{"right": 10, "mumbles": 0} {
		as(t, name)
		var results struct {
			Score  float64
			Output string
			Tests  []struct {
				Name, Output, Visibility string
				Score                    float64
				MaxScore                 float64 `json:"max_score"`
			}
		}
		got := test("unruly", []string{"queens", "1", "--format", "gradescope", "--points", "10"})
		if err := json.Unmarshal([]byte(got.stdout), &results); err != nil {
			t.Fatal(err)
		}
		first := results.Tests[0]
		flagged := strings.Contains(first.Name, "needs review") && strings.Contains(results.Output, "not final")
		if results.Score != want || first.Score != want || first.MaxScore != 10 || first.Visibility != "visible" ||
			first.Output == "" || flagged != (name == "mumbles") {
			t.Errorf("%s: %s", name, got.stdout)
		}
	}
}

func TestAnInstructorsCasesAreReadAsTheyWereSaved(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "one.txt"), []byte("S -> A 1\nA -> G 2\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	as(t, "astar")
	for _, each := range []struct{ puzzle, cases, want string }{
		{"queens", writeFile(t, "\ufeffSizes\r\n\r\n# small\r\n4,\r\n 5\r\n"), "4;5;"},
		{"slider", writeFile(t, "3\n1 2 3\n4 5 6\n7 0 8\n\n3\n1 2 3\n4 5 0\n7 8 6\n"), "123456708;123450786;"},
		{"route", folder, "S->A 1, A->G 2"},
	} {
		var cases string
		for _, lines := range byProgram(t, test(each.puzzle, []string{each.puzzle, "--json", "--cases", each.cases})) {
			for _, line := range lines {
				cases += line.Case + ";"
			}
		}
		if !strings.HasPrefix(cases, each.want) {
			t.Errorf("%s has the cases %s", each.puzzle, cases)
		}
	}
}

func TestBadInputRunsNothingAndSaysWhy(t *testing.T) {
	t.Chdir(filepath.Dir(writeFile(t, "4\n5 queens\n")))
	for line, want := range map[string]string{
		"queens python3 q.py":                        "give the program after --",
		"queens --":                                  "give the program after --",
		"queens python3 -u q.py":                     "its own flags go after --",
		"queens -- no-such-program":                  `there is no program "no-such-program"`,
		"queens -- ./missing":                        `"./missing" could not be started`,
		"queens -- PROGRAM {size}":                   "there is no placeholder {size}",
		"queens --timeout soon -- PROGRAM":           "such as 10s",
		"queens --build make&&make -- PROGRAM":       "give one command",
		"queens --build no-such-tool -- PROGRAM":     "--build: there is no program",
		"queens --cases cases.txt -- PROGRAM":        "cases.txt: line 2",
		"queens 4 --cases cases.txt -- PROGRAM":      "not both",
		"queens --each . -- PROGRAM":                 "it has no subfolders",
		"queens --each . --format gradescope -- any": "is for one program",
		"slider --size 4 -- PROGRAM":                 "give your own with --cases",
	} {
		args := strings.Fields("test " + line)
		if at := slices.Index(args, "PROGRAM"); at >= 0 {
			args[at] = studentProgram
		}
		var stdout, stderr strings.Builder
		exit := cli.Run(args, strings.NewReader(""), &stdout, &stderr)
		if exit != 2 || stdout.Len() > 0 || !strings.Contains(stderr.String(), want) {
			t.Errorf("%s: exit %d: %s", line, exit, &stderr)
		}
	}
}
