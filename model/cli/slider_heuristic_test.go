package cli

import (
	"strings"
	"testing"
)

func TestATreeAnsweredByParityHasTheStartsH(t *testing.T) {
	expect(t, map[string]string{
		"tree slider 213456780 --algorithm idastar":                             "h=2 f=2",
		"tree slider 213456780 --algorithm idastar --heuristic linear-conflict": "h=4 f=4",
	})
}

func TestAScreenThatCannotUseAHeuristicWarns(t *testing.T) {
	const board = "slider 1,2,3,4,5,6,7,8,9,10,11,12,13,14,0,15 "
	for line, want := range map[string]string{
		"figure " + board + "--heuristic pattern --mode trace":     "Trace mode cannot use the pattern heuristic",
		"figure " + board + "--heuristic pattern --mode tree":      "linear-conflict stands in",
		"figure " + board + "--versus astar:pattern --mode tree":   "linear-conflict stands in",
		"figure " + board + "--heuristic pattern --explain-h":      "linear-conflict is explained instead",
		"figure " + board + "--heuristic pattern --mode play":      "ignores the pattern heuristic",
		board + "--heuristic pattern --mode trace":                 "linear-conflict stands in",
		"figure " + board + "--heuristic pattern":                  "",
		"figure " + board + "--heuristic misplaced --mode trace":   "",
		"figure " + board + "--versus astar:misplaced --mode tree": "",
	} {
		got := runWith("", strings.Fields(line)...).stderr
		if !strings.Contains(got, want) || strings.Contains(got, "warning") != (want != "") {
			t.Errorf("%s says %q, want %q", line, got, want)
		}
	}
}
