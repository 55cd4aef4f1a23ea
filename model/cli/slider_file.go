package cli

import (
	"fmt"
	"iter"

	"boardwalk/solver/slider"
)

// fileBoards makes each board of --file the start in turn, and yields its line.
func (s *session) fileBoards() (iter.Seq2[int, error], error) {
	file := s.reader.File
	contents, err := s.readText(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	s.place.Slider.Typed = true
	return func(yield func(int, error) bool) {
		empty := true
		for entry := range slider.Scan(contents, s.reader.Shape) {
			empty = false
			if entry.Err == nil {
				entry.Err = s.reader.SetStart(entry.Board)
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
func (s *session) eachBoard(wanted selection, visit func(line int) error) error {
	if s.reader.File == "" {
		return visit(0)
	}
	boards, err := s.fileBoards()
	if err != nil {
		return err
	}
	var count int64
	for line, err := range boards {
		count++
		if count > wanted.last || s.ctx.Err() != nil {
			break
		}
		if !wanted.has(count) {
			continue
		}
		if err == nil {
			err = visit(line)
		}
		if err != nil {
			s.complain(err)
		}
	}
	return s.checkAt(count, "board")
}

// onlyBoard takes the start from --file, for a command that works on one board.
func (s *session) onlyBoard() error {
	if s.reader.File == "" {
		return nil
	}
	boards, err := s.fileBoards()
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
			return fmt.Errorf("%s has a second board on line %d; %s", s.reader.File, line, advice)
		}
		found = true
	}
	return nil
}
