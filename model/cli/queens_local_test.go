package cli

import (
	"strings"
	"testing"
)

func TestALocalSearchTakesItsStartInAnyForm(t *testing.T) {
	const climb = "trace queens 8 --algorithm hill-climbing --seed 1 --limit 2 --start "
	want := output(t, climb+"45634565")
	contains(t, want, "17 conflicts", "one of the 8 best moves: h falls from 17 to 12")
	for _, start := range []string{"{4,5,6,3,4,5,6,5}", "4 5 6 3 4 5 6 5", "e8 f7 g6 d5 e4 f3 g2 f1", "m[45634565]"} {
		if got := output(t, climb+start); got != want {
			t.Errorf("%s gives:\n%s", start, got)
		}
	}
	drawn := output(t, "solve queens 12 --at 7")
	got := runWith("", "solve", "queens", "12", "--algorithm", "annealing", "--at", "1", "--start", drawn)
	if got.stdout != drawn {
		t.Errorf("a drawn solution as the start gives %+v", got)
	}
}

func TestBadLocalOptionsAreNamed(t *testing.T) {
	refuses(t, map[string]string{
		"solve queens 8 --algorithm genetic --start 02413":              "has 5 rows, but the size is 8",
		"solve queens 5 --algorithm genetic --start 02413 --fixed 0,1":  "she is fixed on column 1",
		"solve queens 8 --algorithm hill-climbing --start gredy":        `--start: "gredy" is not a board`,
		"solve queens 8 --algorithm hill-climbing --sideways -1":        "--sideways: ",
		"solve queens 8 --algorithm hill-climbing --restarts sometimes": "or until-solved",
	})
}

func TestAnOptionThatNoSearchReadsIsWarnedOf(t *testing.T) {
	for line, warnings := range map[string]int{
		"solve queens 4 --start greedy --sideways 1 --restarts 1":                           3,
		"trace queens 4 --algorithm min-conflicts --start greedy --sideways 1":              1,
		"solve queens 4 --algorithm hill-climbing --start greedy --sideways 1 --restarts 1": 0,
	} {
		got := runWith("", strings.Fields(line)...)
		if got.exit != 0 || strings.Count(got.stderr, "is ignored") != warnings {
			t.Errorf("%s: exit %d: %s", line, got.exit, got.stderr)
		}
	}
}

func TestAStuckSearchNeverSaysThatThereIsNoSolution(t *testing.T) {
	for _, command := range []string{"solve", "trace", "compare"} {
		for _, format := range []string{"", " --json"} {
			line := command + " queens 8 --algorithm hill-climbing --restarts 0 --seed 4" + format
			got := strings.ToLower(output(t, line))
			if !strings.Contains(got, "stuck") || strings.Contains(got, "no solution") {
				t.Errorf("%s:\n%s", line, got)
			}
		}
	}
}

func TestEveryLocalSearchEndsWhereThereIsNoSolution(t *testing.T) {
	for _, name := range []string{"hill-climbing", "annealing", "genetic", "min-conflicts"} {
		for _, input := range []string{"2", "3", "6 --fixed 0,0"} {
			contains(t, output(t, "solve queens "+input+" --algorithm "+name), "There is no solution.")
		}
	}
}
