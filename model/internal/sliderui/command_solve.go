package sliderui

import (
	"errors"
	"fmt"

	"boardwalk/model/internal/command"
	"boardwalk/model/internal/runner"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
	"boardwalk/views/plain"
)

func (c *commands) search(algorithm slider.Algorithm, problem slider.Problem) slider.Result {
	return algorithm.Solve(c.Ctx, problem, c.offeringQuickWay())
}

// offeringQuickWay shows progress, and names the quick way once, if a search turns out slow.
func (c *commands) offeringQuickWay() func(slider.Result) {
	offered := false
	return func(now slider.Result) {
		if now.Slow() && !offered {
			offered = true
			c.Note(plain.QuickWay(now))
		}
		c.showProgress(now)
	}
}

// shareMemory holds the command's searches, together, to the slider's memory.
func (c *commands) shareMemory() (restore func()) {
	budget := search.Memory(c.parser.Problem.Memory)
	c.Ctx = search.WithBudget(c.Ctx, budget)
	return runner.LimitProcess(budget)
}

func (c *commands) showProgress(now slider.Result) {
	line := fmt.Sprintf("%s: %s expanded in %s", now.Name(), text.Number(now.Expanded), text.Duration(now.Elapsed))
	if now.AtLeast > 0 {
		line += ", " + plain.AtLeast(now)
	}
	c.Progress(line)
}

func (c *commands) hintAtGoal() {
	c.warnOfPreset()
	setup := c.parser.Setup
	switch hint := plain.GoalHint(setup.Goal, setup.Problem.Start, "--goal "); {
	case hint == "" || !setup.Typed:
	case c.JSON:
		c.Note(hint)
	default:
		c.Print(hint + "\n")
	}
}

// warnOfPreset offers a board that suits the goal, in place of a preset that does not.
func (c *commands) warnOfPreset() {
	setup := c.parser.Setup
	name, warning := plain.PresetWarning(setup.Problem)
	if warning == "" || setup.Typed {
		return
	}
	suited := slider.PresetFor(c.Ctx, name, setup.Problem.Goal)
	c.Note(fmt.Sprintf("%s One that is %s for this goal is %s.", warning, name, suited))
}

func (c *commands) namedOrQuickest() (slider.Algorithm, slider.Problem) {
	if named := c.parser.Algorithm; named != nil {
		return *named, c.parser.Problem
	}
	return slider.Quickest(c.parser.Problem)
}

func (c *commands) solve() error {
	restore := c.shareMemory()
	defer restore()
	return c.eachBoard(c.Selection(), c.solveBoard)
}

// solveBoard is given the board's line in --file, or 0.
func (c *commands) solveBoard(line int) error {
	result := c.search(c.namedOrQuickest())
	switch {
	case c.JSON:
		c.Print(plain.SliderJSON(result, line))
	case line > 0:
		c.Print(fmt.Sprintf("Line %d: %s%s\n", line, plain.SliderResult(result), plain.SliderPath(result)))
	case c.At == nil || result.Outcome != search.Found:
		c.Print(plain.SliderResult(result) + plain.SliderPath(result))
	}
	c.hintAtGoal()
	if result.Outcome == search.Limit {
		return command.Failure(errors.New(plain.Ending(result)))
	}
	if line == 0 && result.Outcome == search.Found && (c.At != nil || c.Limit > 0) {
		return c.printMoves(result)
	}
	return nil
}

// printMoves draws the boards along a path that --at and --limit ask for.
func (c *commands) printMoves(result slider.Result) error {
	path := slider.NewPath(result.Problem.Start, result.Moves)
	wanted := c.Selection()
	for n := wanted.First; n <= min(wanted.Last, int64(len(path.Moves))) && !c.JSON; n++ {
		step := slider.Node{Board: path.At(int(n)), Move: path.Moves[n-1]}
		c.Print(fmt.Sprintf("Move %d: %s.\n%s", n, step.Slid(), plain.Tiles(step.Board)))
	}
	return c.CheckAt(int64(len(path.Moves)), "move")
}
