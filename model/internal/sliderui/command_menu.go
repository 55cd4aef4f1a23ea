package sliderui

import (
	"fmt"
	"slices"
	"strings"

	"boardwalk/model/internal/command"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
	"boardwalk/views/plain"
)

func (c *commands) menu() error {
	if err := c.onlyBoard(); err != nil {
		return err
	}
	d := c.Dialogue()
	random := search.NewRandom(c.Reader.Seed())
	chosen := c.parser.Typed || c.parser.Problem.Start != Usual().Problem.Start
	const question = plain.SliderMenu + "You can also type easy, medium, hard or a board, such as 413726580.\n> "
	c.Print("Welcome to the 8-piece Slider Solver\n")
	for {
		answer, ok := d.Ask(question)
		choice := strings.ToLower(strings.TrimRight(answer, ".) "))
		switch {
		case !ok || slices.Contains([]string{"4", "q", "quit", "exit"}, choice):
			return nil
		case choice == "2" || choice == "3":
			if !chosen {
				c.Print("No puzzle was chosen, so this runs on medium.\n")
			}
			chosen = true
			c.reportSearch(menuSearches[choice])
		case choice == "1":
			chosen = c.choosePuzzle(d, "random", random) || chosen
		case len(choice) < 3:
			d.Refuse(fmt.Errorf("%s is not a choice; type 1, 2, 3 or 4", text.Quote(answer)))
		default:
			chosen = c.choosePuzzle(d, c.restOfBoard(d, answer), random) || chosen
		}
		c.Print("\n")
	}
}

var menuSearches = map[string]slider.Algorithm{"2": slider.BFS, "3": slider.DFS}

// restOfBoard reads on if a line is only the first row of a square board.
func (c *commands) restOfBoard(d command.Dialogue, typed string) string {
	width := len(strings.Fields(strings.NewReplacer(",", " ", "|", " ").Replace(typed)))
	_, err := slider.Parse(typed, c.parser.shape)
	hasRowsOrWords := strings.ContainsAny(strings.ToLower(typed), "/;aeiou")
	if err == nil || width < 3 || width > 5 || hasRowsOrWords {
		return typed
	}
	for row := 2; row <= width; row++ {
		line, ok := d.Ask(fmt.Sprintf("Row %d of %d: ", row, width))
		typed += "\n" + line
		if !ok || len(line) < 3 {
			break
		}
	}
	return typed
}

func (c *commands) choosePuzzle(d command.Dialogue, typed string, random *search.Random) bool {
	if err := c.parser.takeBoard(typed, random); err != nil {
		d.Refuse(err)
		return false
	}
	d.Print("The puzzle is now:\n" + plain.Tiles(c.parser.Problem.Start) + "Choose a search for it: 2 or 3.\n")
	return true
}

func (c *commands) reportSearch(algorithm slider.Algorithm) {
	result := c.search(algorithm, c.parser.Problem)
	c.Print(plain.SliderResult(result))
	switch result.Outcome {
	case search.Exhausted, search.CutOff, search.Stuck:
		c.Print(plain.SliderPath(result))
	case search.Limit:
		c.Print(plain.Ending(result) + "\n")
	}
	c.hintAtGoal()
}
