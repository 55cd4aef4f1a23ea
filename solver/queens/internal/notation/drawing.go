package notation

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/text"
)

// What a drawing may have on a square.
const (
	queenMarks = "qx♛♕"
	emptyMarks = "._-*·□#o+"
)

func isQueenMark(r rune) bool { return strings.ContainsRune(queenMarks, r) }
func isEmptyMark(r rune) bool { return strings.ContainsRune(emptyMarks, r) }

// isDrawing reports whether the text has queens and empty squares, and no other letter.
func isDrawing(lines string) bool {
	isOtherLetter := func(r rune) bool { return unicode.IsLetter(r) && !isQueenMark(r) && !isEmptyMark(r) }
	hasSquares := strings.ContainsFunc(lines, isEmptyMark) || len([]rune(lines)) == 1
	return strings.ContainsFunc(lines, isQueenMark) && hasSquares && !strings.ContainsFunc(lines, isOtherLetter)
}

// isBitDrawing reports whether the text is a square of 1s and 0s, and not a list of columns.
func isBitDrawing(lines string, words []string, size int) bool {
	bits := strings.Join(words, "")
	rows := side(len(bits))
	if rows < 2 || len(bits) == size || strings.Trim(bits, "01") != "" {
		return false
	}
	if rows == 2 && arePairs(lines) && strings.ContainsAny(lines, "{(") { // as in (0,1) (1,0)
		return false
	}
	return strings.Count(bits, "1") == rows || strings.Count(lines, "\n") == rows-1
}

// drawnRows returns the squares of each row. It passes over the numbers and the rules round a board.
func drawnRows(lines string) (rows [][]rune) {
	if !strings.Contains(lines, "\n") {
		lines = strings.NewReplacer("/", "\n", ";", "\n").Replace(lines)
	}
	for line := range strings.Lines(lines) {
		squares := slices.DeleteFunc([]rune(line), func(r rune) bool { return !isQueenMark(r) && !isEmptyMark(r) })
		isFrame := strings.Trim(string(squares), "*+-") == ""
		if !isFrame {
			rows = append(rows, squares)
		}
	}
	if len(rows) == 1 && side(len(rows[0])) > 0 { // the rows were run together
		return slices.Collect(slices.Chunk(rows[0], side(len(rows[0]))))
	}
	return rows
}

func readDrawing(lines string) (chess.Board, error) {
	rows := drawnRows(lines)
	board := chess.NewBoard(len(rows))
	for row, squares := range rows {
		if len(squares) != len(rows) {
			return nil, fmt.Errorf("the drawing has %s, but row %d has %s",
				text.Count(len(rows), "row"), row, text.Count(len(squares), "square"))
		}
		board[row] = slices.IndexFunc(squares, isQueenMark)
		count := len(slices.DeleteFunc(squares, isEmptyMark))
		if count != 1 {
			return nil, fmt.Errorf("row %d has %s, but a board has one in each row", row, text.Count(count, "queen"))
		}
	}
	return board, nil
}

// side is the size of a board with so many squares, or 0 if there is none.
func side(squares int) int {
	size := int(math.Sqrt(float64(squares)))
	if size*size != squares {
		return 0
	}
	return size
}
