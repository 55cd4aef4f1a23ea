package notation

import "testing"

func TestRowsAsSpreadsheetsSaveThem(t *testing.T) {
	checkReads(t, Options{}, map[string][]string{
		"S - A 2.5, A - G 3": {
			"S,A,2.5\nA,G,3", "from,to,cost\r\nS,A,2.5\r\nA,G,3\r\n", "S;A;2,5\nA;G;3", "S\tA\t2,5\nA\tG\t3",
			"von;nach;Kosten\nS;A;2,500;\n;;\nA;G;3;", `"S","A","2,5"` + "\n" + `"A", "G", "3"`,
			"sep=;\nS;A;2,5\nA;G;3",
			"Exam 2 - roads,,\n\nFrom,To,Cost (km)\nS,A,2.5\nA,G,3", "weight,source,target,note\n2.5,S,A,x\n3,A,G,",
			",from,to,cost\n0,S,A,2.5\n1,A,G,3", ",,\n,S,A,2.5\n,A,G,3", "# roads\nS , A , 2.5\nA , G , 3",
			"| from | to | cost |\n|---|---|---|\n| S | A | 2.5 |\n| A | G | 3 |", "from,to,Preis\nS,A,2.5\nA,G,3",
			"S,A,2.5; A,G,3", "S\t-\tA\t2.5\nA\t-\tG\t3", "S - A, 2.5\nA - G, 3",
		},
		"S - A 1, A - G 1": {"S,A\nA,G", "from,to\nS,A\nA,G", "S,A,\nA,G,1"},
		"S - G 1250":       {"S;G;1 250", "S,G,1 250.0", "S;G;1.250,0", `S,G,"1,250.0"`},
		`"Cluj-Napoca" - "Washington, DC" 2, start "Cluj-Napoca", goal "Washington, DC"`: {
			"Cluj-Napoca,\"Washington, DC\",2\nstart Cluj-Napoca\ngoal,\"Washington, DC\"",
		},
		"Start - Goal 2, start Start, goal Goal": {"Start,Goal,2"},
		"S - G 2, h(S)=1.5, h(G)=0":              {"S;G;2\nh(S);1,5", "S,G,2\nh(S)=1.5", "S,G,2\n\nnode,h\nS,1.5\nG,0"},
		"S - G 2, at(S)=1 2, at(G)=3 4":          {"node,x,y\nS,1,2\nG,3,4\nfrom,to,cost\nS,G,2"},
	})
	checkReads(t, Options{Directed: true}, map[string][]string{"S->G 2, G->S 3": {"S,G,2\nG,S,3"}})
}

func TestTableFaults(t *testing.T) {
	checkFaults(t, map[string]string{
		"from,to,cost\nS,A,2\nA,G,-3": "line 3|negative",
		"S,G,2\nG,S,3":                "line 2|two costs|--directed",
		"S,A,2\nA,G,2,5":              "line 2|too many cells|S;A;2,5",
		"from,to,cost\nS,G,2,5":       "line 2|too many cells",
		"S,A,two\nS,G,1\nA,G,3":       `line 1: "two" is not a number`,
		"S,A,2\nA,G,three":            `line 2: "three" is not a number`,
		"S,A,2\nA\nA,G,1":             "line 2|not an edge|S,A,2",
		"S,G,2\nS,4":                  "line 2|node,h",
		"S,A,2\nA,,3":                 "line 2|no name",
		"S;A;1.250\nA;G;2,5":          "line 1|two readings",
		"S,G,\"1,250\"":               "two readings",
		"S,A,1\n\"A,G,2\nS,G,5\n":     "line 2|quote is not closed",
		"Exam,part two\nS,A,1\nA,G,1": "line 1|two readings",
		"Start,A\nA,G\nG,Start":       "line 1|two readings",
		",S,A,G,B\nS,0,1,2,3":         "line 1|matrix",
		"S,G,1\nnode,h\nX,3":          `line 3|no node "X"`,
		"S,G,1\nS,\"\x1b[2J\",1":      "line 2|control character",
	})
}
