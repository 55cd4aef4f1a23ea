package sliderui

import (
	"fmt"
	"iter"

	"boardwalk/model/internal/command"
	"boardwalk/solver/slider"
)

// fileBoards makes each board of --file the start in turn, and yields its line.
func (c *commands) fileBoards() (iter.Seq2[int, error], error) {
	file := c.Reader.File
	contents, err := c.ReadText(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	c.parser.Typed = true
	return func(yield func(int, error) bool) {
		empty := true
		for entry := range slider.Scan(contents, c.parser.shape) {
			empty = false
			if entry.Err == nil {
				entry.Err = c.parser.setStart(entry.Board)
			}
			if entry.Err != nil {
				entry.Err = fmt.Errorf("%s, line %d: %w", file, entry.Line, entry.Err)
			}
			if !yield(entry.Line, entry.Err) {
				return
			}
		}
		if empty {
			yield(0, fmt.Errorf("%s has no board in it; write one a line, such as 413726580", file))
		}
	}, nil
}

// eachBoard calls visit with each wanted board as the start. A bad one is reported, and the rest go on.
func (c *commands) eachBoard(wanted command.Selection, visit func(line int) error) error {
	if c.Reader.File == "" {
		return visit(0)
	}
	boards, err := c.fileBoards()
	if err != nil {
		return err
	}
	var count int64
	for line, err := range boards {
		count++
		if count > wanted.Last || c.Ctx.Err() != nil {
			break
		}
		if !wanted.Has(count) {
			continue
		}
		if err == nil {
			err = visit(line)
		}
		if err != nil {
			c.Complain(err)
		}
	}
	return c.CheckAt(count, "board")
}

// onlyBoard takes the start from --file, for a command that works on one board.
func (c *commands) onlyBoard() error {
	if c.Reader.File == "" {
		return nil
	}
	boards, err := c.fileBoards()
	if err != nil {
		return err
	}
	found := false
	for line, err := range boards {
		if err != nil {
			return err
		}
		if found {
			const advice = "only solve and compare take more than one"
			return fmt.Errorf("%s has a second board on line %d; %s", c.Reader.File, line, advice)
		}
		found = true
	}
	return nil
}
