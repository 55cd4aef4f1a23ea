package route_test

import (
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"boardwalk/solver/route"
	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
)

const inconsistent = "S->A 2, S->B 1, A->C 1, B->C 4, C->G 5, h(A)=6"

func mustRead(t testing.TB, typed string) *route.Map {
	m, err := route.Read(typed, route.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func publicFile(t testing.TB, path ...string) string {
	folder := os.Getenv("BOARDWALK_DATA")
	if folder == "" {
		t.Skip("BOARDWALK_DATA names no folder of public maps")
	}
	contents, err := os.ReadFile(filepath.Join(append([]string{folder}, path...)...))
	if err != nil {
		t.Fatal(err)
	}
	return string(contents)
}

// answer is a search's cost, and then its order of expansion or, if that is long, its count.
func answer(ctx context.Context, a statespace.Algorithm, p route.Problem) string {
	r := a.Solve(ctx, p.ToSearch(), nil)
	if r.Outcome != search.Found {
		return fmt.Sprint("none ", r.Expanded)
	}
	if r.Expanded > 5 {
		return fmt.Sprint(r.Amount(r.Solution.Cost), " ", r.Expanded)
	}
	words := []string{r.Amount(r.Solution.Cost)}
	for _, state := range r.History.States {
		words = append(words, p.Map.Name(state))
	}
	return strings.Join(words, " ")
}

func TestTheTextbooksAnswers(t *testing.T) {
	romania := route.Problem{Map: route.Romania()}
	exam := route.Problem{Map: mustRead(t, inconsistent)}
	closed := exam
	closed.Rules.Skip = statespace.SkipExpanded
	for _, c := range []struct {
		algorithm statespace.Algorithm
		problem   route.Problem
		want      string
	}{
		{statespace.BFS, romania, "450 8"},
		{statespace.DFS, romania, "450 Arad Sibiu Fagaras"},
		{statespace.Greedy, romania, "450 Arad Sibiu Fagaras"},
		{statespace.UniformCost, romania, "418 12"},
		{statespace.AStar, romania, "418 Arad Sibiu Rimnicu Fagaras Pitesti"},
		{statespace.AStar, exam, "8 S B C A C"},
		{statespace.AStar, closed, "10 S B C A"},
	} {
		if got := answer(t.Context(), c.algorithm, c.problem); got != c.want {
			t.Errorf("%s: %s, want %s", c.algorithm, got, c.want)
		}
	}
}

func TestThePublicMazes(t *testing.T) {
	for file, wants := range map[string][2]string{
		"mediumMaze.lay": {"68 269", "68 220"}, "openMaze.lay": {"54 682", "54 159"},
		"tinyMaze.lay": {"8 ", "8 "}, "bigMaze.lay": {"210 ", "210 "},
		"maze1.txt": {"10 ", "10 "}, "maze2.txt": {"30 ", "30 "}, "maze3.txt": {"4 ", "4 "},
	} {
		problem := route.Problem{Map: mustRead(t, publicFile(t, "mazes", file))}
		for i, algorithm := range []statespace.Algorithm{statespace.BFS, statespace.AStar} {
			if got := answer(t.Context(), algorithm, problem); !strings.HasPrefix(got, wants[i]) {
				t.Errorf("%s on %s: %s, want %s", algorithm, file, got, wants[i])
			}
		}
	}
}

func TestAScenarioHasItsPublishedCostByTheTunedSearchAndThePlainOne(t *testing.T) {
	problem := route.Problem{Map: mustRead(t, publicFile(t, "movingai", "arena.map"))}
	scenarios, err := problem.Map.ReadScenarios(publicFile(t, "movingai", "arena.map.scen"))
	if err != nil || len(scenarios) != 160 {
		t.Fatal(len(scenarios), err)
	}
	tuned := problem.ScenarioSolver(statespace.AStar)
	problem.Memory = search.DefaultMemory // which only the plain one obeys
	plain := problem.ScenarioSolver(statespace.AStar)
	for _, scenario := range scenarios {
		got, want := tuned(t.Context(), scenario), plain(t.Context(), scenario)
		cost := float64(got.Solution.Cost) / float64(got.Unit)
		if math.Abs(cost-scenario.Published) > 1e-4 || got.Expanded != want.Expanded {
			t.Fatalf("line %d: cost %v after %d, want %v after %d",
				scenario.Line, cost, got.Expanded, scenario.Published, want.Expanded)
		}
	}
}

func TestTheRulesOfOrder(t *testing.T) {
	const star = "S->n10, S->b, S->n2, S->Éa, S->A, G->S"
	for _, c := range []struct{ typed, order, want string }{
		{star, "alphabetical", "S A b Éa n2 n10"},
		{star, "given", "S n10 b n2 Éa A"},
		{"#####\n#   #\n# S #\n#   #\n#####\n#G###", "RULD", "2,2 2,3 1,2 2,1 3,2"},
	} {
		order, err := route.ParseOrder(c.order)
		problem := route.Problem{Map: mustRead(t, c.typed), Order: order}
		if err != nil || problem.Check() != nil {
			t.Fatal(err, problem.Check())
		}
		var names []string
		for _, state := range statespace.BFS.Solve(t.Context(), problem.ToSearch(), nil).History.States {
			names = append(names, problem.Map.Name(state))
		}
		if got := strings.Join(names, " "); !strings.HasPrefix(got, c.want) {
			t.Errorf("%s: %s, want %s", c.order, got, c.want)
		}
	}
}

func TestDecimalsTieExactly(t *testing.T) {
	problem := route.Problem{Map: mustRead(t, "S->A 0.1, A->B 0.2, S->C 0.3, B->G 1, C->G 1")}
	problem.Rules.Ties = statespace.TieRules[3]
	if got := answer(t.Context(), statespace.UniformCost, problem); got != "1.3 S A B C" {
		t.Errorf("got %s; B, at 0.1 + 0.2, ties with C and comes first in the alphabet", got)
	}
}

func TestOptionsThatDoNotSuitTheMapAreRefused(t *testing.T) {
	moves, _ := route.ParseOrder("left, right, up, down")
	given, _ := route.ParseOrder("Given")
	heavy, _ := statespace.ParseWeight("99.5")
	for want, problem := range map[string]route.Problem{
		"is for a grid":    {Map: route.Romania(), Order: moves},
		"is for a graph":   {Map: route.Maze(), Order: given},
		"no given h":       {Map: route.Maze(), Heuristic: route.Given},
		"needs a position": {Map: mustRead(t, inconsistent), Heuristic: route.StraightLine},
		"too many digits": {Map: mustRead(t, "S->G 1000000000000, h(S)=0.001"),
			Rules: statespace.Rules{Weight: heavy}},
	} {
		if err := problem.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func Example() {
	m, _ := route.Read("S->A 2, S->B 1, A->G 1, B->G 4, h(A)=1", route.Options{})
	result := statespace.AStar.Solve(context.Background(), route.Problem{Map: m}.ToSearch(), nil)
	for _, node := range result.Path() {
		fmt.Print(m.Name(node), " ")
	}
	fmt.Println(result.Amount(result.Solution.Cost))
	// Output: S A G 3
}
