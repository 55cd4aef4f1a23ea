package notation

import (
	"strings"
	"testing"
)

func TestDOT(t *testing.T) {
	checkReads(t, Options{}, map[string][]string{
		"S->A 2, A->G 3, h(S)=0, h(A)=1, h(G)=0": {
			dotExample, "Exam\n```dot\n" + dotExample + "\n```\n", "/* a\n -> */ strict " + dotExample + " // end",
			"// roads\nDiGraph \"my roads\"\n{\n rankdir=LR\n" +
				" S -> A [label=\" 2\"]\n A:n -> G [label=9, weight=3]\n A [h=\"1\"]\n}",
			`digraph { edge [weight=2]; { edge [weight=7] } S -> A; { edge [weight=3] A -> G } A [label="A\nh = 1"] }`,
		},
		"S->G 4": {"digraph { S -> G [cost=4] }"},
		"S - A 1, A - G 1": {
			"graph { S -- A -- G [label=road] }", "digraph { edge [dir=none]; S -> A -> G }",
		},
		"S->A 1, S->G 1":                  {"digraph{S->{A G}}", "Graph 2\nS -> {A, G}"},
		"nodes G S, S->G 1":               {"digraph { G; S -> G }", "digraph { G -> S [dir=back] }"},
		"S->G 1, at(S)=1 2, at(G)=3.5 -4": {`digraph { S [pos="1,2!"]; G [pos="3.5,-4"]; S -> G }`},
		`Zürich->"a \"b\"" 1, start Zürich, goal "a \"b\"", goal Zürich`: {
			`digraph { start=Zürich; Zürich -> "a \"b\""; graph [goal="'a \"b\"', Zürich"] }`,
		},
	})
}

func TestDOTFaults(t *testing.T) {
	checkFaults(t, map[string]string{
		"digraph {\nS -> A [label=\"a=b -> c\"]\nA -> G [\nweight=-3] }": "line 4|negative",
		"digraph {\nS -> G // ->\nS -> G [weight=2] }":                   "line 3|two costs, 1 on line 2",
		"digraph {\nS -> G\nS [h=x] }":                                   `line 3: "x" is not a number`,
		"digraph {\nS -> G\nS [pos=1] }":                                 "line 3|not a position",
		"digraph {\nS -> G\nstart=X }":                                   `line 3|no node "X"`,
		"digraph {\nS -> G [label=\"2 km\"] }":                           "line 2|weight=2",
		"title\ndigraph {\nS -> G\nS -> ; }":                             "line 4|not valid DOT|digraph {",
		"digraph {\nS -> G":                                              "line 2|not valid DOT",
		"graph {\nS -- A\nA -> G }":                                      "line 3|only a digraph",
		"digraph {\nS -> G\n\"\x1b[2J\" }":                               "line 3|control character",
		"digraph { S -> G } digraph { A }":                               "more than one graph",
		"digraph " + strings.Repeat("{", 101):                            "nested at most 100",
	})
}
