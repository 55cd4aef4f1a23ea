package cli

import "testing"

type auditJSON struct {
	States, Inconsistent   int
	TooHigh                int `json:"too_high"`
	Mean                   float64
	Admissible, Consistent bool
	Example                *struct {
		TooHigh      *exampleJSON `json:"too_high"`
		Inconsistent *exampleJSON
	}
}

type exampleJSON struct {
	H, Truth float64
	NextH    float64 `json:"next_h"`
}

func TestARoutesHeuristic(t *testing.T) {
	const graph = "S->A 2, S->B 1, A->C 1, B->C 4, C->G 5, h(S)=20, h(A)=7"
	got := runWith("", "heuristic", "route", graph, "--json")
	a := objects[auditJSON](t, got.stdout)[0]
	if got.exit != 1 || a.States != 5 || a.TooHigh != 2 || a.Inconsistent != 3 || a.Mean != 5.4 || a.Admissible ||
		*a.Example.TooHigh != (exampleJSON{H: 7, Truth: 6}) {
		t.Errorf("%+v", got)
	}
	contains(t, runWith("", "heuristic", "route", graph).stdout, "h(A) = 7, but this way costs only 6:\n  A -> C -> G")
	refuses(t, map[string]string{"heuristic route S->G": "no h to test"})
	contains(t, output(t, "heuristic route romania --json"),
		`"states":20,"moves":46`, `"consistent":true,"example":null`)
}
