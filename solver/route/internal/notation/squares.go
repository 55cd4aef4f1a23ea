package notation

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"boardwalk/solver/route/internal/grid"
	"boardwalk/solver/text"
)

const (
	rowSeparator = "/"
	diagonalWord = "diagonal"
)

// withRowsOnLines opens out a grid that is written on one line.
func withRowsOnLines(typed string) string {
	if !isOneLine(typed) || strings.Contains(typed, `"`) {
		return typed
	}
	return strings.ReplaceAll(typed, rowSeparator, "\n")
}

var errGridTooLarge = errors.New("a grid may have at most 4,096 squares a side")

// readSquares reads open squares, such as "3,4" or "(3, 4) (0, 7)".
func readSquares(g *grid.Grid, typed string) ([]int32, error) {
	numbers := strings.FieldsFunc(clean(typed), func(r rune) bool { return strings.ContainsRune(marks+spaces, r) })
	unreadable := fmt.Errorf("%s is not a square; write its row and its column, counted from 0, such as %s",
		text.Quote(typed), anOpenSquare(g))
	if len(numbers) == 0 || len(numbers)%2 == 1 {
		return nil, unreadable
	}
	var squares []int32
	for i := 0; i < len(numbers); i += 2 {
		row, rowErr := strconv.Atoi(numbers[i])
		col, colErr := strconv.Atoi(numbers[i+1])
		switch {
		case rowErr != nil || colErr != nil:
			return nil, unreadable
		case !g.Contains(row, col):
			return nil, fmt.Errorf("%d,%d is outside the grid; write a row and a column from 0,0 to %d,%d",
				row, col, g.Rows-1, g.Cols-1)
		case !g.IsOpen(row, col):
			return nil, fmt.Errorf("%d,%d is a wall; write the row and the column of an open square, "+
				"counted from 0, such as %s", row, col, anOpenSquare(g))
		}
		squares = append(squares, g.Square(row, col))
	}
	return squares, nil
}

func anOpenSquare(g *grid.Grid) string {
	for square, cost := range g.Costs {
		if cost != grid.Wall {
			return g.Name(int32(square))
		}
	}
	return "0,0"
}

func readStartSquare(g *grid.Grid, typed string) (int32, error) {
	squares, err := readSquares(g, typed)
	if err != nil {
		return grid.None, fmt.Errorf("for the start, %w", err)
	}
	if len(squares) > 1 {
		return grid.None, fmt.Errorf("there can be only one start; name one square, such as %s", g.Name(squares[0]))
	}
	return squares[0], nil
}

func readGoalSquares(g *grid.Grid, typed string) ([]int32, error) {
	squares, err := readSquares(g, typed)
	if err != nil {
		return nil, fmt.Errorf("for the goal, %w", err)
	}
	return distinct(squares), nil
}

// moveGridEnds sets the start and the goals that the options name.
func moveGridEnds(g *grid.Grid, options Options) (err error) {
	if options.Start != "" {
		if g.Start, err = readStartSquare(g, options.Start); err != nil {
			return err
		}
	}
	if options.Goals != "" {
		g.Goals, err = readGoalSquares(g, options.Goals)
	}
	return err
}

// setting is a line in words beside a grid: "start 3,4", "goal 0,7" or "diagonal".
type setting struct {
	line    int
	keyword string
	squares string
}

func settingOf(number int, line string) (s setting, found bool) {
	line = strings.TrimSpace(line)
	for _, keyword := range []string{"start", "goals", "goal", diagonalWord} {
		if len(line) < len(keyword) || !strings.EqualFold(line[:len(keyword)], keyword) {
			continue
		}
		squares := strings.TrimLeft(line[len(keyword):], spaces+":=")
		onlySquares := strings.Trim(squares, digits+marks+spaces+"-") == ""
		return setting{number, keyword, squares}, onlySquares && (squares == "") == (keyword == diagonalWord)
	}
	return setting{}, false
}

// settle applies the lines in words, and then the flags.
func settle(g *grid.Grid, settings []setting, options Options) error {
	for _, s := range settings {
		switch s.keyword {
		case diagonalWord:
			g.Diagonal = true
		case "start":
			start, err := readStartSquare(g, s.squares)
			if err == nil {
				err = markStart(g, start)
			}
			if err != nil {
				return onLine(s.line, err)
			}
		default:
			goals, err := readGoalSquares(g, s.squares)
			if err != nil {
				return onLine(s.line, err)
			}
			g.Goals = append(g.Goals, goals...)
		}
	}
	if len(settings) > 0 {
		g.Goals = distinct(g.Goals)
	}
	g.Diagonal = g.Diagonal || options.Diagonal
	return moveGridEnds(g, options)
}

func markStart(g *grid.Grid, square int32) error {
	if g.Start != grid.None && g.Start != square {
		return fmt.Errorf("there are two starts, at %s and %s; keep one, as in %s",
			g.Name(g.Start), g.Name(square), mazeExample)
	}
	g.Start = square
	return nil
}
