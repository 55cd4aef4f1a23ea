package cli

import (
	"strings"
	"testing"
)

func TestTheSlidersRulesReachEveryCommand(t *testing.T) {
	expect(t, map[string]string{
		"solve slider 413726580 --algorithm ucs --json":                    `"expanded":251,`,
		"solve slider 413726580 --algorithm astar --heuristic zero --json": `"expanded":251,`,
		"solve slider easy --skip expanded --ties newest --json":           `"skip":"expanded","ties":"newest"`,
		"solve slider easy --skip cycles":                                  "(skip cycles)",
		"solve slider 123456870 --algorithm bfs --skip nothing":            "Parity: ",
		"solve slider medium --algorithm dfs --skip nothing":               "slide tile 1 back and forth for ever",
		"solve slider medium --algorithm dfs --skip nothing --json":        `"status":"endless"`,
		"trace slider medium --algorithm dfs --skip nothing --at 500":      "all the same",
		"compare slider easy --skip nothing --ties oldest":                 "skip nothing, ties oldest",
	})
	for _, command := range []string{"trace", "tree", "compare"} {
		got := runWith("", strings.Fields(command+" slider medium --algorithm dfs --skip nothing")...)
		if got.exit != 0 || !strings.Contains(got.stderr, "Endless: ") {
			t.Errorf("%s: exit %d, %s", command, got.exit, got.stderr)
		}
	}
	if got := output(t, "compare slider easy"); strings.Contains(got, "ucs") || strings.Contains(got, "zero") {
		t.Errorf("the usual comparison has grown:\n%s", got)
	}
}
