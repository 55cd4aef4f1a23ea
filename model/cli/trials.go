package cli

import (
	"cmp"
	"fmt"

	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views/plain"
)

// runTrials is compare queens --trials.
func (s *session) runTrials() error {
	if err := s.place.CheckTrials(); err != nil {
		return err
	}
	experiment := s.place.Queens.Experiment(s.place.Comparison.Trials)
	experiment.Steps = s.limit
	named := s.place.Queens.Racers
	if len(named) > len(experiment.Algorithms) && len(named) != len(queens.Racers()) {
		s.note("Only the random searches are run: " + text.List(search.Names(experiment.Algorithms), "and") + ".")
	}
	tallies := experiment.Run(s.ctx, func(now []queens.Tally) {
		var done int64
		for i := range now {
			done += now[i].Trials
		}
		s.progress(fmt.Sprintf("%s of %s trials", text.Number(done), text.Number(experiment.Trials*len(now))))
	})
	var stopped int64
	for i := range tallies {
		stopped += tallies[i].Stopped
		if s.json {
			s.print(plain.TallyJSON(&tallies[i]))
		}
	}
	if !s.json {
		s.print(plain.TrialsReport(experiment.Problem, tallies))
	}
	if stopped > 0 {
		s.noteLimit(cmp.Or(s.limit, queens.TrialSteps))
	}
	return nil
}
