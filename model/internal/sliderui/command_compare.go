package sliderui

import (
	"errors"
	"fmt"
	"slices"

	"boardwalk/model/internal/command"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/views/plain"
)

func (c *commands) compare() error {
	restore := c.shareMemory()
	defer restore()
	return c.eachBoard(command.Everything, c.compareOnBoard) // here --limit counts steps, not boards
}

// compareOnBoard is given the board's line in --file, or 0.
func (c *commands) compareOnBoard(line int) error {
	setup := c.parser.Setup
	setup.Field.Steps = c.Limit
	how := command.RaceRows[slider.Result]{
		Running:  func(r slider.Result) bool { return r.Outcome == search.Running },
		Begun:    func(r slider.Result) bool { return r.Elapsed > 0 },
		Progress: c.showProgress,
		JSON:     func(r slider.Result) string { return plain.SliderJSON(r, line) },
	}
	label := ""
	if line > 0 {
		label = fmt.Sprintf("Line %d: ", line)
	}
	headed := false
	if setup.Problem.Forgets() { // which can make a search of any board slow
		how.Progress = c.offeringQuickWay()
	}
	if !setup.Problem.Start.Small() { // on a small board one search may be slow, but not all of them
		how.Progress = c.offeringQuickWay()
		how.Early = func(r slider.Result, all []slider.Result) string {
			if headed {
				return plain.SliderRow(r, all)
			}
			headed = true
			return label + plain.SliderHeading(all) + plain.SliderRow(r, all)
		}
	}
	results := command.Race(c.Session, setup.Field.Entrants(setup.Problem), how)
	if !c.JSON && !headed {
		c.Print(label + plain.SliderTable(results))
	}
	stopped := func(r slider.Result) bool { return r.Outcome == search.Stopped }
	if c.Limit > 0 && slices.ContainsFunc(results, stopped) {
		c.NoteLimit(c.Limit)
	}
	for _, r := range results {
		if r.Outcome == search.Stuck {
			c.Note(r.Name() + ": " + plain.Ending(r))
		}
	}
	c.hintAtGoal()
	for _, r := range results {
		if r.Outcome == search.Limit {
			return command.Failure(errors.New(plain.Ending(r)))
		}
	}
	return nil
}
