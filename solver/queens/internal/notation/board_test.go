package notation

import (
	"slices"
	"strings"
	"testing"

	"boardwalk/solver/queens/internal/chess"
)

func TestParseBoardTakesEveryForm(t *testing.T) {
	const drawn = "*|0|1|2|3|4|*\n0|X|_|_|_|_|0\n1|_|_|X|_|_|1\n" +
		"2|_|_|_|_|X|2\n3|_|X|_|_|_|3\n4|_|_|_|X|_|4\n*|0|1|2|3|4|*"
	for _, clean := range []string{
		"02413", "m[02413] = #1 Unique Solution", "{0, 2, 4, 1, 3}", "[0,2,4,1,3]", "1 3 5 2 4", "13524",
		"0\n2\n4\n1\n3", "row;col\n0;0\n1;2\n2;4\n3;1\n4;3", "0.0,2.0,4.0,1.0,3.0", "```\n02413\n```",
		"{{0,0},{1,2},{2,4},{3,1},{4,3}}", "(5, 4), (1, 1), (2, 3), (3, 5), (4, 2)", "0,0 1,2 2,4 3,1 4,3",
		"0,0/1,2/2,4/3,1/4,3", drawn, "Q....\n..Q..\n....Q\n.Q...\n...Q.", "Q..../..Q../....Q/.Q.../...Q.",
		"Q.... ..Q.. ....Q .Q... ...Q.", "♛ · · · ·\n· · ♛ · ·\n· · · · ♛\n· ♛ · · ·\n· · · ♛ ·",
		"1 0 0 0 0\n0 0 1 0 0\n0 0 0 0 1\n0 1 0 0 0\n0 0 0 1 0", "10000 00100 00001 01000 00010",
		"[[1,0,0,0,0],[0,0,1,0,0],[0,0,0,0,1],[0,1,0,0,0],[0,0,0,1,0]]", "a5 c4 e3 b2 d1", "Qd1, Qb2, Qe3, Qc4, Qa5",
		`{"index":1,"columns":[0,2,4,1,3],"class":1}`, "Solution 1: 0 2 4 1 3", "０２４１３",
	} {
		for _, typed := range []string{
			clean, "\ufeff" + clean, strings.ReplaceAll(clean+"\n", "\n", "\r\n\r\n"),
			strings.ReplaceAll(clean, " ", "\t"),
			"My 5 queens\n" + clean, clean + ",", strings.ToUpper(clean), strings.ToLower(clean),
		} {
			for _, size := range []int{0, 5} {
				if got, err := ParseBoard(typed, size); !slices.Equal(got, chess.Board{0, 2, 4, 1, 3}) {
					t.Errorf("%q: %v, %v", typed, got, err)
				}
			}
		}
	}
}

func TestParseBoardTakesQueensThatAttack(t *testing.T) {
	for typed, want := range map[string]chess.Board{
		"45634565":                  {4, 5, 6, 3, 4, 5, 6, 5},
		"24748552":                  {1, 3, 6, 3, 7, 4, 4, 1},
		"0101":                      {0, 1, 0, 1},
		"a1 a2 a3":                  {0, 0, 0},
		"10\n10":                    {0, 0},
		"{{0,1},{1,0}}":             {1, 0},
		"Q":                         {0},
		"m[0,0,0,0,0,0,0,0,0,1,10]": {0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 10},
	} {
		if got, err := ParseBoard(typed, len(want)); !slices.Equal(got, want) {
			t.Errorf("%q: %v, %v", typed, got, err)
		}
	}
}

func TestABadStartIsNamed(t *testing.T) {
	problem := chess.Problem{Size: 4, Fixed: []chess.Square{{Row: 0, Col: 1}}}
	for typed, want := range map[string]string{
		"":                     "no board",
		"col,row\n1,0\n3,1":    "column first",
		"0,1,0,0\n0,0,0,nan,1": `"nan" is not`,
		"gredy":                `"gredy" is not a board`,
		"02413":                "has 5 rows, but the size is 4",
		"2031":                 "row 0's queen on column 2, but she is fixed on column 1",
		"1 3 0 4":              "4 is off a board of 4 rows, which counts from 0 to 3",
		"1 3 -1 2":             "-1 is off",
		"1 3 ? 2":              `"?" is not a column`,
		"a1 b1 c2 d3":          "row 3 has two queens",
		"a1 b2 c3 e4":          "e4 is off",
		"QQ../..Q./Q.../Q...":  "row 0 has 2 queens",
		".Q../..../Q.../Q...":  "row 1 has 0 queens",
		".Q../..Q/Q.../Q...":   "row 1 has 3 squares",
		"024681013579":         "need commas",
	} {
		board, err := ParseBoard(typed, problem.Size)
		if err == nil {
			err = problem.CheckStart(board)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", typed, err, want)
		}
	}
}
