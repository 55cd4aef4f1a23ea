package routeui

import (
	"errors"
	"fmt"
	"slices"

	"boardwalk/model/internal/command"
	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/option"
	"boardwalk/model/internal/runner"
	"boardwalk/solver/route"
	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
	"boardwalk/solver/text"
	"boardwalk/views/plain"
)

// commands is the puzzle's side of one run of the program.
type commands struct {
	*command.Session
	parser    *parser
	scenarios string // as typed after --scenarios
}

const examGraph = "'S->A 2, S->B 1, A->C 1, B->C 4, C->G 5, h(A)=6'"

func newTasks(s *command.Session, p *parser) command.Tasks {
	c := &commands{Session: s, parser: p}
	uses := func() []option.Use { return options.Uses(p, run{p.algorithm}) }
	solveFlags := []flags.Flag{
		flags.Text("scenarios", "FILE", "solve each start and goal of a Moving AI scenario file", &c.scenarios),
		s.AtFlag("solve only scenario K, from 1"), s.LimitFlag("stop after M scenarios"),
	}
	return command.Tasks{
		Solve: command.Task{
			Run: c.solve, Flags: solveFlags, Uses: uses, Examples: []string{"romania --algorithm ucs", examGraph},
		},
		Trace: command.Task{Run: c.withMap(c.trace), Uses: uses, Examples: []string{"romania --algorithm greedy"}},
		Tree:  command.Task{Run: c.withMap(c.tree), Uses: uses},
		Compare: command.Task{
			Run: c.withMap(c.compare), Flags: []flags.Flag{s.LimitFlag("stop each search after M steps")},
			Uses: func() []option.Use { return options.Uses(p, p.searches()) }, Examples: []string{mazeName},
		},
		Heuristic:     c.auditing(),
		Check:         c.marking(),
		Test:          c.testing(),
		Worksheet:     worksheet(),
		FigureExample: "random --seed 3 --unsolved",
		ReadFile:      c.withMap(func() error { return nil }),
	}
}

// withMap first takes the map from --file, if that was given.
func (c *commands) withMap(task func() error) func() error {
	return func() error {
		if err := c.readFile(); err != nil {
			return err
		}
		if err := c.parser.checkMap(); err != nil {
			return err
		}
		return task()
	}
}

func (c *commands) readFile() error {
	file := c.Reader.File
	if file == "" {
		return nil
	}
	contents, err := c.ReadText(file)
	if err == nil {
		err = c.parser.takeFile(contents)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	return nil
}

// limitMemory holds the whole process to the memory of one search.
func (c *commands) limitMemory() (restore func()) {
	budget := search.Memory(c.parser.Memory)
	c.Ctx = search.WithBudget(c.Ctx, budget)
	return runner.LimitProcess(budget)
}

func (c *commands) showProgress(now statespace.Result) {
	c.Progress(fmt.Sprintf("%s: %s expanded in %s", now.Name(), text.Number(now.Expanded), text.Duration(now.Elapsed)))
}

// limitReached is the error of a search that filled its memory, or nil.
func (c *commands) limitReached(r statespace.Result) error {
	if r.Outcome != search.Limit {
		return nil
	}
	return command.Failure(errors.New(plain.RouteEnding(c.parser.Problem, r)))
}

func (c *commands) solve() error {
	defer c.limitMemory()()
	if c.scenarios != "" {
		return c.solveScenarios()
	}
	if c.At != nil || c.Limit > 0 {
		return errors.New("--at and --limit pick among --scenarios; for the steps of a search, use boardwalk trace")
	}
	return c.withMap(c.solveOnce)()
}

func (c *commands) solveOnce() error {
	p := c.parser
	result := p.algorithm.Solve(c.Ctx, p.ToSearch(), c.showProgress)
	switch {
	case c.JSON:
		c.Print(plain.RouteJSON(p.Problem, result))
	case result.Outcome != search.Limit:
		c.Print(plain.RouteResult(p.Problem, result, p.Audit(c.Ctx)))
	}
	return c.limitReached(result)
}

func (c *commands) solveScenarios() error {
	p := c.parser
	if err := c.readFile(); err != nil {
		return err
	}
	if err := p.Check(); err != nil {
		return err
	}
	scenarios, err := c.readScenarios()
	if err != nil {
		return fmt.Errorf("%s: %w", c.scenarios, err)
	}
	solve := p.ScenarioSolver(p.algorithm)
	for i, scenario := range scenarios {
		if !c.Selection().Has(int64(i+1)) || c.Ctx.Err() != nil {
			continue
		}
		result := solve(c.Ctx, scenario)
		c.Print(plain.RouteScenario(p.Problem, scenario, result, c.JSON))
		if err := c.limitReached(result); err != nil {
			c.Complain(err)
		}
	}
	return c.CheckAt(int64(len(scenarios)), "scenario")
}

func (c *commands) readScenarios() ([]route.Scenario, error) {
	contents, err := c.ReadText(c.scenarios)
	if err != nil {
		return nil, err
	}
	return c.parser.Map.ReadScenarios(contents)
}

// trace stops a search that would never end, unless --at or --limit says how far to follow it.
func (c *commands) trace() error {
	p := c.parser
	problem := p.ToSearch()
	problem.StopsEndless = c.Selection().Last == search.End
	if err := command.Trace(c.Session, p.algorithm.For(problem), problem); err != nil {
		return err
	}
	if problem.StopsEndless && p.Rules.Skip == statespace.SkipNothing {
		if result := p.algorithm.Solve(c.Ctx, problem, nil); result.Outcome == search.Stuck {
			c.Note(plain.RouteEnding(p.Problem, result))
		}
	}
	return nil
}

func (c *commands) tree() error {
	p := c.parser
	var endless *statespace.Result
	err := c.PrintTree(func() plain.Tree {
		var recorded *statespace.Tree
		recorded, endless = record(c.Ctx, p.algorithm, p.Problem, c.TreeOptions())
		return plain.RouteTree(p.Map, recorded)
	})
	if endless != nil {
		c.Note(plain.RouteEnding(p.Problem, *endless))
	}
	return err
}

func (c *commands) compare() error {
	defer c.limitMemory()()
	p := c.parser
	audit := p.Audit(c.Ctx)
	results := command.Race(c.Session, p.entrants(c.Limit), command.RaceRows[statespace.Result]{
		Running:  func(r statespace.Result) bool { return r.Outcome == search.Running },
		Begun:    func(r statespace.Result) bool { return r.Elapsed > 0 },
		Progress: c.showProgress,
		JSON:     func(r statespace.Result) string { return plain.RouteRowJSON(p.Problem, r, audit) },
	})
	if !c.JSON {
		c.Print(plain.RouteTable(p.Problem, results, audit))
	}
	with := func(outcome search.Outcome) int {
		return slices.IndexFunc(results, func(r statespace.Result) bool { return r.Outcome == outcome })
	}
	if c.Limit > 0 && with(search.Stopped) >= 0 {
		c.NoteLimit(c.Limit)
	}
	if at := with(search.Stuck); at >= 0 {
		c.Note(results[at].Name() + ": " + plain.RouteEnding(p.Problem, results[at]))
	}
	if at := with(search.Limit); at >= 0 {
		return c.limitReached(results[at])
	}
	return nil
}
