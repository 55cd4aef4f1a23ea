package cli

import (
	"fmt"
	"strings"

	"boardwalk/solver/queens"
	"boardwalk/solver/text"
	"boardwalk/views/plain"
)

func (s *session) queensMenu() error {
	d := s.dialogue()
	for {
		answer, ok := d.ask(plain.QueensMenu + "Enter your Choice: ")
		if !ok {
			return nil
		}
		var err error
		switch strings.ToLower(answer[:1]) {
		case "s":
			if !d.askSize(answer) {
				return nil
			}
		case "d":
			err = s.solveQueens()
		case "u":
			err = s.printClasses()
		case "q":
			return nil
		default:
			err = fmt.Errorf("%s is not a choice; type size, display, unique or quit", text.Quote(answer))
		}
		if err != nil {
			d.refuse(err)
		}
		s.print("\n")
	}
}

// askSize takes the size from the rest of the line, as in "size 5", or asks until it gets one.
func (d dialogue) askSize(line string) bool {
	const question = "Enter Size of checker board: "
	_, answer, answered := strings.Cut(line, " ")
	if !strings.ContainsAny(answer, "0123456789") {
		answer, answered = d.ask(question)
	}
	for answered {
		size, err := queens.ParseSize(answer, queens.MaxSize)
		if err == nil {
			d.place.Queens.Problem.Size = size
			d.place.Queens.Problem.Fixed = nil
			return true
		}
		d.refuse(err)
		if strings.EqualFold(answer, "q") || strings.EqualFold(answer, "quit") {
			return false
		}
		answer, answered = d.ask(question)
	}
	return false
}

// printClasses prints the unique boards and then the whole map. It searches
// twice, which is cheaper than keeping every line until the boards are out.
func (s *session) printClasses() error {
	var unique int64
	_, _, err := s.listQueens(func(found queens.Streamed) bool {
		if found.Unique {
			unique++
			s.print(plain.Board(found.Board) + "\n")
		}
		return true
	})
	if err != nil {
		return err
	}
	s.print(plain.UniqueSolutions(unique))
	last, _, err := s.listQueens(func(found queens.Streamed) bool {
		s.print(plain.Label(found.Solution) + "\n")
		return true
	})
	s.print(plain.SolutionsFound(last.Solutions))
	return err
}
