package queens

import (
	"cmp"
	"context"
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
	queue := &trialQueue{
		trials: e.Trials, tallies: e.Waiting(), begun: make([]int, len(e.Algorithms)),
		report: report, pace: search.NewPace(),
	}
	search.Parallel(ctx, search.Threads(e.Threads), func(ctx context.Context, _ int) {
		for search.Proceed(ctx) {
			which, number, ok := queue.next()
			if !ok {
				return
			}
			last, outcome := e.trial(ctx, e.Algorithms[which], number)
			if ctx.Err() == nil {
				queue.note(which, last, outcome)
			}
		}
	})
	return queue.tallies
}

// trialQueue hands an experiment's trials to its threads, and takes their results.
type trialQueue struct {
	mu      sync.Mutex
	trials  int
	tallies []Tally
	begun   []int // for each search
	report  func([]Tally)
	pace    *search.Pace
}

// next picks the search that has worked least, so that a slow one does not hold up the others' figures.
func (q *trialQueue) next() (which, number int, ok bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for i, begun := range q.begun {
		if begun < q.trials && (!ok || q.tallies[i].tried < q.tallies[which].tried) {
			which = i
			number = begun
			ok = true
		}
	}
	if ok {
		q.begun[which]++
	}
	return which, number, ok
}

func (q *trialQueue) note(which int, last Snapshot, outcome search.Outcome) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.tallies[which].add(last, outcome)
	if q.pace.Due() {
		q.report(slices.Clone(q.tallies))
	}
}
