package route_test

import (
	"fmt"
	"strings"
	"testing"

	"boardwalk/solver/route"
	"boardwalk/solver/search"
)

func TestTheAuditAgainstFloydAndWarshall(t *testing.T) {
	const nodes, far = 5, 1000
	random := search.NewRandom(4)
	seen := map[[2]bool]bool{}
	for range 400 {
		var cost [nodes][nodes]int
		var h [nodes]int
		typed := "start n0, goal n4"
		for node := range nodes {
			h[node] = random.Below(3) * random.Below(3) * random.Below(2)
			typed += fmt.Sprintf(", n%d->n%[1]d 1, h(n%[1]d)=%d", node, h[node])
		}
		drops := 0
		for pair := range nodes * nodes {
			from, to := pair/nodes, pair%nodes
			if from != to {
				cost[from][to] = far
			}
			if from != to && random.Chance(0.3) {
				cost[from][to] = random.Below(4)
				typed += fmt.Sprintf(", n%d->n%d %d", from, to, cost[from][to])
				if h[from] > cost[from][to]+h[to] {
					drops++
				}
			}
		}
		for triple := range nodes * nodes * nodes {
			via, from, to := triple/nodes/nodes, triple/nodes%nodes, triple%nodes
			cost[from][to] = min(cost[from][to], cost[from][via]+cost[via][to])
		}
		overestimates, nearest := 0, far
		for node := range nodes {
			if h[node] > cost[node][4] {
				overestimates++
				nearest = min(nearest, cost[node][4])
			}
		}
		admissible, consistent := overestimates == 0, drops == 0 && h[4] == 0
		problem := route.Problem{Map: mustRead(t, typed)}
		audit := problem.Audit(t.Context())
		cheapest := far
		if audit.Reachable {
			cheapest = int(audit.Cheapest) / int(problem.Space().Unit())
		}
		if !audit.Done || audit.Admissible() != admissible || audit.Consistent() != consistent ||
			cheapest != cost[0][4] {
			t.Fatalf("%s: %s The least cost is %d; want %v, %v and %d",
				typed, audit.Verdict(), cheapest, admissible, consistent, cost[0][4])
		}
		if audit.Drops != drops || audit.Overestimates != overestimates ||
			!admissible && int(audit.Nearest.True) != nearest*int(problem.Space().Unit()) {
			t.Fatalf("%s: %+v; want %d drops and %d too high, the nearest at %d",
				typed, audit, drops, overestimates, nearest)
		}
		seen[[2]bool{admissible, consistent}] = true
	}
	if len(seen) != 3 {
		t.Errorf("the graphs were only %v", seen)
	}
}

func TestTheAuditNamesTheFault(t *testing.T) {
	open := mustRead(t, "#"+strings.Repeat(" ", 60)+"#\n"+strings.Repeat("#"+strings.Repeat(" ", 60)+"#\n", 60)+"#SG#")
	for _, c := range []struct {
		problem route.Problem
		want    string
	}{
		{route.Problem{Map: route.Romania()}, "h is admissible and consistent."},
		{route.Problem{Map: mustRead(t, inconsistent)},
			"falls from h(A) = 6 to h(C) = 0 along an edge that costs only 1"},
		{route.Problem{Map: mustRead(t, "S->A 1, A->G 2.5, h(A)=3")},
			"h(A) = 3, but the cheapest way from there costs only 2.5"},
		{route.Problem{Map: mustRead(t, "S->G 4, h(G)=1")}, "h(G) = 1, but that is a goal"},
		{route.Problem{Map: open.WithDiagonals(true), Heuristic: route.StraightLine}, "admissible and consistent"},
		{route.Problem{Map: open.WithDiagonals(true), Heuristic: route.Manhattan}, "not admissible"},
		{route.Problem{Map: mustRead(t, "#####\n#S0G#\n#####")},
			"h(1,1) = 2, but the cheapest way from there costs only 1"},
	} {
		if got := c.problem.Audit(t.Context()).Verdict(); !strings.Contains(got, c.want) {
			t.Errorf("%q, want %q", got, c.want)
		}
	}
}
