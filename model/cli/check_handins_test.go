package cli

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func fileText(t *testing.T, path ...string) string {
	t.Helper()
	contents, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(contents), "\r\n", "\n")
}

func TestHandinsInManyStyles(t *testing.T) {
	if testing.Short() {
		t.Skip("a long sweep")
	}
	for _, handin := range strings.Split(fileText(t, "testdata", "handins.txt"), "\n@@ ")[1:] {
		heading, contents, _ := strings.Cut(handin, "\n")
		parts := append(strings.Split(heading, " | "), "")
		got := marked(t, parts[1], contents)
		said := strings.Join(slices.Concat(got.Faults, got.Notes, got.Read, []string{got.Cause}), "\n")
		if got.Verdict != parts[2] || !strings.Contains(said, parts[3]) {
			t.Errorf("%s: %s\n%s", heading, got.Verdict, said)
		}
		if (got.Verdict == "fail") != (got.Command != "") || got.Verdict != "unreadable" && len(got.Read) == 0 {
			t.Errorf("%s: read %q, command %q", heading, got.Read, got.Command)
		}
	}
}

// BOARDWALK_MARKING lists folders of outputs, each with their right verdicts in cases.tsv.
func TestCollectedHandins(t *testing.T) {
	folders := filepath.SplitList(os.Getenv("BOARDWALK_MARKING"))
	if len(folders) == 0 {
		t.Skip("BOARDWALK_MARKING is not set")
	}
	for _, folder := range folders {
		for _, row := range strings.Split(strings.TrimSpace(fileText(t, folder, "cases.tsv")), "\n")[1:] {
			cells := strings.Split(row, "\t")
			got := marked(t, strings.Join(cells[1:4], " "), fileText(t, folder, cells[0]))
			if got.Verdict != cells[4] {
				t.Errorf("%s: %v, want %s", cells[0], got, cells[4])
			}
		}
	}
}

func TestAClassEndsWithASummaryAndAWarning(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, contents := range map[string]string{
		"José.txt": "1 3 0 2", "Zoë.txt": "2031", "c.txt": "[1, 3, 0, 2]", "d.txt": "1302 2031", "e.txt": "Killed",
	} {
		if err := os.WriteFile(name, []byte(contents), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	got := runWith("", "check", "queens", "4", ".")
	if !strings.HasSuffix(got.stdout, "\n5 files: 1 pass, 3 fail, 1 unreadable\n") {
		t.Errorf("it ends otherwise:\n%s", got.stdout)
	}
	contains(t, got.stderr, "3 of the 5 files", "--one")
	if got := runWith("", "check", "queens", "4", ".", "--one"); got.stderr != "" {
		t.Errorf("with --one it warns %q", got.stderr)
	}
	table, marked := strings.CutPrefix(runWith("", "check", "queens", "4", ".", "--format", "csv").stdout, "\ufeff")
	rows, err := csv.NewReader(strings.NewReader(table)).ReadAll()
	if !marked || err != nil || len(rows) != 6 || rows[1][0] != "José.txt" {
		t.Errorf("the CSV is %q", table)
	}
}

func TestTheFormatToHandOutIsReadExactly(t *testing.T) {
	type answer struct {
		Columns, Corners []int
		Text             string
	}
	for _, puzzle := range []string{
		"queens 1", "queens 3", "queens 4", "queens 8", "queens 8 --unique", "permute a", "permute abbc", "permute 120",
		"permute one", "permute 1123", "cube 12345678", "cube -3,-2,-1,0,0,1,2,3 --unique", "cube 12345679",
	} {
		var lines []string
		for _, a := range objects[answer](t, output(t, "solve "+puzzle+" --json")) {
			numbers := strings.Trim(fmt.Sprint(slices.Concat(a.Columns, a.Corners)), "[]")
			caption := map[byte]string{'q': "Solution: ", 'p': "Permutation: ", 'c': "Arrangement: "}[puzzle[0]]
			lines = append(lines, caption+numbers+a.Text+"\n")
		}
		listing := strings.Join(lines, "")
		verdicts := map[string]string{"No solution": "pass"}
		if len(lines) > 0 {
			verdicts = map[string]string{
				"No solution": "fail",
				listing + fmt.Sprint("Total: ", len(lines)):            "pass",
				listing + fmt.Sprint("Total: ", len(lines)+1):          "fail",
				listing + lines[0] + fmt.Sprint("Total: ", len(lines)): "fail",
			}
		}
		for contents, want := range verdicts {
			if got := marked(t, puzzle, contents); got.Verdict != want {
				t.Errorf("%s: %v, want %s, on\n%.200s", puzzle, got, want, contents)
			}
		}
	}
}
