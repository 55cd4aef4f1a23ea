package place

import (
	"errors"
	"fmt"

	"boardwalk/model/internal/flags"
	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// Comparison is what Compare shows of the queens. The zero value is one race.
type Comparison struct {
	Trials int  // of each random search, in place of the race
	Growth bool // the growth chart alone, in place of the race
}

// Experiment is so many trials of the random searches among those compared.
func (q Queens) Experiment(trials int) queens.Experiment {
	return queens.Experiment{
		Algorithms: queens.RandomSearches(q.Racers), Problem: q.Problem, Trials: trials, Threads: q.Counting.Threads,
	}
}

// CheckTrials refuses trials that have nothing to run.
func (p *Place) CheckTrials() error {
	switch {
	case p.Comparison.Trials == 0:
	case p.Mode != Compare:
		return errors.New("--trials is for a comparison, as in boardwalk queens 8 --mode compare --trials 1000")
	case len(queens.RandomSearches(p.Queens.Racers)) == 0:
		random := text.List(search.Names(queens.RandomSearches(queens.Racers())), "or")
		return fmt.Errorf("--trials needs a random search, since the others never vary; use --algorithm %s", random)
	}
	return nil
}

// TrialsFlag is shared by the app and the compare command.
func (r *Reader) TrialsFlag() flags.Flag {
	p := &r.Place
	use := func(n int64) { p.Comparison.Trials = int(n) }
	return flags.Number("trials", "T", "in a comparison, run each random search T times", 1, queens.MaxTrials, use).
		WrittenBy(func() string { return flags.Unless(p.Comparison.Trials, 0) })
}

func (r *Reader) comparisonFlags() []flags.Flag {
	growth := flags.Switch("growth", "in Compare, show only the growth chart", &r.Place.Comparison.Growth)
	return []flags.Flag{r.TrialsFlag(), growth}
}
