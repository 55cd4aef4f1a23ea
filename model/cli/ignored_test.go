package cli

import (
	"regexp"
	"strings"
	"testing"
)

func TestAnIgnoredFlagGivesTheSameAnswerAndAWarning(t *testing.T) {
	seconds := regexp.MustCompile(`"seconds":[^,}]*`)
	for _, c := range []struct{ command, flag, suits string }{
		{"solve slider easy --algorithm bfs", "--heuristic manhattan", "greedy, astar or idastar"},
		{"solve slider easy --algorithm astar", "--goal-test generate", "bfs or dfs"},
		{"solve slider easy --algorithm bfs", "--threads 4", "pattern"},
		{"solve slider easy", "--threads 4", "pattern"},
		{"solve slider --file - --algorithm bfs", "--heuristic manhattan", "astar"},
		{"trace slider easy --algorithm iddfs --limit 3", "--goal-test generate", "bfs"},
		{"compare slider easy --algorithm bfs,bidirectional", "--heuristic misplaced", "astar"},
		{"solve slider easy --algorithm greedy", "--weight 2", "astar or idastar"},
		{"solve slider easy --algorithm bfs", "--depth-limit 3", "--algorithm dfs"},
		{"solve slider easy --algorithm bfs", "--ties newest", "ucs, greedy or astar"},
		{"solve slider easy --algorithm idastar", "--skip expanded", "bfs, dfs, ucs, greedy or astar"},
		{"solve slider easy --algorithm bidirectional", "--skip nothing", "iddfs"},
		{"solve queens 6", "--threads 2", "count queens"},
		{"solve queens 6", "--seed 2", "min-conflicts"},
		{"trace queens 4", "--seed 2", "min-conflicts"},
		{"tree queens 4", "--seed 2", "min-conflicts"},
		{"tree slider easy --algorithm bfs", "--heuristic manhattan", "astar"},
		{"compare queens 6 --algorithm backtracking,permutation", "--seed 2", "min-conflicts"},
	} {
		const boards = "413726580\n123456708\n"
		want := runWith(boards, strings.Fields(c.command+" --json")...)
		got := runWith(boards, strings.Fields(c.command+" --json "+c.flag)...)
		sameAnswer := seconds.ReplaceAllString(got.stdout, "") == seconds.ReplaceAllString(want.stdout, "")
		if !sameAnswer || got.exit != 0 || want.stderr != "" || strings.Count(got.stderr, "\n") != 1 {
			t.Errorf("%s %s gives %+v, and without the flag %+v", c.command, c.flag, got, want)
		}
		contains(t, got.stderr, "warning: "+strings.Fields(c.flag)[0]+" is ignored", c.suits)
	}
}

func TestAFlagThatIsObeyedGivesNoWarning(t *testing.T) {
	for _, line := range []string{
		"solve slider easy --heuristic manhattan",
		"solve slider easy --algorithm bfs --goal-test generate",
		"solve slider 1,2,3,4,5,6,7,8,9,10,11,12,13,14,0,15 --heuristic pattern --threads 2",
		"trace slider easy --heuristic manhattan --limit 1",
		"compare slider easy --algorithm bfs,astar --heuristic misplaced --goal-test generate",
		"solve queens 8 --algorithm min-conflicts --seed 2",
		"solve slider easy --weight 2",
		"solve slider easy --depth-limit 8",
		"compare queens 6 --seed 2",
		"count queens 8 --threads 2",
	} {
		if testing.Short() && strings.Contains(line, "pattern") {
			continue
		}
		if got := runWith("", strings.Fields(line)...); got.exit != 0 || got.stderr != "" {
			t.Errorf("%s: exit %d, %s", line, got.exit, got.stderr)
		}
	}
}
