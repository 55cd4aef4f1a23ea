package queensui

import (
	"fmt"

	"boardwalk/model/internal/command"
	"boardwalk/solver/queens"
	"boardwalk/solver/queens/index"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/views/plain"
)

// listQueens runs the chosen search, with progress. Visit returns false to stop it.
func (c *commands) listQueens(visit func(queens.Streamed) bool) (queens.Snapshot, search.Outcome, error) {
	q := c.parser.Setup
	progress := func(now queens.Snapshot) {
		found := text.Count(now.Solutions, "solution")
		c.Progress(fmt.Sprintf("%s: %s, %s tried", q.Algorithm.Title, found, text.Number(now.Tried)))
	}
	last, outcome := q.Algorithm.Stream(c.Ctx, q.Problem, queens.Receiver{Found: visit, Progress: progress})
	if outcome == search.Limit {
		return last, outcome, command.Failure(fmt.Errorf("limit reached: the map of classes filled its %s after %s; "+
			"raise --memory, or use --algorithm forward-checking, which keeps no map",
			text.Bytes(search.Memory(q.Problem.Memory)), text.Count(last.Solutions, "solution")))
	}
	return last, outcome, nil
}

func (c *commands) printSolution(number int64, solution queens.Solution) {
	c.PrintAppended(func(out []byte) []byte {
		switch {
		case c.JSON:
			return plain.AppendQueensJSON(out, number, solution)
		case c.labels || len(solution.Board) > queens.MaxSize: // a drawing grows with the square of the size
			return append(plain.AppendLabel(out, solution), '\n')
		case c.At != nil && c.Limit == 0:
			return plain.AppendBoard(out, solution.Board)
		default:
			return append(plain.AppendBoard(out, solution.Board), '\n')
		}
	})
}

func (c *commands) solve() error {
	wanted := c.Selection()
	unique := c.parser.Unique
	if c.jumpsByIndex() {
		return c.jumpToSolution(wanted)
	}
	var listed int64
	last, outcome, err := c.listQueens(func(found queens.Streamed) bool {
		if unique && !found.Unique {
			return true
		}
		listed++
		if wanted.Has(listed) {
			c.printSolution(listed, found.Solution)
		}
		return listed < wanted.Last
	})
	if err != nil || c.Ctx.Err() != nil {
		return err
	}
	if outcome == search.Stuck {
		c.Print(plain.QueensStuck(last, c.JSON))
		return nil
	}
	total := plain.SolutionsFound(last.Solutions)
	switch complete := c.parser.Algorithm.Complete; {
	case !complete && last.Solutions == 0:
		total = "There is no solution. " + total
	case !complete:
		total = "1 solution found; a local search looks for no more.\n"
		outcome = search.Found
	case unique:
		total = plain.UniqueSolutions(listed) + total
	}
	c.Summarise(listed, outcome != search.Stopped, total)
	return c.CheckAt(listed, "solution")
}

// worthIndexing is about where building the index becomes quicker than listing.
const worthIndexing = 20_000

func (c *commands) jumpsByIndex() bool {
	return c.parser.Indexed() && c.Selection().First > worthIndexing
}

func (c *commands) jumpToSolution(wanted command.Selection) error {
	q := c.parser.Setup
	solutions := index.Build(c.Ctx, q.Problem.Size, q.Counting.Threads, func(share float64) {
		c.Progress(fmt.Sprintf("Indexing: %.0f%%", 100*share))
	})
	if solutions == nil {
		return nil
	}
	solutions.From(wanted.First, q.Unique, func(number int64, solution queens.Solution) bool {
		c.printSolution(number, solution)
		return number < wanted.Last && c.Ctx.Err() == nil
	})
	return c.CheckAt(solutions.Len(q.Unique), "solution")
}
