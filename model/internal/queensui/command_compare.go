package queensui

import (
	"cmp"
	"fmt"
	"slices"

	"boardwalk/model/internal/command"
	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views/plain"
)

func (c *commands) compare() error {
	if c.parser.Comparison.Trials > 0 {
		return c.runTrials()
	}
	q := c.parser.Setup
	results := command.Race(c.Session, queens.Entrants(q.Racers, q.Problem, c.Limit), command.RaceRows[queens.Result]{
		Running: func(r queens.Result) bool { return r.Outcome == search.Running },
		Begun:   func(r queens.Result) bool { return r.Search.Tried > 0 },
		Progress: func(r queens.Result) {
			c.Progress(fmt.Sprintf("%s: %s tried", r.Algorithm.Title, text.Number(r.Search.Tried)))
		},
		JSON: plain.QueensResultJSON,
	})
	if !c.JSON {
		c.Print(plain.QueensTable(results))
	}
	if slices.ContainsFunc(results, func(r queens.Result) bool { return r.Outcome == search.Stopped }) {
		c.NoteLimit(cmp.Or(c.Limit, queens.RaceSteps))
	}
	return nil
}

// runTrials is compare queens --trials.
func (c *commands) runTrials() error {
	if err := c.parser.checkTrials(); err != nil {
		return err
	}
	experiment := c.parser.Experiment(c.parser.Comparison.Trials)
	experiment.Steps = c.Limit
	named := c.parser.Racers
	if len(named) > len(experiment.Algorithms) && len(named) != len(queens.Racers()) {
		c.Note("Only the random searches are run: " + text.List(search.Names(experiment.Algorithms), "and") + ".")
	}
	tallies := experiment.Run(c.Ctx, func(now []queens.Tally) {
		var done int64
		for i := range now {
			done += now[i].Trials
		}
		c.Progress(fmt.Sprintf("%s of %s trials", text.Number(done), text.Number(experiment.Trials*len(now))))
	})
	var stopped int64
	for i := range tallies {
		stopped += tallies[i].Stopped
		if c.JSON {
			c.Print(plain.TallyJSON(&tallies[i]))
		}
	}
	if !c.JSON {
		c.Print(plain.TrialsReport(experiment.Problem, tallies))
	}
	if stopped > 0 {
		c.NoteLimit(cmp.Or(c.Limit, queens.TrialSteps))
	}
	return nil
}
