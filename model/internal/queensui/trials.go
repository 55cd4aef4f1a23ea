package queensui

import (
	"fmt"
	"slices"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/dialog"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/runner"
	"boardwalk/model/internal/screen"
	"boardwalk/solver/queens"
	"boardwalk/solver/text"
	"boardwalk/views"
)

// usualTrials is enough to know a share within about three points.
const usualTrials = 1000

// trialsScreen is Compare mode when it runs each random search many times.
type trialsScreen struct {
	screen.Scope
	input      *input
	experiment queens.Experiment
	tallies    []queens.Tally
	job        runner.Job
}

func newTrials(s screen.Scope, in *input) screen.Screen {
	t := &trialsScreen{Scope: s, input: in, experiment: in.Experiment(in.comparison.Trials)}
	t.begin()
	return t
}

func (t *trialsScreen) begin() {
	t.tallies = t.experiment.Waiting()
	runner.Start(t.Work, &t.job, t.experiment.Run, func(tallies []queens.Tally) { t.tallies = tallies })
}

func (t *trialsScreen) Sync()      {}
func (t *trialsScreen) Busy() bool { return t.job.Running() }
func (t *trialsScreen) Stop()      { t.job.Stop() }

func (t *trialsScreen) Save(p *place.Place) {
	part := place.PartOf[Part](*p)
	part.Comparison.Trials = t.experiment.Trials
	p.Part = part
}

// Restore has nothing to do, since the input opened this screen from the same place.
func (t *trialsScreen) Restore(place.Place) {}

func (t *trialsScreen) Actions() []action.Action {
	in := t.input
	restarts := action.On("r", "no restarts", "allow no restart", func() { t.setRestarts(new(0)) })
	if in.Problem.Restarts != nil {
		restarts = action.On("r", "restarts", "restart until solved", func() { t.setRestarts(nil) })
	}
	offer := func() { t.Window.Offer("Algorithms to try", 0, t.choices) }
	return []action.Action{
		action.On("t", "race", "back to the race", func() { in.setTrials(0) }),
		restarts,
		action.On("n", "number", "type the number of trials", t.askTrials),
		action.On("a", "algorithms", "pick the algorithms", offer),
		action.On("enter space", "run again", "run the trials again", t.begin).Labelled("enter"),
	}
}

func (t *trialsScreen) setRestarts(most *int) {
	t.input.Problem.Restarts = most
	t.input.optionsChanged()
}

// choices ticks the random searches, and leaves the others as the race has them.
func (t *trialsScreen) choices() []dialog.Choice {
	in := t.input
	use := func(ticked []queens.Algorithm) {
		var racers []queens.Algorithm
		for _, racer := range in.Racers {
			if racer.Complete {
				racers = append(racers, racer)
			}
		}
		in.Racers = slices.Concat(racers, ticked)
		in.Reset(place.Compare)
	}
	return dialog.Ticks(queens.RandomSearches(queens.Racers()), queens.RandomSearches(in.Racers), describe, use)
}

func (t *trialsScreen) askTrials() {
	limits := "from 1 to " + text.Number(queens.MaxTrials)
	t.Window.Ask(dialog.Prompt{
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

func (in *input) setTrials(trials int) {
	in.comparison = Comparison{Trials: trials}
	in.Reset(place.Compare)
}

func (t *trialsScreen) Scene() views.Scene {
	return views.QueensTrials{Experiment: t.experiment, Tallies: t.tallies, Running: t.job.Running()}
}
