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
			if strings.Contains(sheet, "Working") || strings.Count(sheet, "boardwalk ") >= strings.Count(key, "boardwalk ") {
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
