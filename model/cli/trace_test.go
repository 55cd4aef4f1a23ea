package cli

import (
	"encoding/csv"
	"strings"
	"testing"
)

func TestPermuteAndCubeCommands(t *testing.T) {
	expect(t, map[string]string{
		"solve permute abc":                "abc\nacb\nbac\nbca\ncba\ncab\n6 permutations found.",
		"solve permute abbc --at 7 --json": `{"index":7,"text":"bbca"}`,
		"count permute mississippi":        "34650\n",
		"solve permute abcdefghijklmnopqrstuvwxyz --at 403291461126605635584000000": "zabcdefghijklmnopqrstuvwxy",
		"solve cube 12345678 --json --limit 1": "" +
			`{"index":1,"corners":[1,4,6,7,8,5,3,2],"class":1}`,
		"solve cube -3 -2 -1 0 0 1 2 3 --unique": "" +
			"144 arrangements found, 3 unique.",
		"solve cube 1 2 3 4 5 6 7 9":                                "There is no solution",
		"solve queens 8 --algorithm permutation --labels":           "92 solutions found.",
		"trace queens 8 --algorithm permutation --json --at 178880": `"tried":40320,`,
	})
	refuses(
		t,
		map[string]string{
			"solve permute abc --at 7": "past the end",
			"solve cube 1 2 3":         "3 numbers",
			"permute ab --mode play":   "no play mode",
		},
	)
}

func TestTraceIsAnAnswerKey(t *testing.T) {
	type step struct {
		Step, Tried, Placed int
		Action, Text        string
	}
	steps := objects[step](t, output(t, "trace queens 8 --json"))
	if last := steps[len(steps)-1]; len(steps) != 17776 || last.Step != 17776 || last.Tried != 15720 ||
		last.Placed != 2056 {
		t.Errorf("%d steps, the last %+v", len(steps), last)
	}
	expect(t, map[string]string{
		"trace queens 4 --limit 1 --format markdown": "| 1 | place | Row 0, column 0 is safe",
		"trace slider easy --limit 2":                "joins the queue",
		"trace cube 12345678 --at 8":                 "A leaf, but the front face sums to 10",
		"trace permute <b> --format markdown":        "&lt;b&gt;",
	})
	if rows, err := csv.NewReader(strings.NewReader(output(t, `trace permute =", --format csv`))).
		ReadAll(); err != nil ||
		len(rows) != 25 {
		t.Errorf("%d rows, %v", len(rows), err)
	}
}

func TestEveryCSVStartsWithOneByteOrderMark(t *testing.T) {
	for _, line := range []string{"trace permute né --format csv", "trace queens 4 --at 3 --format csv"} {
		if got := output(t, line); !strings.HasPrefix(got, "\ufeffstep,") || strings.Count(got, "\ufeff") != 1 {
			t.Errorf("%s: %q", line, got)
		}
	}
}
