package cli

import (
	"fmt"
	"slices"
	"strings"

	"boardwalk/model/internal/place"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
	"boardwalk/views/plain"
)

func (s *session) sliderMenu() error {
	if err := s.onlyBoard(); err != nil {
		return err
	}
	d := s.dialogue()
	random := search.NewRandom(s.reader.Seed())
	chosen := s.place.Slider.Typed || s.place.Slider.Problem.Start != place.Default().Slider.Problem.Start
	const question = plain.SliderMenu + "You can also type easy, medium, hard or a board, such as 413726580.\n> "
	s.print("Welcome to the 8-piece Slider Solver\n")
	for {
		answer, ok := d.ask(question)
		choice := strings.ToLower(strings.TrimRight(answer, ".) "))
		switch {
		case !ok || slices.Contains([]string{"4", "q", "quit", "exit"}, choice):
			return nil
		case choice == "2" || choice == "3":
			if !chosen {
				s.print("No puzzle was chosen, so this runs on medium.\n")
			}
			chosen = true
			s.reportSearch(menuSearches[choice])
		case choice == "1":
			chosen = d.choosePuzzle("random", random) || chosen
		case len(choice) < 3:
			d.refuse(fmt.Errorf("%s is not a choice; type 1, 2, 3 or 4", text.Quote(answer)))
		default:
			chosen = d.choosePuzzle(d.restOfBoard(answer), random) || chosen
		}
		s.print("\n")
	}
}

var menuSearches = map[string]slider.Algorithm{"2": slider.BFS, "3": slider.DFS}

// restOfBoard reads on if a line is only the first row of a square board.
func (d dialogue) restOfBoard(typed string) string {
	width := len(strings.Fields(strings.NewReplacer(",", " ", "|", " ").Replace(typed)))
	_, err := slider.Parse(typed, d.reader.Shape)
	hasRowsOrWords := strings.ContainsAny(strings.ToLower(typed), "/;aeiou")
	if err == nil || width < 3 || width > 5 || hasRowsOrWords {
		return typed
	}
	for row := 2; row <= width; row++ {
		line, ok := d.ask(fmt.Sprintf("Row %d of %d: ", row, width))
		typed += "\n" + line
		if !ok || len(line) < 3 {
			break
		}
	}
	return typed
}

func (d dialogue) choosePuzzle(typed string, random *search.Random) bool {
	if err := d.reader.TakeBoard(typed, random); err != nil {
		d.refuse(err)
		return false
	}
	d.print("The puzzle is now:\n" + plain.Tiles(d.place.Slider.Problem.Start) + "Choose a search for it: 2 or 3.\n")
	return true
}

func (s *session) reportSearch(algorithm slider.Algorithm) {
	result := s.search(algorithm, s.place.Slider.Problem)
	s.print(plain.SliderResult(result))
	switch result.Outcome {
	case search.Exhausted, search.CutOff:
		s.print(plain.SliderPath(result))
	case search.Limit:
		s.print(plain.Ending(result) + "\n")
	}
	s.hintAtGoal()
}
