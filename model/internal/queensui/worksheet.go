package queensui

import (
	"fmt"
	"slices"
	"strings"

	"boardwalk/model/internal/command"
	"boardwalk/model/internal/sheet"
	"boardwalk/solver/queens"
	"boardwalk/solver/search"
	"boardwalk/views"
)

func worksheet() command.Worksheet {
	return command.Worksheet{
		Topics: []sheet.Topic{
			sheet.NewTopic("backtracking", "backtracking", continueBacktracking, listLeaves),
			sheet.NewTopic("symmetry", "symmetry", nameSymmetries, findClass),
			sheet.NewTopic("constraints", "constraints", checkForward, makeArcsConsistent),
			sheet.NewTopic("local", "local search", climbHill, minimizeConflicts),
		},
		Mixed: mixedExercises,
	}
}

const attackRule = "Rows and columns count from 0, and row 0 is on top. " +
	"Queens attack along rows, columns and diagonals."

// The side of a square on paper, in points.
const (
	smallSquare = 11.5
	usualSquare = 19
	roomySquare = 26 // to write a number in
)

// The marks of a square, beside numbers.
const (
	crossMark = "×"
	ringMark  = "○"
)

// markedBoard is a board as a worksheet shows it.
type markedBoard struct {
	queens.Board
	caption string
	marks   map[queens.Square]string
	framed  []queens.Square
}

func (b markedBoard) mark(squares []queens.Square, sign string) {
	for _, square := range squares {
		b.marks[square] = sign
	}
}

func (b markedBoard) drawing(side float64) sheet.Drawing {
	return sheet.Drawing{
		Caption: b.caption,
		Figure:  func() views.Figure { return views.QueensFigure(b.Board, side, b.marks, b.framed) },
		Text:    b.text(),
	}
}

// picture shows the board on the sheet and in the key alike.
func (b markedBoard) picture() sheet.Picture {
	return sheet.Picture{Drawing: b.drawing(usualSquare)}
}

// solvedAs shows the board on the sheet, and another in the key.
func (b markedBoard) solvedAs(solved markedBoard, side float64) sheet.Picture {
	return sheet.Picture{Drawing: b.drawing(side), Solved: new(solved.drawing(side))}
}

// toDraw is an empty board, on which the key has this one's queens.
func (b markedBoard) toDraw() sheet.Picture {
	return markedBoard{Board: queens.NewBoard(len(b.Board)), caption: b.caption}.solvedAs(b, usualSquare)
}

func (b markedBoard) text() string {
	header := " "
	for col := range b.Board {
		header += fmt.Sprintf("%4d", col)
	}
	lines := header + "\n"
	for row := range b.Board {
		line := fmt.Sprint(row, " ")
		for col := range b.Board {
			line += fmt.Sprintf("%4s", b.textAt(queens.Square{Row: row, Col: col}))
		}
		lines += strings.TrimRight(line, " ") + "\n"
	}
	return lines
}

func (b markedBoard) textAt(at queens.Square) string {
	sign := b.marks[at]
	switch {
	case b.Board[at.Row] == at.Col:
		sign = "Q"
	case sign == crossMark:
		sign = "x"
	case sign == ringMark:
		sign = "o"
	case sign == "":
		sign = "."
	}
	if slices.Contains(b.framed, at) {
		return "[" + sign + "]"
	}
	return sign + " "
}

type frame = search.Frame[queens.Snapshot]

// firstFrames lists a search's start and then its steps, up to so many.
func firstFrames(algorithm queens.Algorithm, problem queens.Problem, steps int64) []frame {
	frames := []frame{{State: algorithm.New(problem).Snapshot()}}
	algorithm.Trace(problem, 1, func(f frame) bool {
		frames = append(frames, f)
		return f.Step < steps
	})
	return frames
}

// placeAtRandom puts a queen in each of some rows, so that none attacks another.
func placeAtRandom(random *search.Random, size int, rows ...int) []queens.Square {
	for {
		var placed []queens.Square
		for _, row := range rows {
			placed = append(placed, queens.Square{Row: row, Col: random.Below(size)})
		}
		if _, _, clash := queens.Clash(placed); !clash {
			return placed
		}
	}
}

// fixedFlag keeps some queens where they are.
func fixedFlag(fixed []queens.Square) string { return fmt.Sprintf("--fixed %q", queens.Pairs(fixed)) }

// inApp is the command that opens the app on a board of some size.
func inApp(shows string, size int, flags string, values ...any) []sheet.Command {
	line := fmt.Sprintf("boardwalk queens %d %s", size, fmt.Sprintf(flags, values...))
	return []sheet.Command{{Shows: shows, Line: line}}
}
