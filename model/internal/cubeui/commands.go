package cubeui

import (
	"fmt"

	"boardwalk/model/internal/command"
	"boardwalk/model/internal/place"
	"boardwalk/solver/cube"
	"boardwalk/solver/mark"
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
		Solve: command.Task{
			Run: c.solve, Flags: s.ListingFlags(), Examples: []string{"1 2 3 4 5 6 7 8 --unique"},
		},
		Trace:         command.Task{Run: c.trace, Without: "unique", Examples: []string{"1 2 3 4 5 6 7 8 --limit 20"}},
		Tree:          command.Task{Run: c.tree, Without: "unique", Examples: []string{"1 2 3 4 5 6 7 8 --limit 20"}},
		Check:         command.Marking{Marker: c.marker, Show: show, Example: "12345678 answer.txt"},
		Test:          c.testing(),
		FigureExample: "1 2 3 4 5 6 7 8 --output cube.png",
	}
}

func (c *commands) solve() error {
	found := cube.Solve(c.Ctx, c.parser.Numbers)
	list := found.List(c.parser.Unique)
	wanted := c.Selection()
	for i, arrangement := range list {
		if wanted.Has(int64(i + 1)) {
			c.Print(plain.Arrangement(int64(i+1), arrangement, c.JSON))
		}
	}
	total := fmt.Sprintf("%s found, %d unique.\n", text.Count(len(found.All), "arrangement"), len(found.Unique))
	if len(list) == 0 {
		total = found.WhyNone() + "\n"
	}
	c.Summarise(wanted.Last, wanted.Last >= int64(len(list)), total)
	return c.CheckAt(int64(len(list)), "arrangement")
}

func (c *commands) trace() error { return command.Trace(c.Session, cube.Swapping, c.parser.Numbers) }

func (c *commands) tree() error {
	numbers := c.parser.Numbers
	return c.PrintTree(func() plain.Tree {
		return plain.CubeTree(tree.Record(c.Ctx, cube.Swapping.New(numbers), c.TreeOptions()), numbers)
	})
}

func (c *commands) marker() (mark.Marker, error) {
	numbers := c.parser.Numbers
	return mark.Cube(numbers, cube.Solve(c.Ctx, numbers), c.parser.Unique), nil
}

func show(spot mark.Spot, at place.Place) (place.Place, bool) {
	if spot.Corners != nil {
		at.Mode = place.Play
		at.Part = Part{Setup: Setup{Numbers: *spot.Corners}}
	}
	return at, true
}
