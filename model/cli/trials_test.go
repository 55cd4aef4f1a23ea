package cli

import (
	"encoding/json"
	"strings"
	"testing"

	"boardwalk/solver/queens"
)

func runWords(words string) (exit int, stdout, stderr string) {
	var out, errs strings.Builder
	exit = Run(strings.Fields(words), strings.NewReader(""), &out, &errs)
	return exit, out.String(), errs.String()
}

func TestTrialsGiveTheSameOnAnyThreads(t *testing.T) {
	const command = "compare queens 6 --trials 30 --seed 4 --threads "
	_, alone, _ := runWords(command + "1")
	exit, shared, _ := runWords(command + "5")
	if exit != 0 || alone != shared || !strings.Contains(alone, "Share solved, by work") {
		t.Errorf("exit %d; one thread gives\n%s\nand five give\n%s", exit, alone, shared)
	}
}

func TestTrialsAsJSON(t *testing.T) {
	var row struct {
		Algorithm               string
		Trials, Solved, Stopped int
		MovesSolved             *float64 `json:"moves_solved"`
		MovesStuck              *float64 `json:"moves_stuck"`
	}
	_, out, _ := runWords("compare queens 8 --trials 300 --algorithm hill-climbing --seed 1 --json")
	err := json.Unmarshal([]byte(out), &row)
	if err != nil || row.Algorithm != "hill-climbing" || row.Solved != 300 ||
		*row.MovesSolved < 15 || row.MovesStuck != nil {
		t.Errorf("%s: %v", out, err)
	}
	_, out, note := runWords("compare queens 30 --trials 9 --algorithm hill-climbing --limit 3 --json")
	err = json.Unmarshal([]byte(out), &row)
	if err != nil || row.Trials != 9 || row.Stopped != 9 ||
		row.MovesSolved != nil || !strings.Contains(note, "3 steps") {
		t.Errorf("%s%s: %v", out, note, err)
	}
}

func TestBadTrialsAreNamed(t *testing.T) {
	for words, want := range map[string]string{
		"compare queens 8 --trials 0":                          "from 1 to 1,000,000",
		"compare queens 8 --trials 1000001":                    "from 1 to 1,000,000",
		"compare queens 8 --trials 5 --algorithm backtracking": "needs a random search",
		"queens 8 --trials 5":                                  "--mode compare",
	} {
		if exit, out, errs := runWords(words); exit != 2 || out != "" || !strings.Contains(errs, want) {
			t.Errorf("%s: exit %d, %s%s", words, exit, out, errs)
		}
	}
}

// BenchmarkTrials uses one thread, as the baseline does.
func BenchmarkTrials(b *testing.B) {
	experiment := queens.Experiment{
		Algorithms: []queens.Algorithm{queens.HillClimbing},
		Problem:    queens.Problem{Size: 8, Sideways: 100, Restarts: new(0)},
		Trials:     10_000,
		Threads:    1,
	}
	againstBaseline(b, 15, func() {
		if tally := experiment.Run(b.Context(), func([]queens.Tally) {})[0]; tally.Trials != 10_000 {
			b.Fatalf("%d trials", tally.Trials)
		}
	})
}
