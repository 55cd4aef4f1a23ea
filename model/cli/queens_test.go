package cli

import (
	"strings"
	"testing"

	"boardwalk/solver/queens/count"
)

const firstOfFive = `*|0|1|2|3|4|*
0|X|_|_|_|_|0
1|_|_|X|_|_|1
2|_|_|_|_|X|2
3|_|X|_|_|_|3
4|_|_|_|X|_|4
*|0|1|2|3|4|*
`

const mapOfFive = `2 Unique solutions
m[02413] = #1 Unique Solution
m[03142] = #1 Mirrored + Rotated 270
m[13024] = #1 Rotated 180
m[14203] = #2 Unique Solution
m[20314] = #1 Mirrored + Rotated 090
m[24130] = #1 Rotated 090
m[30241] = #2 MIRRORED
m[31420] = #1 MIRRORED
m[41302] = #1 Rotated 270
m[42031] = #1 Mirrored + Rotated 180
10 solutions found.
`

func TestSolveAndCountQueens(t *testing.T) {
	if got := output(t, "solve queens 5 --at 1"); got != firstOfFive {
		t.Errorf("got\n%s", got)
	}
	expect(t, map[string]string{
		"solve queens 5":                          "10 solutions found.",
		"solve queens 3":                          "0 solutions found.",
		"solve queens 11 --limit 1":               "*|0|1|2|3|4|5|6|7|8|9|0|*",
		"solve queens 11 --limit 1 --labels":      "m[0,2,4,6,8,10,1,3,5,7,9] = #1 Unique Solution",
		"solve queens 5 --unique --at 2 --labels": "m[14203] = #2 Unique Solution",
		"solve queens 4 --json --at 2":            `{"index":2,"columns":[2,0,3,1],"class":1,"label":"MIRRORED"}`,
		"count queens 12 --json":                  `{"n":12,"total":14200,"unique":1787,"seconds":`,
		"count queens 8":                          "92 solutions, 12 unique",
	})
}

func TestBadSizes(t *testing.T) {
	refuses(t, map[string]string{
		"solve queens 0":   "0 is too small",
		"solve queens -1":  "-1 is too small",
		"count queens abc": "not a whole number",
		"queens 33":        "33 is too large",
	})
}

func TestQueensMenu(t *testing.T) {
	got := runWith("what\r\nSize\r\n33\r\n5\r\nDISPLAY\r\nu\r\n", "menu", "queens")
	contains(
		t,
		got.stdout,
		"=====n_Queens Test Menu=====\nsize - Checker Board Size\n",
		"Enter your Choice: ",
		"is not a choice",
		"Enter Size of checker board: ",
		"33 is too large",
		firstOfFive,
		mapOfFive,
	)
	if boards := strings.Count(got.stdout, "*|0|") / 2; boards != 12 || got.exit != 0 {
		t.Errorf("%d boards, exit %d", boards, got.exit)
	}
}

func TestTheQueensLab(t *testing.T) {
	expect(t, map[string]string{
		"count queens 8 --fixed b4 d5 --json":                     `"total":2,"unique":null`,
		"count queens 8 --fixed b4,d5 --unique --kernel portable": "2 solutions, 2 unique",
		"solve queens 6 --fixed a1":                               "0 solutions found.",
		"solve queens 8 --fixed 4,1/3,3 --json":                   `"class":null`,
		"solve queens 3 --algorithm min-conflicts":                "There is no solution.",
		"solve queens 2 --algorithm swap-repair":                  "There is no solution.",
		"solve queens 5000 --algorithm swap-repair":               "1 solution found",
		"solve queens 15 --at 2279184 --labels --threads 2":       "= #1 Mirrored + Rotated 180",
		"compare queens 8 --json": "" +
			`{"algorithm":"backtracking","goal":"first","status":"done","tried":876,"placed":113,"backtracks":105,`,
		"compare queens 20 --limit 1000": "stopped",
	})
	refuses(t, map[string]string{
		"solve queens 8 --fixed a1,h8":                  "a1 and h8 attack each other",
		"count queens 8 --fixed j1":                     "j1 is off",
		"count queens 8 --kernel neon":                  "portable, avx2 or avx512",
		"solve queens 10001 --algorithm min-conflicts":  "1 to 10,000",
		"solve queens 10000001 --algorithm swap-repair": "1 to 10,000,000",
		"queens 8 --algorithm swap-repair":              "command line only",
	})
	for _, kernel := range count.Kernels {
		if kernel.Check() != nil {
			refuses(t, map[string]string{"count queens 8 --kernel " + kernel.String(): "this processor cannot run"})
		}
	}
}
