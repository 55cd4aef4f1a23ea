package model

import (
	"fmt"
	"slices"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/runner"
	"boardwalk/solver/queens"
	"boardwalk/solver/text"
	"boardwalk/views"
)

// usualTrials is enough to know a share within about three points.
const usualTrials = 1000

// queensTrials is Compare mode when it runs each random search many times.
type queensTrials struct {
	scope
	input      *queensInput
	experiment queens.Experiment
	tallies    []queens.Tally
	job        runner.Job
}

func newQueensTrials(s scope, input *queensInput) *queensTrials {
	t := &queensTrials{scope: s, input: input, experiment: input.Experiment(input.comparison.Trials)}
	t.begin()
	return t
}

func (t *queensTrials) begin() {
	t.tallies = t.experiment.Waiting()
	runner.Start(t.work, &t.job, t.experiment.Run, func(tallies []queens.Tally) { t.tallies = tallies })
}

func (t *queensTrials) sync()      {}
func (t *queensTrials) busy() bool { return t.job.Running() }
func (t *queensTrials) stop()      { t.job.Stop() }

func (t *queensTrials) save(p *place.Place) { p.Comparison.Trials = t.experiment.Trials }

// restore has nothing to do, since the input opened this screen from the same place.
func (t *queensTrials) restore(place.Place) {}

func (t *queensTrials) actions() []action.Action {
	in := t.input
	restarts := action.On("r", "no restarts", "allow no restart", func() { t.setRestarts(new(0)) })
	if in.Problem.Restarts != nil {
		restarts = action.On("r", "restarts", "restart until solved", func() { t.setRestarts(nil) })
	}
	offer := func() { t.window.Offer("Algorithms to try", 0, t.choices) }
	return []action.Action{
		action.On("t", "race", "back to the race", func() { in.setTrials(0) }),
		restarts,
		action.On("n", "number", "type the number of trials", t.askTrials),
		action.On("a", "algorithms", "pick the algorithms", offer),
		action.On("enter space", "run again", "run the trials again", t.begin).Labelled("enter"),
	}
}

func (t *queensTrials) setRestarts(most *int) {
	t.input.Problem.Restarts = most
	t.input.optionsChanged()
}

// choices ticks the random searches, and leaves the others as the race has them.
func (t *queensTrials) choices() []dialog.Choice {
	in := t.input
	use := func(ticked []queens.Algorithm) {
		var racers []queens.Algorithm
		for _, racer := range in.Racers {
			if racer.Complete {
				racers = append(racers, racer)
			}
		}
		in.Racers = slices.Concat(racers, ticked)
		in.reset(place.Compare)
	}
	return dialog.Ticks(queens.RandomSearches(queens.Racers()), queens.RandomSearches(in.Racers), describeQueens, use)
}

func (t *queensTrials) askTrials() {
	limits := "from 1 to " + text.Number(queens.MaxTrials)
	t.window.Ask(dialog.Prompt{
		Title: "Trials of each search",
		Hint:  fmt.Sprintf("%s. It is %s now.", text.Capital(limits), text.Number(t.experiment.Trials)),
		Brief: true,
		Accept: func(typed string) error {
			trials, err := text.ParseWhole(typed, 1, queens.MaxTrials)
			if err != nil {
				return fmt.Errorf("%w; give a number %s, such as 1000", err, limits)
			}
			t.input.setTrials(int(trials))
			return nil
		},
	})
}

func (in *queensInput) setTrials(trials int) {
	in.comparison = place.Comparison{Trials: trials}
	in.reset(place.Compare)
}

func (t *queensTrials) scene() views.Scene {
	return views.QueensTrials{Experiment: t.experiment, Tallies: t.tallies, Running: t.job.Running()}
}
