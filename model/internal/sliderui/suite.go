package sliderui

import (
	"errors"
	"fmt"
	"slices"

	"boardwalk/model/internal/command"
	"boardwalk/model/internal/suite"
	"boardwalk/solver/mark"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/statespace"
	"boardwalk/solver/text"
)

func (c *commands) testing() command.Testing {
	return command.Testing{
		Suite: c.suite, Spell: c.spell, Split: c.splitCases, Answer: c.rightAnswer, Remark: c.remark,
		Marker: c.quickMarker, Example: "--algorithm astar", Without: "depth threads memory",
	}
}

func (c *commands) quickMarker() (mark.Marker, error) {
	return mark.QuickSlider(c.Ctx, c.parser.Problem, c.parser.Algorithm, c.showProgress), nil
}

func (c *commands) spell() suite.Spelling {
	start := c.parser.Problem.Start
	return suite.Grid(start.String(), start.Tiles(), start.Cols)
}

func (c *commands) splitCases(contents string) (boards []string, err error) {
	if err := c.parser.readGoal(nil); err != nil {
		return nil, err
	}
	for entry := range slider.Scan(contents, c.parser.shape) {
		if entry.Err == nil {
			entry.Err = c.parser.setStart(entry.Board)
		}
		if entry.Err != nil {
			return nil, fmt.Errorf("line %d: %w", entry.Line, entry.Err)
		}
		boards = append(boards, entry.Board.String())
	}
	return boards, nil
}

// rightAnswer is a shortest path, on a board where one is found at once.
func (c *commands) rightAnswer() string {
	start, goal := c.parser.Problem.Start, c.parser.Problem.Goal
	switch {
	case !slider.ParityOf(start, goal).Solvable():
		return "No solution"
	case start == goal:
		return "no moves, at depth 0"
	case !start.Small():
		return ""
	}
	quickest, problem := slider.Quickest(slider.Problem{Start: start, Goal: goal})
	result := quickest.Solve(c.Ctx, problem, nil)
	if result.Outcome != search.Found {
		return ""
	}
	return slider.Letters(result.Moves) + ", " + text.Count(len(result.Moves), "move") + " of the gap"
}

func (c *commands) suite() (suite.Suite, error) {
	p := c.parser
	if err := p.readGoal(nil); err != nil {
		return suite.Suite{}, err
	}
	if p.randomShape() != slider.Classic {
		return suite.Suite{}, errors.New("the built-in cases are 3x3; for another size, give your own with --cases")
	}
	goal, err := p.Goal.For(slider.Classic)
	if err != nil {
		return suite.Suite{}, err
	}
	remembers := p.Problem.Skip == statespace.SkipReached || p.Problem.Skip == statespace.SkipExpanded
	boards := slices.DeleteFunc(suiteFor(goal), func(b suiteBoard) bool { return !b.suits(p.Algorithm, remembers) })
	var cases []suite.Case
	for _, b := range boards {
		cases = append(cases, suite.Case{Input: b.tiles, About: b.about(), Tag: b.tag})
	}
	d := diagnosis{algorithm: p.Algorithm, weighted: p.Problem.Weight.IsSet()}
	made := suite.Suite{Cases: cases, Diagnose: d.cause}
	if p.Algorithm != nil && p.Algorithm.Informed {
		made.Untested = "A wrong h can pass all these. Test it alone with boardwalk heuristic slider."
	}
	return made, nil
}

// suits reports whether a board can show a bug of a search, and is within reach of a right one.
func (b suiteBoard) suits(a *slider.Algorithm, remembers bool) bool {
	const blindReach = 14 // of a search with no h that keeps no set of seen states
	remembers = remembers && (a == nil || !a.Deepening)
	switch {
	case b.tag == unsolvable:
		return remembers
	case a == nil:
		return true
	case !remembers && !a.Informed && b.depth > blindReach:
		return false
	case b.tag == greedyTrap:
		return a.Shortest
	case slices.Contains([]suite.Tag{weightTrap, improveTrap, misplacedTrap, gapTrap}, b.tag):
		return a.Shortest && a.Informed
	}
	return true
}

func (b suiteBoard) about() string {
	if b.depth == 0 {
		return aboutTags[b.tag]
	}
	moves := text.Count(b.depth, "move")
	if b.tag == "" {
		return moves
	}
	return moves + "; " + aboutTags[b.tag]
}
