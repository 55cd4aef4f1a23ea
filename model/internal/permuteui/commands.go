package permuteui

import (
	"math/big"
	"time"

	"boardwalk/model/internal/command"
	"boardwalk/solver/mark"
	"boardwalk/solver/permute"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/plain"
)

// commands is the puzzle's side of one run of the program.
type commands struct {
	*command.Session
	parser *parser
}

func newTasks(s *command.Session, p *parser) command.Tasks {
	c := &commands{Session: s, parser: p}
	return command.Tasks{
		Worksheet:     command.Worksheet{Mixed: mixedExercises},
		Solve:         command.Task{Run: c.solve, Flags: s.ListingFlags()},
		Count:         command.Task{Run: c.count, Examples: []string{"mississippi"}},
		Trace:         command.Task{Run: c.trace, Examples: []string{"abbc --format csv"}},
		Tree:          command.Task{Run: c.tree, Examples: []string{"abbc --json"}},
		Check:         command.Marking{Marker: c.marker},
		Test:          c.testing(),
		FigureExample: "abbc --mode tree --output swaps.tex",
	}
}

func (c *commands) solve() error {
	items := c.parser.Items
	if c.At != nil {
		return c.jumpToPermutation(items)
	}
	wanted := c.Selection()
	printLeaf := func(now permute.Snapshot) bool {
		c.Print(plain.Permutation(big.NewInt(now.Leaves), now.Items, c.JSON))
		return now.Leaves < wanted.Last
	}
	last, _ := permute.Swapping.Drive(c.Ctx, items, search.Watch[permute.Snapshot]{Solution: printLeaf})
	whole := items.Count().Cmp(big.NewInt(last.Leaves)) == 0
	c.Summarise(last.Leaves, whole, plain.Found(last.Leaves, "permutation"))
	return nil
}

func (c *commands) jumpToPermutation(items permute.Items) error {
	count := items.Count()
	n := new(big.Int).Set(c.At)
	if n.Cmp(count) > 0 {
		return c.ErrPastEnd(text.BigNumber(count))
	}
	for left := max(1, c.Limit); left > 0 && n.Cmp(count) <= 0 && c.Ctx.Err() == nil; left-- {
		c.Print(plain.Permutation(n, items.At(n), c.JSON))
		n.Add(n, big.NewInt(1))
	}
	return nil
}

func (c *commands) count() error {
	started := time.Now()
	count := c.parser.Items.Count()
	c.Print(plain.PermuteCount(count, time.Since(started), c.JSON))
	return nil
}

func (c *commands) trace() error { return command.Trace(c.Session, permute.Swapping, c.parser.Items) }

func (c *commands) tree() error {
	items := c.parser.Items
	return c.PrintTree(func() plain.Tree {
		return plain.PermuteTree(tree.Record(c.Ctx, permute.Swapping.New(items), c.TreeOptions()), items)
	})
}

func (c *commands) marker() (mark.Marker, error) { return mark.Permute(c.parser.Items), nil }
