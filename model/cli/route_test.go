package cli

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

type routeAnswer struct {
	Status           string
	Cost             *float64
	Expanded         int
	Path, Expansions []string
	Cycle            []string
}

func TestSolveRouteAsJSON(t *testing.T) {
	for line, want := range map[string]string{
		"romania": "solved 418 5 [Arad Sibiu Rimnicu Pitesti Bucharest] []",
		"romania --goal Lugoj,Oradea --algorithm ucs": "solved 146 4 [Arad Zerind Oradea] []",
		"S->A:0.1,A->G:0.2":                           "solved 0.3 2 [S A G] []",
		"#S.#/#.G# --diagonal":                        "solved 1.41421356 1 [0,1 1,2] []",
		"S->A,G->S":                                   "unsolvable 0 2 [] []",
		"S-A,G->S --skip nothing":                     "endless 0 3 [] [S A S]",
	} {
		got := objects[routeAnswer](t, output(t, "solve route "+line+" --json"))[0]
		cost := 0.0
		if got.Cost != nil {
			cost = *got.Cost
		}
		if said := fmt.Sprint(got.Status, " ", cost, got.Expanded, got.Path, got.Cycle); said != want {
			t.Errorf("%s: %s, want %s", line, said, want)
		}
		if len(got.Expansions) != got.Expanded || (got.Cost == nil) != (got.Path == nil) {
			t.Errorf("%s: %+v", line, got)
		}
	}
}

func TestEveryCommandStopsAnEndlessSearchAndSaysWhy(t *testing.T) {
	for _, verb := range []string{"solve", "trace", "tree", "compare"} {
		got := runWith("", verb, "route", "romania", "--algorithm", "dfs", "--skip", "nothing")
		if got.exit != 0 || !strings.Contains(got.stdout+got.stderr, "go round Arad → Sibiu → Arad for ever") {
			t.Errorf("%s: %+v", verb, got)
		}
	}
}

func TestScenariosGetALineEach(t *testing.T) {
	grid := writeFile(t, "room.map", "type octile\nheight 2\nwidth 3\nmap\n...\n.@.\n")
	scenarios := writeFile(t, "room.scen",
		"version 1\n0\troom.map\t3\t2\t0\t1\t2\t1\t4\n0\troom.map\t3\t2\t0\t0\t2\t0\t2\n")
	for _, algorithm := range []string{"astar", "ucs"} {
		got := runWith("", "solve", "route", "--file", grid, "--scenarios", scenarios,
			"--algorithm", algorithm, "--json")
		var costs []float64
		for _, answer := range objects[routeAnswer](t, got.stdout) {
			costs = append(costs, *answer.Cost)
		}
		if !slices.Equal(costs, []float64{4, 2}) || strings.Contains(got.stdout, "path") {
			t.Errorf("%s: %+v", algorithm, got)
		}
	}
	refuses(t, map[string]string{"solve route --file " + grid: "--start 0,0 --goal 1,2"})
}

func TestBadRoutesAreRefusedWithTheCause(t *testing.T) {
	refuses(t, map[string]string{
		"solve route romania --start Paris":                "Paris",
		"solve route romania --order LRUD":                 "is for a grid",
		"solve route maze --heuristic given":               "use manhattan",
		"solve route romania --scenarios -":                "for a grid",
		"figure route romania --mode play --moves Sibiu":   "is not waiting",
		"figure route romania --mode tree --versus bfs:xx": "no option of a search",
	})
}

func TestNamesStayTextInEveryOutput(t *testing.T) {
	const graph = `S -> "<b>&\x" 1, "<b>&\x" -> G 1`
	for format, want := range map[string]string{"svg": "&lt;b&gt;&amp;", "tikz": `\&`} {
		contains(t, runWith("", "figure", "route", graph, "--format", format).stdout, want)
	}
	contains(t, runWith("", "tree", "route", graph, "--format", "dot").stdout, `<b>&amp;\\x`)
}
