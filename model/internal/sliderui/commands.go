package sliderui

import (
	"boardwalk/model/internal/command"
	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/option"
	"boardwalk/model/internal/place"
	"boardwalk/solver/mark"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/views/plain"
)

// commands is the puzzle's side of one run of the program.
type commands struct {
	*command.Session
	parser *parser
}

func newTasks(s *command.Session, p *parser) command.Tasks {
	c := &commands{Session: s, parser: p}
	at := s.AtFlag("print only board K of a file, or the board after move K")
	solveUses := func() []option.Use {
		algorithm, _ := c.namedOrQuickest()
		return p.uses(algorithm)
	}
	traceUses := func() []option.Use { return p.uses(p.Traced()) }
	compareUses := func() []option.Use { return p.uses(p.Field.Searches(p.Problem.Start.Shape)...) }
	return command.Tasks{
		Solve: command.Task{
			Run: c.solve, Flags: []flags.Flag{at, s.ItemLimitFlag()}, Uses: solveUses,
			Examples: []string{"413726580", "random --depth 12 --algorithm astar --json"},
		},
		Trace: command.Task{
			Run: c.trace, Uses: traceUses, Without: "threads", Examples: []string{"413726580 --algorithm astar"},
		},
		Tree: command.Task{
			Run: c.tree, Uses: traceUses, Without: "threads",
			Examples: []string{"easy --algorithm astar --format dot | dot -Tsvg > tree.svg"},
		},
		Compare: command.Task{
			Run: c.compare, Flags: []flags.Flag{s.LimitFlag("stop each search after M steps")}, Uses: compareUses,
			Examples: []string{"medium --algorithm bfs,astar"},
		},
		Menu:          command.Task{Run: c.menu, Without: "algorithm heuristic heuristic-file weight ties threads"},
		Check:         command.Marking{Marker: c.marker, Show: c.show},
		Test:          c.testing(),
		Heuristic:     c.auditing(),
		Worksheet:     command.Worksheet{Mixed: mixedExercises},
		FigureExample: "413726580 --algorithm astar --format tikz",
		ReadFile:      c.onlyBoard,
	}
}

// trace stops a search that would never end, unless --at or --limit says how far to follow it.
func (c *commands) trace() error {
	if err := c.onlyBoard(); err != nil {
		return err
	}
	c.warnOfPreset()
	problem := c.parser.Problem
	problem.StopsEndless = c.Selection().Last == search.End
	if err := command.Trace(c.Session, c.parser.Traced().For(problem), problem); err != nil || !problem.StopsEndless {
		return err
	}
	if result, endless := c.parser.Traced().Endless(c.Ctx, problem); endless {
		c.Note(plain.Ending(result))
	}
	return nil
}

func (c *commands) tree() error {
	if err := c.onlyBoard(); err != nil {
		return err
	}
	setup := c.parser.Setup
	var result slider.Result
	err := c.PrintTree(func() plain.Tree {
		recorded := setup.Traced().Tree(c.Ctx, setup.Problem, c.TreeOptions())
		result = recorded.Result
		return plain.SliderTree(recorded)
	})
	if result.Outcome == search.Stuck {
		c.Note(plain.Ending(result))
	}
	return err
}

func (c *commands) marker() (mark.Marker, error) {
	return mark.Slider(c.Ctx, c.parser.Problem, c.parser.Algorithm, c.showProgress), nil
}

func (c *commands) show(spot mark.Spot, at place.Place) (place.Place, bool) {
	part := c.parser.Part
	switch {
	case spot.Start != nil:
		at.Mode = place.Play
		at.At = int64(len(spot.Slides))
		part.Problem.Start = *spot.Start
		part.Slides = spot.Slides
	case spot.Search != nil:
		at.Mode = place.Trace
		part.Algorithm = &spot.Search.Algorithm
		part.Problem = spot.Search.Problem
	case part.Algorithm == nil && slider.ParityOf(part.Problem.Start, part.Problem.Goal).Solvable():
		// Solve waits for a search to be picked, and the fault is seen only beside a path.
		quickest, problem := slider.Quickest(part.Problem)
		part.Algorithm = &quickest
		part.Problem = problem
	}
	at.Part = part
	return at, true
}
