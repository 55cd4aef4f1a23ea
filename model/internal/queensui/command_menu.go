package queensui

import (
	"fmt"
	"strings"

	"boardwalk/model/internal/command"
	"boardwalk/solver/queens"
	"boardwalk/solver/text"
	"boardwalk/views/plain"
)

func (c *commands) menu() error {
	d := c.Dialogue()
	for {
		answer, ok := d.Ask(plain.QueensMenu + "Enter your Choice: ")
		if !ok {
			return nil
		}
		var err error
		switch strings.ToLower(answer[:1]) {
		case "s":
			if !c.askSize(d, answer) {
				return nil
			}
		case "d":
			err = c.solve()
		case "u":
			err = c.printClasses()
		case "q":
			return nil
		default:
			err = fmt.Errorf("%s is not a choice; type size, display, unique or quit", text.Quote(answer))
		}
		if err != nil {
			d.Refuse(err)
		}
		c.Print("\n")
	}
}

// askSize takes the size from the rest of the line, as in "size 5", or asks until it gets one.
func (c *commands) askSize(d command.Dialogue, line string) bool {
	const question = "Enter Size of checker board: "
	_, answer, answered := strings.Cut(line, " ")
	if !strings.ContainsAny(answer, "0123456789") {
		answer, answered = d.Ask(question)
	}
	for answered {
		size, err := queens.ParseSize(answer, queens.MaxSize)
		if err == nil {
			c.parser.Problem.Size = size
			c.parser.Problem.Fixed = nil
			return true
		}
		d.Refuse(err)
		if strings.EqualFold(answer, "q") || strings.EqualFold(answer, "quit") {
			return false
		}
		answer, answered = d.Ask(question)
	}
	return false
}

// printClasses prints the unique boards and then the whole map. It searches
// twice, which is cheaper than keeping every line until the boards are out.
func (c *commands) printClasses() error {
	var unique int64
	_, _, err := c.listQueens(func(found queens.Streamed) bool {
		if found.Unique {
			unique++
			c.Print(plain.Board(found.Board) + "\n")
		}
		return true
	})
	if err != nil {
		return err
	}
	c.Print(plain.UniqueSolutions(unique))
	last, _, err := c.listQueens(func(found queens.Streamed) bool {
		c.Print(plain.Label(found.Solution) + "\n")
		return true
	})
	c.Print(plain.SolutionsFound(last.Solutions))
	return err
}
