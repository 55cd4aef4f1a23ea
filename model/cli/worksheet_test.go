package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var worksheetTopics = []string{"frontier", "astar", "heuristics", "constraints", "symmetry", "local", "backtracking"}

func TestTheMixedWorksheetStaysAsReleased(t *testing.T) {
	released, err := os.ReadFile(filepath.Join("testdata", "mixed-worksheet.md"))
	if err != nil {
		t.Fatal(err)
	}
	got := output(t, "worksheet --seed 7") + output(t, "worksheet --seed 7 --key")
	if got != strings.ReplaceAll(string(released), "\r\n", "\n") {
		t.Errorf("the sheet and its key are now:\n%s", got)
	}
}

func TestEachMixedWorksheetSetsTheSameWork(t *testing.T) {
	sheet, key := output(t, "worksheet --seed 7"), output(t, "worksheet --seed 7 --key")
	if sheet != output(t, "worksheet --seed 7") || strings.Count(sheet, "\n") != strings.Count(key, "\n") ||
		strings.Contains(sheet, "Rotated") {
		t.Errorf("the sheet and its key differ by more than the answers:\n%s\n%s", sheet, key)
	}
	seen := map[string]bool{}
	for seed := range 12 {
		_, body, _ := strings.Cut(output(t, fmt.Sprint("worksheet --key --seed ", seed)), "\n")
		_, orders, _ := strings.Cut(body, "in the order found")
		work := [...]int{
			strings.Count(body, "push a queen"),
			strings.Count(body, "backtrack: pop"),
			strings.Count(body, "Mirrored +"),
			strings.Count(orders, ",") + 1,
		}
		if seen[body] || work != [...]int{2, 1, 2, 12} {
			t.Errorf("seed %d repeats a sheet, or sets the work %v", seed, work)
		}
		seen[body] = true
	}
}

func TestOnlyAKeyHasTheWorkingAndTheCommands(t *testing.T) {
	for _, format := range []string{"markdown", "html", "latex"} {
		for _, topic := range worksheetTopics {
			line := "worksheet --seed 7 --topic " + topic + " --format " + format
			sheet, key := output(t, line), output(t, line+" --key")
			contains(t, key, "Working", "(key)")
			if strings.Contains(sheet, "Working") || strings.Contains(sheet, "boardwalk ") {
				t.Errorf("%s gives answers away:\n%s", line, sheet)
			}
			if sheet != output(t, line) {
				t.Errorf("%s is not the same twice", line)
			}
		}
	}
}

func TestAWrongTopicOrFormatGetsAnExample(t *testing.T) {
	refuses(t, map[string]string{
		"worksheet --topic astr":         `no topic "astr"; use backtracking, symmetry,`,
		"worksheet --topic astar,,local": "as in --topic astar,local",
		"worksheet --format pdf":         "use markdown, html or latex, as in --format html",
		"worksheet astar":                "as in --topic astar,local",
		"worksheet --output sheet.pdf":   "write sheet.tex and run pdflatex",
		"worksheet --output sheet.docx":  "such as sheet.md",
	})
}

func TestASheetWithoutASeedNamesItsKey(t *testing.T) {
	got := runWith("", "worksheet", "--topic", "local")
	_, line, _ := strings.Cut(got.stderr, "The key to this sheet: boardwalk ")
	if output(t, strings.Replace(line, "--key", "", 1)) != got.stdout || !strings.Contains(line, "--key") {
		t.Errorf("%q is not the key to:\n%s", got.stderr, got.stdout)
	}
	for _, quiet := range []string{"worksheet", "worksheet --topic local --seed 7"} {
		if said := runWith("", strings.Fields(quiet)...).stderr; said != "" {
			t.Errorf("%s says %q", quiet, said)
		}
	}
}

func TestATopicSetsTheSameExercisesBesideAnyOthers(t *testing.T) {
	alone := readWorksheet(output(t, "worksheet --seed 7 --topic astar"))
	among := readWorksheet(output(t, "worksheet --seed 7 --topic local,astar,local"))
	if fmt.Sprint(alone) != fmt.Sprint(among[2:]) {
		t.Errorf("alone it sets\n%v, but among others\n%v", alone, among[2:])
	}
}

func TestAWorksheetTakesItsFormatFromItsName(t *testing.T) {
	for name, want := range map[string]string{
		"a.md":   "# Search by hand",
		"a.HTML": "<!DOCTYPE",
		"a.tex":  `\begin{document}`,
	} {
		path := filepath.Join(t.TempDir(), name)
		output(t, "worksheet --topic local --output "+path)
		saved, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		contains(t, string(saved), want)
	}
}
