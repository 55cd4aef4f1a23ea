package model

import (
	"strings"
	"testing"

	"boardwalk/model/internal/place"
	"boardwalk/model/internal/queensui"
	"boardwalk/solver/queens"
)

func comparing(racers ...queens.Algorithm) func(*place.Place) {
	return func(p *place.Place) {
		p.Mode = place.Compare
		withPart(func(q *queensui.Part) { q.Racers = racers })(p)
	}
}

func (d *driver) reopensWith(want string) {
	d.t.Helper()
	if got := strings.Join(d.place().Words(), " "); got != want {
		d.t.Errorf("it would reopen with %s, want %s", got, want)
	}
}

func TestTrialsSayWhatTheShownSearchesTry(t *testing.T) {
	for want, searches := range map[string][]queens.Algorithm{
		"Each try is one square.":           {queens.Backtracking, queens.HillClimbing},
		"Each try is a whole board.":        {queens.Backtracking, queens.Genetic},
		"Genetic search tries whole boards": {queens.HillClimbing, queens.Genetic},
	} {
		drive(t, small, comparing(searches...)).keys("s 4 enter t").shows(want)
	}
}

func TestTrialsInCompare(t *testing.T) {
	d := drive(t, small, comparing(queens.Backtracking, queens.HillClimbing))
	d.keys("t").shows("Hill climbing 1,000 100%", "restarts until solved", "Share solved, by work").
		lacks("Backtracking")
	d.keys("n 1000001 enter").shows("from 1 to 1,000,000, such as 1000")
	d.keys("esc n 2000 enter r").shows("no restart", "Each search ran 2,000 times")
	_, row, _ := strings.Cut(d.words(), "Hill climbing 2,000 ")
	if share := row[:4]; share < "12.0" || share > "16.5" {
		t.Errorf("%s%% are solved, want about 14", share)
	}
	d.keys("r s 6 enter").shows("Trials on 6 × 6", "Hill climbing 2,000 100%")
	d.reopensWith("queens 6 --algorithm backtracking,hill-climbing --seed 0 --mode compare --trials 2000")
	d.keys("t").shows("Backtracking first 1")
}

func TestNoWinnerComesFromOneRandomRun(t *testing.T) {
	drive(t, small, comparing(queens.Backtracking, queens.Permutation, queens.MinConflicts)).
		shows("Min-conflicts first 1 152", "Backtracking tried the least of the complete searches: 876").
		shows("one random run")
	drive(t, small, comparing(queens.Annealing, queens.MinConflicts)).shows("one random run").lacks("least")
}

func TestBarsShareOneStatedScale(t *testing.T) {
	bar := func(d *driver, cell string) (blocks int) {
		for line := range strings.Lines(d.text()) {
			if strings.Contains(line, " "+cell+" ") {
				blocks = max(blocks, strings.Count(line, "■"))
			}
		}
		return blocks
	}
	d := drive(t, small, comparing(queens.Backtracking, queens.Permutation)).idle().
		shows("bars: tried, log scale, 1 to 100k")
	if first, all := bar(d, "2,830"), bar(d, "40,320"); first == 0 || first >= all {
		t.Errorf("2,830 has %d blocks and 40,320 has %d", first, all)
	}
	d.keys("2").idle().shows("bars: expanded, log scale, 1 to 100k")
	if few, many := bar(d, "A* manhattan"), bar(d, "Breadth first"); few == 0 || few >= many {
		t.Errorf("A* has %d blocks and breadth first has %d", few, many)
	}
}

func TestTheGrowthChartHasNoPlaceholder(t *testing.T) {
	d := drive(t, small, comparing(queens.Racers()...)).keys("c")
	if words := d.words(); !strings.Contains(words, "Forward checking + MRV Arc consistency") {
		t.Errorf("before any result it shows:\n%s", d.text())
	}
	d.reopensWith("queens 8 --seed 0 --mode compare --growth")
}
