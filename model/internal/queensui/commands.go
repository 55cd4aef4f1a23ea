package queensui

import (
	"fmt"
	"time"

	"boardwalk/model/internal/command"
	"boardwalk/model/internal/flags"
	"boardwalk/model/internal/option"
	"boardwalk/solver/queens"
	"boardwalk/solver/queens/count"
	"boardwalk/views/plain"
)

// commands is the puzzle's side of one run of the program.
type commands struct {
	*command.Session
	parser *parser
	labels bool // solve prints labels
	one    bool // check wants one solution
}

func newTasks(s *command.Session, p *parser) command.Tasks {
	c := &commands{Session: s, parser: p}
	labels := flags.Switch("labels", "print the m[...] lines in place of the boards", &c.labels)
	limit := s.LimitFlag("stop each search after M steps (default 400,000,000, or 1,000,000 for a trial)")
	uses := func() []option.Use {
		return p.uses(run{searches: []queens.Algorithm{p.Algorithm}, threaded: c.jumpsByIndex()})
	}
	comparisonUses := func() []option.Use {
		return p.uses(run{searches: p.Racers, comparing: true, threaded: p.Comparison.Trials > 0})
	}
	return command.Tasks{
		Solve: command.Task{
			Run: c.solve, Flags: append(s.ListingFlags(), labels), Uses: uses,
			Examples: []string{"8 --unique --labels"},
		},
		Count: command.Task{Run: c.count, Without: "algorithm " + localFlags, Examples: []string{"12"}},
		Trace: command.Task{
			Run: c.trace, Uses: uses, Without: "unique threads kernel", Examples: []string{"4 --format markdown"},
		},
		Tree: command.Task{
			Run: c.tree, Uses: uses, Without: "unique threads kernel " + localFlags, Examples: []string{"4"},
		},
		Compare: command.Task{
			Run: c.compare, Flags: []flags.Flag{limit, p.trialsFlag()}, Uses: comparisonUses, Without: "unique kernel",
			Examples: []string{"8 --algorithm backtracking,forward-checking"},
		},
		Menu:          command.Task{Run: c.menu, Without: "unique threads kernel " + localFlags},
		Check:         c.marking(),
		Test:          c.testing(),
		Worksheet:     worksheet(),
		FigureExample: "4 --mode tree --output tree.svg",
	}
}

func (c *commands) count() error {
	q := c.parser.Setup
	started := time.Now()
	totals := count.Solutions(c.Ctx, q.Problem.Size, q.Problem.Fixed, q.Counting, func(now count.Totals) {
		percent := int(100 * now.Share)
		c.Progress(fmt.Sprintf("Counting with %s: %d%%, %s", q.Counting.Kernel, percent, plain.TimeLeft(now)))
	})
	unique := &totals.Unique
	switch {
	case len(q.Problem.Fixed) == 0:
	case !q.Unique:
		unique = nil
	default: // fixed queens break the symmetry, so the classes can only be listed
		_, _, err := c.listQueens(func(found queens.Streamed) bool {
			if found.Unique {
				*unique++
			}
			return true
		})
		if err != nil {
			return err
		}
	}
	c.Print(plain.QueensCount(q.Problem.Size, totals.All, unique, time.Since(started), c.JSON))
	return nil
}

func (c *commands) trace() error {
	return command.Trace(c.Session, c.parser.Algorithm.Algorithm, c.parser.Problem)
}

func (c *commands) tree() error {
	q := c.parser.Setup
	if !q.Algorithm.Complete {
		return fmt.Errorf("%s is a local search, and keeps no tree; boardwalk trace shows its moves", q.Algorithm)
	}
	return c.PrintTree(func() plain.Tree {
		return plain.QueensTree(q.Algorithm.Tree(c.Ctx, q.Problem, c.TreeOptions()))
	})
}
