package notation

import "testing"

func TestPlainFormAsPeopleWriteIt(t *testing.T) {
	checkReads(t, Options{}, map[string][]string{
		"S->A 2, A->G 3": {
			"S -> A 2\nA -> G 3\n", "S→A 2; A→G 3;", "S->A: 2, A->G: 3", "S->A (2), A->G (3)", "S->A=2,A->G=3",
			"S\t->\tA\t2\r\n\r\nA\t->\tG\t3", "S-->A 2, A=>G 3.", "S –> A 2, A —> G 3.00", "S>A 2, A>G 3",
			"S -2-> A, A --3--> G", "S -(2)-> A, A-(3)->G", "S->A [2], A->G (cost 3)", "S->A [weight=2]; A->G cost: 3",
			"Exam question 3\nS->A 2\nA->G 3", "Figure 1: A small graph\n\nEdges:\n- S->A 2\n• A->G 3",
			"1. S->A 2\n2) A->G 3", "#####\n# Exam\n#####\nS->A 2 # one\nA->G 3 // two",
			"```route\nS->A 2\nA->G 3\n```",
			"Edges: S->A 2, and A->G 3", "S: A 2\nA: G(3)", "S->A 2, S->A 2.0, A->G 3", "(S->A, 2), (A->G, 3)",
			"'S'->“A” 2, A->G +3e0", "Start state: S\nThe goal is G.\nS->A 2\nA->G 3", "Nodes: S, A, G\nS->A 2\nA->G 3",
		},
		"S - A 2, A - G 3": {
			"S-A 2, A-G 3", "S--A 2, A<->G 3", "S–A: 2, A ↔ G 3", "S A 2\nA G 3", "S A 2, A G 3", "S -- 2 -- A, A -G 3",
			"from to cost\nS A 2\nA G 3", "[('S', 'A', 2), ('A', 'G', 3)]", "c(S,A)=2, c(A,G)=3", "S-A 2, A-S 2, A-G 3",
			"start S, S-A 2, goal G, A-G 3", "#####\nS A 2\nA G 3",
		},
		"S->A 2, S->G 1":              {"S -> A 2, G", "S: A(2), G(1)", "S -> {A 2, G 1}", "S->A 2, S->G"},
		"S->A 1, A->G 1":              {"S->A->G"},
		"nodes A S G, S->A 1, A->G 1": {"A<-S, A→G"},
		"S->A 2.5, A->G 0.125": {
			"S->A 2,5; A->G 0,125", "S->A 2,5, A->G .125", "S->A 25e-1,A->G 0.1250",
		},
		"S->G 1000000000000":                    {"S->G 1,000,000,000,000", "S->G 1E+12"},
		"S->G 0":                                {"S->G -0", "S->G 0.000"},
		"s->g 1, start s, goal g":               {"s->g"},
		"Start->Goal 1, start Start, goal Goal": {"Start -> Goal"},
		"1->2 3, 2->3 4, start 1, goal 3":       {"1->2 3,2->3 4,start 1,goal 3"},
		"S->h 1, h->G 1, h(S)=2, h(h)=1, h(G)=0": {
			"S->h, h->G, H(s): 2, h(h) 1", "S->h, h->G, h(S)=2 h(h)=1", "S->h, h->G, h: S=2, h=1",
			"S->h\nh->G\nHeuristic values:\nS 2\nh: 1", "S->h\nh->G\nh = {S: 2, h: 1}",
		},
		"S->G 1, h(S)=4, h(G)=4": {"S->G, h(S) = h(G) = 4"},
		"S->G 1, at(S)=1 2, at(G)=-3 4.5": {
			"S->G, at(S) = (1, 2), at(G) = -3, 4.5", "S->G; at(S)=1,2; at(G)=-3 4,5",
		},
		"S->G 1": {"S->G, at(S)=1 2"},
		"S->G1 1, S->G2 1, goal G1, goal G2": {
			"S->G1, S->G2, goal G1 G2", "Goals = {G1, G2}\nS->G1, G2", "S->G1, S->G2, goals: G1 and G2",
		},
		`"New York" - "São Paulo" 7, start "New York", goal "São Paulo"`: {
			"New York - São Paulo 7, start New York, goal Sa\u0303o  Paulo",
			"New York-São Paulo 7; start new york; goal 'São Paulo'",
		},
		`"Cluj-Napoca" - "O'Hare" 2, start "Cluj-Napoca", goal "O'Hare"`: {
			"Cluj-Napoca - O’Hare 2, start Cluj-Napoca, goal O'Hare",
		},
		`S->"Room 1" 2, "Room 1"->G 3`: {"S -> Room 1 2, Room 1 -> G 3"},
		`S->"G" 1, "G"->"g" 1`:         {"nodes S G g, S->G, G->g"},
		`S->"a \"b\" #\\" 1, S->G 1`:   nil,
	})
}

func TestDirectedMakesADashGoOneWay(t *testing.T) {
	if got := mustRead(t, "S-A 2, A<->G 3", Options{Directed: true}).Line(); got != "S->A 2, A - G 3" {
		t.Error(got)
	}
}

func TestPlainFaults(t *testing.T) {
	checkFaults(t, map[string]string{
		"":                                 "there is no graph|S->A 2",
		"# nothing":                        "no edges|S->A 2",
		"hello there":                      `line 1: "hello there" cannot be read|S->A 2`,
		"S->A 2\nA->G -3":                  "line 2|cannot be negative|such as 2",
		"S-A -3\nA-G 1":                    "line 1|cannot be negative",
		"New York - G -3\nS-G 1":           "line 1|cannot be negative",
		"S->G\nh(S)=-1":                    "line 2|an h cannot be negative",
		"S->G\nh(S)=∞":                     "line 2|infinite",
		"S->G: two":                        `"two" is not a number`,
		"S->G 1000000000000.5":             "too large|1,000,000,000,000",
		"S->A 0.0000001\nA->G 1e12":        "line 1|too many decimals|line 2|round it",
		"S->G 0.1234567890123456789":       "too many decimals",
		"S->G 1,250":                       "two readings|1250 or 1.250",
		"S->G\n\nstart X":                  `line 3: for the start, there is no node "X"; the graph has S and G`,
		"S->G\nh(X)=1":                     `line 2|no node "X"`,
		"S->G\nh(S)=1\nh(S)=2":             "line 3|another h on line 2",
		"S->G 1\nS->G 2":                   "line 2|two costs, 1 on line 1 and 2 here|S->G 2",
		"S-G 1\nG-S 2":                     "line 2|two costs|--directed",
		"S->G\nstart S\nstart G":           "line 3|two starts",
		"A->G":                             "no start|--start A|start A",
		"S->B":                             "no goal|--goal B",
		"Start->S, S->G":                   "may be Start or S",
		"S->A 1\na->G 1":                   "line 2|letter case|nodes A a",
		"S->A->G 2":                        "more than one reading",
		"S->A 2 A->G 3":                    "more than one reading",
		"S->A 2, A->G 3, AG 4":             `"AG 4" cannot be read`,
		"S->G\nNodes: S 4, G 0":            "line 2|two readings",
		"S->A A->G":                        "more than one reading",
		"S - G - 3":                        "more than one reading",
		"S-G-3":                            "more than one reading",
		"S->G-3":                           "two readings",
		"S->A 2km\nA->G 3km":               `line 1: "A 2km" has two readings`,
		"S->Room 1\nRoom 1->G":             "two readings",
		"S->A 2\nA G 3":                    "line 2|no dash or arrow",
		"S A 2\nA->G 3":                    "line 1|no dash or arrow",
		"begin A\nS->A, A->G":              "line 1|if it is a title",
		"Exam 2 - Question 1\nS-A\nA-G":    "line 1|two readings|title",
		"S->\"A\nA->G":                     "line 1|quote is not closed",
		"S->G\nS->":                        `line 2: "S->" cannot be read as an edge`,
		"S->G\nS->\"\"":                    "line 2|no name",
		"S->G\nS->\"\x1b]0;x\a\"":          `line 2|control character|\x1b`,
		"S->G\nS->Z\ufffdrich":             "line 2|--encoding",
		"S->G\nat(S)=1":                    "line 2|at(A) = 10 40",
		"S->A, S->B, S->\"A B\", goal A B": "two readings",
	})
}
