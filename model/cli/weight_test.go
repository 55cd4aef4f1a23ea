package cli

import (
	"fmt"
	"strings"
	"testing"
)

// hardBoards have shortest paths that take from half a minute to longer than anyone has waited.
var hardBoards = []struct {
	name, tiles string
	moves       int // by A* with linear conflicts and weight 2
}{
	{"eighty", "0,12,9,13,15,11,10,14,3,7,5,6,4,8,2,1", 100},
	{"transposed", "1,5,9,13,2,6,10,14,3,7,11,15,4,8,12,0", 82},
	{"5x5", "19,8,21,24,16,4,18,23,15,14,9,13,7,5,17,3,22,20,12,1,2,11,10,6,0", 158},
}

const quickWay = " --algorithm astar --heuristic linear-conflict --weight 2"

func TestTheQuickWayAnswersHardBoards(t *testing.T) {
	if testing.Short() {
		t.Skip("it expands 400,000 states")
	}
	for _, board := range hardBoards {
		contains(t, output(t, "solve slider "+board.tiles+quickWay),
			fmt.Sprintf("found?: %d\n", board.moves), "Not surely shortest: it is at most 2 times the shortest")
	}
}

func BenchmarkQuickWay(b *testing.B) {
	for _, board := range hardBoards {
		b.Run(board.name, func(b *testing.B) {
			againstBaseline(b, 15, func() { output(b, "solve slider "+board.tiles+quickWay) })
		})
	}
}

func TestWeightsAndDepthLimitsAreNamedWithTheirResults(t *testing.T) {
	expect(t, map[string]string{
		"solve slider hard --weight 1.5":                       "linear-conflict heuristic and weight 1.5",
		"solve slider hard --weight 1.5 --json":                `"weight":1.5,"surely_shortest":false,"at_least":`,
		"solve slider hard --weight 1 --json":                  `"algorithm":"idastar"`,
		"compare slider medium --weight 2":                     "With w=2 a path is not surely shortest",
		"compare slider medium --depth-limit 5":                "dfs to 5",
		"solve slider medium --depth-limit 13":                 "Cut off: the goal lies deeper",
		"solve slider medium --depth-limit 13 --json":          `"status":"cut-off","depth":null`,
		"solve slider medium --depth-limit 14":                 "found?: 14\n",
		"trace slider medium --depth-limit 0":                  "Cut off: the stack is empty",
		"trace slider medium --weight 1.25 --limit 1":          "f = g + 1.25h = 12.5",
		"trace slider medium --algorithm idastar --limit 1":    "at least 10 moves",
		"compare slider hard --algorithm idastar --limit 9999": "+ ",
	})
	for _, line := range []string{"solve", "compare", "trace"} {
		got := output(t, line+" slider medium --algorithm dfs --depth-limit 2")
		if strings.Contains(strings.ToLower(got), "no solution") {
			t.Errorf("%s blames the board:\n%s", line, got)
		}
	}
	refuses(t, map[string]string{
		"solve slider easy --weight 0.5":     "from 1 to 100",
		"solve slider easy --depth-limit -1": "too small",
	})
}

func TestCheckHoldsAPathToItsWeightOrDepthLimit(t *testing.T) {
	const (
		shortest = "Moves: DLDRR\n"
		longer   = "Moves: DUDUDLDRR\n"
	)
	cutOff := output(t, "solve slider easy --depth-limit 4")
	for _, c := range []struct{ flags, answer, want string }{
		{"--algorithm astar", longer, "is not the shortest"},
		{"--algorithm astar --weight 1.8", longer, "pass"},
		{"--algorithm astar --weight 1.7", longer, "finds at most 8"},
		{"--algorithm bfs --weight 2", longer, "is not the shortest"},
		{"--algorithm dfs --depth-limit 5", shortest, "pass"},
		{"--algorithm dfs --depth-limit 8", longer, "past the depth limit of 8"},
		{"--algorithm dfs --depth-limit 4", cutOff, "pass"},
		{"--depth-limit 4 --weight 2", output(t, "compare slider easy --depth-limit 4 --weight 2"), "pass"},
		{"--algorithm dfs --depth-limit 5", cutOff, "without an answer"},
	} {
		contains(t, marked(t, "slider easy "+c.flags, c.answer).String(), c.want)
	}
}

func TestAPathThatItsBoundProvesIsCalledShortest(t *testing.T) {
	const search = " slider medium --algorithm astar --weight 1.01"
	for command, want := range map[string]string{
		"solve" + search:             "Shortest: ",
		"solve" + search + " --json": `"surely_shortest":true,"at_least":14`,
		"trace" + search:             "no path is shorter",
		"compare" + search:           " yes ",
	} {
		got := output(t, command)
		if contains(t, got, want); strings.Contains(got, "surely shortest") {
			t.Errorf("%s doubts its path:\n%s", command, got)
		}
	}
}
