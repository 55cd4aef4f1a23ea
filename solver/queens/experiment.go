package queens

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync"

	"boardwalk/solver/search"
)

// The most trials of an experiment, and the steps that each may take unless it is told otherwise.
const (
	MaxTrials  = 1_000_000
	TrialSteps = 1_000_000
)

// Experiment runs each of some random searches many times.
type Experiment struct {
	Algorithms []Algorithm
	Problem    Problem
	Trials     int
	Steps      int64 // after which a trial is stopped; 0 means TrialSteps
	Threads    int   // 0 for one on each core
}

// RandomSearches returns those of the algorithms whose run depends on the seed.
func RandomSearches(algorithms []Algorithm) []Algorithm {
	return slices.DeleteFunc(slices.Clone(algorithms), func(a Algorithm) bool { return a.Complete })
}

// Work is counted in bands, so that a tally stays small. There are so many to each power of ten.
const (
	bandsPerDecade = 32
	workDecades    = 15
)

// Tally is one search's trials. It holds only sums of whole numbers, so their order makes no difference.
type Tally struct {
	Algorithm Algorithm
	Trials    int64
	Solved    int64
	Stopped   int64 // by the limit on steps

	movesSolved, movesStuck int64
	tried                   int64
	solvedIn                [bandsPerDecade*workDecades + 1]int32 // by band of work
}

func (t *Tally) add(last Snapshot, outcome search.Outcome) {
	t.Trials++
	t.tried += last.Tried
	if last.Solutions == 0 {
		t.movesStuck += last.Counter("moves")
		if outcome == search.Stopped {
			t.Stopped++
		}
		return
	}
	t.Solved++
	t.movesSolved += last.Counter("moves")
	band := 0
	if last.Tried > 1 { // half less, so that rounding cannot put a power of ten in the band above it
		band = int(math.Ceil(bandsPerDecade * math.Log10(float64(last.Tried)-0.5)))
	}
	t.solvedIn[min(band, len(t.solvedIn)-1)]++
}

func mean(sum, count int64) (float64, bool) { return float64(sum) / float64(max(1, count)), count > 0 }

// MovesSolved is the mean moves of the trials that were solved, if any were.
func (t *Tally) MovesSolved() (float64, bool) { return mean(t.movesSolved, t.Solved) }

// MovesStuck is the mean moves of the other trials, if there were any.
func (t *Tally) MovesStuck() (float64, bool) { return mean(t.movesStuck, t.Trials-t.Solved) }

// Tried is the mean work of all the trials, if there were any.
func (t *Tally) Tried() (float64, bool) { return mean(t.tried, t.Trials) }

// SolvedWithin is the share of the trials that were solved with work of at most 10 to the given power.
func (t *Tally) SolvedWithin(power float64) float64 {
	var solved int64
	for band := 0; band < len(t.solvedIn) && float64(band) <= power*bandsPerDecade; band++ {
		solved += int64(t.solvedIn[band])
	}
	share, _ := mean(solved, t.Trials)
	return share
}

// WorkPower is the least power of ten, from 1 up, that bounds the work of every solved trial.
func WorkPower(tallies []Tally) int {
	power := 1
	for i := range tallies {
		for tallies[i].SolvedWithin(float64(power)) < tallies[i].SolvedWithin(workDecades) {
			power++
		}
	}
	return power
}

// Waiting is the tallies before the first trial.
func (e Experiment) Waiting() []Tally {
	tallies := make([]Tally, len(e.Algorithms))
	for i, algorithm := range e.Algorithms {
		tallies[i].Algorithm = algorithm
	}
	return tallies
}

// trial runs one search once. Its seed comes from its number, whichever thread runs it.
func (e Experiment) trial(ctx context.Context, algorithm Algorithm, number int) (Snapshot, search.Outcome) {
	problem := e.Problem
	problem.Seed = e.Problem.Seed*MaxTrials + uint64(number)
	return algorithm.Drive(ctx, problem, search.Watch[Snapshot]{Steps: cmp.Or(e.Steps, TrialSteps)})
}

// Run returns a tally for each search, and reports them now and then. A trial that ctx cuts short is left out.
func (e Experiment) Run(ctx context.Context, report func([]Tally)) []Tally {
	book := &trialBook{
		trials: e.Trials, tallies: e.Waiting(), begun: make([]int, len(e.Algorithms)),
		report: report, pace: search.NewPace(),
	}
	search.Parallel(ctx, search.Threads(e.Threads), func(ctx context.Context, _ int) {
		for search.Proceed(ctx) {
			which, number, ok := book.next()
			if !ok {
				return
			}
			last, outcome := e.trial(ctx, e.Algorithms[which], number)
			if ctx.Err() == nil {
				book.note(which, last, outcome)
			}
		}
	})
	return book.tallies
}

// trialBook hands an experiment's trials to its threads, and takes their results.
type trialBook struct {
	mu      sync.Mutex
	trials  int
	tallies []Tally
	begun   []int // for each search
	report  func([]Tally)
	pace    *search.Pace
}

// next picks the search that has worked least, so that a slow one does not hold up the others' figures.
func (b *trialBook) next() (which, number int, ok bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for i, begun := range b.begun {
		if begun < b.trials && (!ok || b.tallies[i].tried < b.tallies[which].tried) {
			which = i
			number = begun
			ok = true
		}
	}
	if ok {
		b.begun[which]++
	}
	return which, number, ok
}

func (b *trialBook) note(which int, last Snapshot, outcome search.Outcome) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.tallies[which].add(last, outcome)
	if b.pace.Due() {
		b.report(slices.Clone(b.tallies))
	}
}
