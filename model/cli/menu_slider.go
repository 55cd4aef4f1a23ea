package cli

import (
	"fmt"
	"strings"

	"boardwalk/model"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
	"boardwalk/views/plain"
)

func (s *session) sliderMenu() error {
	if err := s.onlyBoard(); err != nil {
		return err
	}
	d, random := s.dialogue(), search.NewRandom(s.seedInUse())
	chosen := s.setup.Slider.Typed || s.setup.Slider.Problem.Start != model.DefaultSetup().Slider.Problem.Start
	s.print("Welcome to the 8-piece Slider Solver\n")
	for ; ; s.print("\n") {
		answer, ok := d.ask(plain.SliderMenu + "You can also type easy, medium, hard or a board, such as 413726580.\n> ")
		switch choice := strings.ToLower(strings.TrimRight(answer, ".) ")); {
		case !ok || choice == "4" || choice == "q" || choice == "quit" || choice == "exit":
			return nil
		case choice == "2" || choice == "3":
			if !chosen {
				s.print("No puzzle was chosen, so this runs on medium.\n")
			}
			chosen = true
			s.reportSearch(map[string]slider.Algorithm{"2": slider.BFS, "3": slider.DFS}[choice])
		case choice == "1":
			chosen = d.choosePuzzle("random", random) || chosen
		case len(choice) < 3:
			d.refuse(fmt.Errorf("%s is not a choice; type 1, 2, 3 or 4", text.Quote(answer)))
		default:
			chosen = d.choosePuzzle(d.restOfBoard(answer), random) || chosen
		}
	}
}

// restOfBoard reads on if a line is only the first row of a square board.
func (d dialogue) restOfBoard(typed string) string {
	width := len(strings.Fields(strings.NewReplacer(",", " ", "|", " ").Replace(typed)))
	if _, err := slider.Parse(typed, d.shape); err == nil || width < 3 || width > 5 || strings.ContainsAny(strings.ToLower(typed), "/;aeiou") {
		return typed
	}
	for row := 2; row <= width; row++ {
		line, ok := d.ask(fmt.Sprintf("Row %d of %d: ", row, width))
		if typed += "\n" + line; !ok || len(line) < 3 {
			break
		}
	}
	return typed
}

func (d dialogue) choosePuzzle(typed string, random *search.Random) bool {
	if err := d.takeBoard(typed, random); err != nil {
		d.refuse(err)
		return false
	}
	d.print("The puzzle is now:\n" + plain.Tiles(d.setup.Slider.Problem.Start) + "Choose a search for it: 2 or 3.\n")
	return true
}

func (s *session) reportSearch(algorithm slider.Algorithm) {
	result := s.search(algorithm, s.setup.Slider.Problem)
	switch s.print(plain.SliderResult(result)); result.Outcome {
	case search.Exhausted:
		s.print(plain.SliderPath(result))
	case search.Limit:
		s.print(plain.Ending(result) + "\n")
	}
	s.hintAtGoal()
}
