package sliderui

import (
	"context"

	"boardwalk/model/internal/action"
	"boardwalk/model/internal/place"
	"boardwalk/model/internal/runner"
	"boardwalk/solver/slider"
	"boardwalk/views"
)

// truth is the state of Compare's second picture, which sets h against the true distance.
type truth struct {
	audit    *slider.Audit
	auditing runner.Job
	shown    int // the case, from 0
}

func (in *input) showsTruth() bool { return in.truth && in.Problem.Start.Small() }

func (c *compareScreen) Sync() {
	if !c.input.showsTruth() || c.audit != nil || c.auditing.Running() {
		return
	}
	problem := c.input.Problem
	if named := c.input.Field.Heuristics; len(named) > 0 { // a place keeps only these
		problem.Heuristic = named[0]
	}
	audit := func(context.Context) slider.Audit { return problem.Tabulate().Audit() }
	runner.Compute(c.Work, &c.auditing, audit, func(audit slider.Audit) {
		c.audit = &audit
		c.shown = min(c.shown, len(audit.Cases)-1)
	})
}

func (c *compareScreen) Busy() bool          { return c.Comparison.Busy() || c.auditing.Running() }
func (c *compareScreen) FigureIsFinal() bool { return c.input.showsTruth() && c.audit != nil }

func (c *compareScreen) Save(to *place.Place) {
	if c.input.showsTruth() {
		part := place.PartOf[Part](*to)
		part.Case = c.shown
		to.Part = part
	}
}

func (c *compareScreen) Restore(from place.Place) {
	part := place.PartOf[Part](from)
	c.input.truth = part.Truth
	c.shown = part.Case
}

func (c *compareScreen) truthKey() action.Action {
	toggle := func() { c.input.truth = !c.input.truth }
	if c.input.showsTruth() {
		return action.On("t", "race", "back to the race", toggle)
	}
	return action.On("t", "h vs truth", "h against the truth", toggle).When(c.input.Problem.Start.Small())
}

func (c *compareScreen) truthKeys() []action.Action {
	ready := c.audit != nil
	step := func(direction int) { c.shown = (c.shown + direction + len(c.audit.Cases)) % len(c.audit.Cases) }
	return []action.Action{
		action.OnPair("left right", "cases", "other cases", step).When(ready),
		action.On("enter", "open", "solve this case's board", c.openCase).When(ready),
		action.On("a", "heuristic", "pick the heuristic", c.input.offerHeuristics),
		c.truthKey(),
	}
}

// openCase shows the case's shortest way, under what A* makes of the board with this heuristic.
func (c *compareScreen) openCase() {
	in := c.input
	in.use(c.audit.Cases[c.shown].Board)
	tested, exact := in.Problem, in.Problem
	tested.Heuristic = c.audit.Heuristic
	exact.Heuristic = slider.LinearConflict
	rows := []Search{{slider.AStar, tested}}
	if tested.Heuristic == slider.Yours {
		rows = append(rows, Search{slider.AStar, exact})
	}
	in.OpenAt(place.Place{Part: Part{Setup: in.Setup, Searches: rows, Row: len(rows) - 1}, Mode: place.Solve})
	c.Visit(place.Solve, 0)
}

func (c *compareScreen) truthScene() views.Scene {
	return views.SliderTruth{Audit: c.audit, Case: c.shown}
}
