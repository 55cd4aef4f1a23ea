package queens

import (
	"context"
	"math"
	"testing"

	"boardwalk/solver/search"
)

func runQuietly(ctx context.Context, e Experiment) []Tally { return e.Run(ctx, func([]Tally) {}) }

func TestAnExperimentDoesNotDependOnItsThreads(t *testing.T) {
	e := Experiment{Algorithms: RandomSearches(Racers()), Problem: Problem{Size: 6, Seed: 5}, Trials: 40, Steps: 300}
	e.Threads = 1
	alone := runQuietly(t.Context(), e)
	for _, e.Threads = range []int{2, 7} {
		for i, got := range runQuietly(t.Context(), e) {
			want := alone[i]
			sums := func(t Tally) [6]int64 {
				return [6]int64{t.Trials, t.Solved, t.Stopped, t.movesSolved, t.movesStuck, t.tried}
			}
			if sums(got) != sums(want) || got.solvedIn != want.solvedIn || got.Trials != 40 {
				t.Errorf("%s on %d threads: %v, but %v on one", got.Algorithm, e.Threads, sums(got), sums(want))
			}
		}
	}
}

func TestAnExperimentIsItsSingleRuns(t *testing.T) {
	const trials = 200
	problem := Problem{Size: 8, Seed: 3, Restarts: new(1)}
	e := Experiment{Algorithms: []Algorithm{HillClimbing}, Problem: problem, Trials: trials}
	tally := runQuietly(t.Context(), e)[0]
	var solved, quick, moves float64
	for number := range uint64(trials) {
		problem.Seed = 3_000_000 + number
		last, outcome := HillClimbing.Drive(t.Context(), problem, search.Watch[Snapshot]{})
		if outcome == search.Found {
			solved++
			moves += float64(last.Own[0].Value)
			if last.Tried <= 316 {
				quick++
			}
		}
	}
	mean, _ := tally.MovesSolved()
	within := tally.SolvedWithin(2.5)
	if float64(tally.Solved) != solved || mean != moves/solved || within != quick/trials || quick == 0 {
		t.Errorf("%d solved in %v moves, %v quickly; want %v, %v, %v",
			tally.Solved, mean, within, solved, moves/solved, quick/trials)
	}
}

func TestAnExperimentGivesTheBooksRates(t *testing.T) {
	for _, want := range []struct {
		sideways                       int
		share, movesSolved, movesStuck float64
	}{{0, 0.142, 4.1, 3.1}, {100, 0.94, 19.2, 63.9}} {
		problem := Problem{Size: 8, Seed: 1, Sideways: want.sideways, Restarts: new(0)}
		e := Experiment{Algorithms: []Algorithm{HillClimbing}, Problem: problem, Trials: 10_000}
		tally := runQuietly(t.Context(), e)[0]
		share := float64(tally.Solved) / float64(tally.Trials)
		solved, _ := tally.MovesSolved()
		stuck, _ := tally.MovesStuck()
		if math.Abs(share-want.share) > 0.013 || math.Abs(solved/want.movesSolved-1) > 0.05 ||
			math.Abs(stuck/want.movesStuck-1) > 0.12 {
			t.Errorf("%.3f solved in %.1f moves, and stuck after %.1f; want %+v", share, solved, stuck, want)
		}
	}
}

func TestWorkOfAPowerOfTenIsWithinIt(t *testing.T) {
	for power := range 10 {
		var tally Tally
		work := int64(math.Pow10(power))
		tally.add(Snapshot{Totals: Totals{Tried: work, Solutions: 1}}, search.Found)
		tally.add(Snapshot{Totals: Totals{Tried: work + 1, Solutions: 1}}, search.Found)
		if share := tally.SolvedWithin(float64(power)); share != 0.5 || WorkPower([]Tally{tally}) != power+1 {
			t.Errorf("%v are within %d", share, work)
		}
	}
}

func TestAnExperimentEndsWhereThereIsNoSolution(t *testing.T) {
	e := Experiment{Algorithms: RandomSearches(Algorithms), Problem: Problem{Size: 3}, Trials: 3}
	for _, tally := range runQuietly(t.Context(), e) {
		if tally.Trials != 3 || tally.Solved != 0 || tally.Stopped != 0 {
			t.Errorf("%s: %d trials, %d solved, %d stopped", tally.Algorithm, tally.Trials, tally.Solved, tally.Stopped)
		}
	}
}

func TestGrowthIsReportedAsItComes(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	growth := WatchGrowth(ctx, []Algorithm{Backtracking, Permutation}, 0, func(now []Growth) {
		if len(now[1].Tried) == 5 {
			cancel()
		}
	})
	if tried := growth[0].Tried; len(tried) != 5 || tried[4] != 876 || growth[0].LeftOff || growth[1].Tried[4] != 2830 {
		t.Errorf("up to size 8 it has %v and %v", tried, growth[1].Tried)
	}
}
