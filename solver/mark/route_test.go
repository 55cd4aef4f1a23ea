package mark

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"boardwalk/solver/mark/internal/bugs"
	"boardwalk/solver/route"
	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
)

const (
	exam      = "S->A 2, S->B 1, A->C 1, B->C 4, C->G 5, h(A)=6"
	towns     = "romania"
	cheapest  = "Path: Arad, Sibiu, Rimnicu, Pitesti, Bucharest\n"
	byFagaras = "Path: Arad, Sibiu, Fagaras, Bucharest\n"
	smallMaze = "#####\n#S  #\n# # #\n#  G#\n#   #\n#####"
	diamond   = "S->B, S->A, A->C, B->C, B->D, C->G, D->G"
)

// routeMarkerFor takes a map, and words such as "astar", "expanded" for the rule for skipping, or a weight.
func routeMarkerFor(t testing.TB, written, options string) Marker {
	problem := route.Problem{Map: route.Romania()}
	if written != towns {
		m, err := route.Read(written, route.Options{Diagonal: strings.Contains(options, "diagonal")})
		if err != nil {
			t.Fatal(err)
		}
		problem.Map = m
	}
	var algorithm *statespace.Algorithm
	for word := range strings.FieldsSeq(options) {
		if a, err := search.Pick("", word, statespace.Algorithms); err == nil {
			algorithm = &a
		} else if skip, err := search.Pick("", word, statespace.Skips); err == nil {
			problem.Rules.Skip = skip
		} else if weight, err := statespace.ParseWeight(word); err == nil {
			problem.Rules.Weight = weight
		}
	}
	return Route(t.Context(), problem, algorithm)
}

type routeCase struct {
	written, options, contents string
	verdict                    Verdict
	says                       string
}

func routesHold(t *testing.T, cases []routeCase) {
	t.Helper()
	for _, c := range cases {
		got := routeMarkerFor(t, c.written, c.options)(c.contents)
		if said := fmt.Sprint(got.Faults, got.Notes); got.Verdict != c.verdict || !strings.Contains(said, c.says) {
			t.Errorf("%q with %q: %s %s, want %s %s", c.contents, c.options, got.Verdict, said, c.verdict, c.says)
		}
	}
}

func TestARouteIsReadInAnySpelling(t *testing.T) {
	var cases []routeCase
	for _, contents := range []string{
		"Path: S A C G", "path = ['S', 'A', 'C', 'G']", "Path: S → A → C → G.", "PATH: s-a-c-g", "Path: SACG",
		"Path: G <- C <- A <- S", "Path: A, C, G", "Start? Goal? Path: [S,A,C,G]", "S -> A -> C -> G\nCost: 8.0",
		"Path:\nS\nA\nC\nG\nCost:\n8", "A* path: S A C G, cost: 8", "Path: S A C G (cost 8)",
		"Path: S A C G (found in 3 ms)",
		"Shortest path from S to G: S A C G with a total cost of 8", "{'path': ['S', 'A', 'C', 'G'], 'cost': 8}",
		"Current path: S B\nPath: S A C G\nCost: 2 + 1 + 5 = 8", "Cost: 8", "Expanded: 5\nPath: S A C G",
		"Expanded: S\nExpanded: B\nExpanded: C\nExpanded: A\nExpanded: C\nPath: S A C G",
		"BFS\nPath: S B C G\nCost: 10\nA*\nPath: S A C G\nCost: 8",
	} {
		cases = append(cases, routeCase{exam, "astar", contents, Pass, ""})
	}
	for _, path := range []string{
		"D D R R", "RRDD", "['South', 'South', 'East', 'East']", "right, right, down, down", "↓↓→→", "EESS",
		"[(1, 1), (2, 1), (3, 1), (3, 2), (3, 3)]", "1,1 -> 1,2 -> 1,3 -> 2,3 -> 3,3", "(2,1) (3,1) (3,2) (3,3)",
		"(1,4) (1,3) (1,2) (2,2) (3,2)", "[[2 2] [3 2] [4 2] [4 3] [4 4]]",
	} {
		cases = append(cases, routeCase{smallMaze, "bfs", "Path: " + path + "\nCost: 4", Pass, ""})
	}
	routesHold(t, append(cases, []routeCase{
		{`S->"New York" 0.1, "New York"->G 0.2`, "ucs", "Path: S New York G\nCost: 0.30000000000000004", Pass, ""},
		{"S->G 1250", "ucs", "Path: S G\nCost: 1,250 km", Pass, ""},
		{"0->1, 1->2, start 0, goal 2", "bfs", "Path: 0 1 2\nExpanded: 0, 1\nNodes expanded: 2", Pass, ""},
		{"####\n#S #\n# G#\n####", "ucs diagonal", "Path: south-east\nCost: 1.41", Pass, ""},
		{"####\n#S #\n# G#\n####", "ucs diagonal", "Path: DR\nCost: 1.5", Unreadable, ""},
		{"S->A, G->A", "bfs", "Path: None\nCost: inf\nExpanded: S A", Pass, ""},
	}...))
}

func TestARouteFailsOnlyIfItIsSurelyWrong(t *testing.T) {
	routesHold(t, []routeCase{
		{exam, "", "Path: S A X C G", Fail, `"X" is no part`},
		{exam, "", "Path: S A G", Fail, "move 2 is illegal: no edge leads from A to G"},
		{exam, "", "Path: S A C", Fail, "ends at C"},
		{exam, "", "Path: G C A S", Fail, "backwards"},
		{exam, "", "Path: S A C G\nCost: 8.5", Fail, "costs 8 (2 + 1 + 5)"},
		{exam, "", "Path: S A G\nS A C G", Fail, "move 2"},
		{exam, "", "No solution", Fail, "a path of cost 8"},
		{exam, "", "Cost: 7", Fail, "the cheapest path costs 8"},
		{exam, "", "Path: S A C G\nNodes expanded: 1", Fail, "3 moves"},
		{exam, "", "Cost: 10", Unreadable, "cannot be checked"},
		{exam, "", "Path: S A C G\nCost: eight", Unreadable, ""},
		{exam, "", "Path: [('S','A'), ('A','C'), ('C','G')]", Unreadable, ""},
		{exam, "", "Path: S(0) A(2) C(3) G(8)", Unreadable, ""},
		{exam, "", "S B A C G", Unreadable, ""},
		{exam, "", "Path:\nsee above\nCost: 8", Unreadable, ""},
		{exam, "", "Path: S\nPath: S A\nPath: S A C G", Unreadable, ""},
		{exam, "", "A*\nPath: S\nPath: S A\nPath: S A C G", Unreadable, ""},
		{exam, "bfs", "Path: S A C G\nDistance: 3", Unreadable, ""},
		{exam, "", `print("No solution")`, Unreadable, "source code"},
		{towns, "", "Path: Arad, Sibiu, Rimnicu Vilcea, Pitesti, Bucharest", Unreadable, ""},
		{smallMaze, "", "Path: D R", Fail, "move 2 is illegal: 2,2 is a wall"},
		{smallMaze, "", "Path: D D X R R", Fail, `"X"`},
		{"S G\n...", "", "Path: U R R D", Fail, "leaves the grid"},
		{smallMaze, "bfs", "Path: DDDRRU", Fail, "the fewest, which is 4"},
	})
}

func TestAPathMustBeTheCheapestOnlyIfTheSearchPromisesIt(t *testing.T) {
	const dear = "Path: S B C G\nCost: 10"
	routesHold(t, []routeCase{
		{exam, "", dear, Pass, "no --algorithm"},
		{exam, "bfs", dear, Pass, "does not promise"},
		{exam, "greedy", dear, Pass, "does not promise"},
		{exam, "ucs", dear, Fail, "which costs 8"},
		{exam, "astar", dear, Fail, "which costs 8"},
		{exam, "idastar expanded", dear, Fail, "which costs 8"},
		{exam, "astar expanded", dear, Pass, "not consistent"},
		{exam + ", h(B)=20", "astar", dear, Pass, "not admissible"},
		{exam, "astar 1.25", dear, Pass, "at most 1.25 times"},
		{exam, "astar 1.2", dear, Fail, "at most 1.2 times"},
	})
}

func TestAnOrderIsGivenItsRulesOrItsFirstImpossibleStep(t *testing.T) {
	routesHold(t, []routeCase{
		{diamond, "bfs", "Expanded: S B A C D", Pass, "this is BFS's order with --order given"},
		{diamond, "bfs", "Expanded: S A B C G", Pass, "the goal is tested when it is generated; the goal is listed"},
		{diamond, "bfs", "Expanded: S A B D C", Pass, "its own way to break ties"},
		{diamond, "bfs", "Expanded: S A B C C D", Pass, "--skip cycles"},
		{diamond, "bfs", "Expanded: S A B D C C", Pass, "its own way to break ties"},
		{diamond, "bfs", "Expanded: S A C", Fail, "3 of its order is impossible: it takes C (depth 2) while B"},
		{diamond, "bfs", "Expanded: S A A B C", Fail, "step 3"},
		{diamond, "bfs", "Expanded: S A", Fail, "ends too soon"},
		{diamond, "bfs", "Expanded: {S, A, C, B}", Unreadable, ""},
		{diamond, "bfs", "Visited: S A C B", Unreadable, ""},
		{diamond, "dfs", "Expanded: S A B C", Fail, "C was added later"},
		{diamond, "dfs", "Expanded: S A C\nPath: S B D G", Fail, "never expands"},
		{diamond, "iddfs", "Expanded: S A B C", Unreadable, "rounds"},
		{diamond, "", "Expanded: S A C", Pass, "DFS's order"},
		{diamond, "", "Expanded: S D", Fail, "D is not waiting"},
		{exam, "astar", "Order of expansion: S, B, C, A", Pass, "A*'s order with --skip expanded"},
		{exam, "astar", "Expanded: S A C", Fail, "it takes A (f 8) while B (f 1) waits"},
		{towns, "astar", "Expanded: Arad Sibiu Rimnicu Fagaras", Fail, "Pitesti is still to be expanded"},
		{towns, "astar", "Expanded: Arad Sibiu Rimnicu Fagaras Pitesti\nNodes expanded: 40", Unreadable, "lists 5"},
	})
}

func TestTheUsualRouteBugsAreNamedOnlyIfSingledOut(t *testing.T) {
	const detour = "S->A 1, S->B 5, A->B 1, B->C 1, C->G 1, S->D 9, D->G 9"
	for _, c := range []struct{ written, options, contents, cause string }{
		{detour, "ucs", "Path: S D G", bugs.FewestMoves},
		{detour, "ucs", "Path: S B C G", bugs.NeverImproves},
		{towns, "astar", byFagaras + "Expanded: Arad Sibiu Rimnicu Fagaras", bugs.EarlyGoalTest},
		{towns, "astar", byFagaras + "Expanded: Arad Sibiu Fagaras", bugs.IgnoresG},
		{towns, "astar", byFagaras, ""},
		{exam, "astar", "Path: S B C G\nExpanded: S B C A", bugs.NeverReopens},
		{"S->A, B->A, B->G, A->G 9", "", "Path: S A B G", bugs.BackwardEdge},
		{towns, "", cheapest + "Cost: 4", bugs.CountsMoves},
		{towns, "", cheapest + "Cost: 400", ""},
	} {
		if got := routeMarkerFor(t, c.written, c.options)(c.contents); got.Verdict != Fail || got.Cause != c.cause {
			t.Errorf("%q: %+v, want %q", c.contents, got, c.cause)
		}
	}
}

// randomRoute has zero costs, loops, unreachable goals and unsound guesses among its graphs.
func randomRoute(t *testing.T, random *rand.Rand) *route.Map {
	const names = "SABCDEG"
	statements := []string{"S->A 1", "G->E 1"}
	for _, from := range names {
		for _, to := range names {
			if edge := fmt.Sprintf("%c->%c", from, to); random.IntN(4) == 0 && edge != "S->A" && edge != "G->E" {
				statements = append(statements, fmt.Sprint(edge, " ", random.IntN(5)))
			}
		}
	}
	random.Shuffle(len(statements), func(i, j int) { statements[i], statements[j] = statements[j], statements[i] })
	for _, node := range names {
		if strings.ContainsRune(strings.Join(statements, ""), node) && node != 'G' {
			statements = append(statements, fmt.Sprintf("h(%c)=%d", node, random.IntN(5)))
		}
	}
	m, err := route.Read(strings.Join(statements, ", "), route.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func routeOutput(m *route.Map, path, order []statespace.State) string {
	list := func(states []statespace.State) (names string) {
		for _, state := range states {
			names += " " + m.Name(state)
		}
		return names
	}
	if path == nil {
		return "No solution\nExpanded:" + list(order)
	}
	return "Path:" + list(path) + "\nExpanded:" + list(order)
}

func TestEverySearchUnderEveryRulePasses(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 8 {
		task := route.Problem{Map: randomRoute(t, random)}
		if random.IntN(3) == 0 {
			task.Rules.Weight, _ = statespace.ParseWeight("1.5")
		}
		runner := &routeMarker{ctx: t.Context(), problem: task}
		for _, a := range statespace.Algorithms {
			for _, p := range runner.variants(a) {
				r := runner.runFor(a, p, 2000)
				if r.Outcome != search.Found && r.Outcome != search.Exhausted {
					continue
				}
				contents := routeOutput(p.Map, r.Path(), r.History.States)
				task.Rules.Skip = p.Rules.Skip // which may take away A*'s promise
				got := Route(t.Context(), task, &a)(contents)
				if got.Verdict != Pass || !strings.Contains(fmt.Sprint(got.Notes), searchName(a)+"'s order") {
					t.Fatalf("%s on %s (%s):\n%s\n%+v", a, p.Map, p.RulesOf(a), contents, got)
				}
			}
		}
	}
}

// withRandomTies is a best-first search of its own, with a closed set or as a tree search that skips cycles.
func withRandomTies(
	space statespace.Space, a statespace.Algorithm, closes bool, random *rand.Rand,
) (path, order []statespace.State) {
	type way struct {
		states []statespace.State
		g      statespace.Cost
	}
	rank := func(w way) statespace.Cost {
		h, depth := space.H(w.states[len(w.states)-1]), statespace.Cost(len(w.states))
		ranks := map[string]statespace.Cost{"bfs": depth, "dfs": -depth, "ucs": w.g, "greedy": h, "astar": w.g + h}
		return ranks[a.Name]
	}
	for frontier := []way{{states: []statespace.State{space.Start()}}}; len(frontier) > 0; {
		random.Shuffle(len(frontier), func(i, j int) { frontier[i], frontier[j] = frontier[j], frontier[i] })
		slices.SortStableFunc(frontier, func(x, y way) int { return int(rank(x) - rank(y)) })
		taken := frontier[0]
		frontier = frontier[1:]
		state := taken.states[len(taken.states)-1]
		if space.IsGoal(state) {
			return taken.states, order
		}
		if closes && slices.Contains(order, state) {
			continue
		}
		order = append(order, state)
		for _, edge := range space.Successors(state, nil) {
			if !slices.Contains(taken.states, edge.To) {
				frontier = append(frontier, way{append(slices.Clone(taken.states), edge.To), taken.g + edge.Cost})
			}
		}
	}
	return nil, order
}

func TestNoWayToBreakTiesFails(t *testing.T) {
	if testing.Short() {
		t.Skip("a long sweep")
	}
	random := rand.New(rand.NewPCG(3, 4))
	for range 100 {
		task := route.Problem{Map: randomRoute(t, random), Rules: statespace.Rules{Skip: statespace.SkipExpanded}}
		for _, a := range statespace.Algorithms {
			if a.Deepening {
				continue
			}
			closes := random.IntN(2) == 0
			path, order := withRandomTies(task.Space(), a, closes, random)
			contents := routeOutput(task.Map, path, order)
			for _, named := range []*statespace.Algorithm{&a, nil} {
				got := Route(t.Context(), task, named)(contents)
				if got.Verdict == Fail || closes && got.Verdict != Pass {
					t.Fatalf("%s on %s:\n%s\n%+v", a, task.Map, contents, got)
				}
			}
		}
	}
}
