// Package notation reads sizes, squares and boards as people write them.
package notation

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/text"
)

// ParseBoard reads a board with one queen in each row; they may attack each other. It takes each row's
// column, row,column pairs, chess names or a drawing. Numbers count from 0, unless only counting from 1
// fits. Size, if it is not 0, is the size expected, which tells the columns 0101 from a drawing.
func ParseBoard(typed string, size int) (chess.Board, error) {
	typed = strings.ToLower(text.Plain(typed))
	if columnFirst().MatchString(typed) {
		return nil, errors.New("the heading puts the column first; give pairs as row,column, such as 0,2")
	}
	board, err := readBoard(boardLines(typed), size)
	if err != nil {
		const example = `give each row's column, such as 45634565, or squares, such as "a4 c3 a2 d1"`
		return nil, fmt.Errorf("%w; %s", err, example)
	}
	return board, nil
}

var (
	// printedKey finds the columns in a line of the handout's map, or of JSON.
	printedKey  = text.Pattern(`(?:\bm|"columns"\s*:|"board"\s*:)\s*\[([\d,\s]+)\]`)
	caption     = text.Pattern(`^.*[a-z].*[:=]|^\s*\d+[.)]\s`)
	columnFirst = text.Pattern(`(?m)^\W*col(umn)?\W+row\W*$`)
	digitRun    = text.Pattern(`\d+`)
	pointZero   = text.Pattern(`(\d)\.0\b`) // as a spreadsheet writes a whole number
	titleWord   = text.Pattern(`[a-z]{3,}`)
	boardWord   = text.Pattern(`[^\s,;|/()\[\]{}"']+`)
	groupEnd    = text.Pattern(`[\n/()\[\]{}]`)
	barePair    = text.Pattern(`^\s*(\d+,\d+,?\s+)+\d+,\d+[\s,;]*$`)
)

// boardLines returns the text without its captions, its titles and its empty lines.
func boardLines(typed string) string {
	if keys := printedKey().FindAllStringSubmatch(typed, 2); len(keys) == 1 {
		return keys[0][1]
	}
	var lines []string
	for line := range strings.Lines(typed) {
		line = caption().ReplaceAllString(strings.TrimSpace(line), "")
		if boardWord().MatchString(line) && !isTitle(line) {
			lines = append(lines, pointZero().ReplaceAllString(line, "$1"))
		}
	}
	if lines == nil { // so that the error can quote it
		return typed
	}
	return strings.Join(lines, "\n")
}

// isTitle is false for a line of four numbers or more, whose stray word is then named as a fault.
func isTitle(line string) bool {
	isWord := func(letters string) bool { return strings.Trim(letters, "qxo") != "" } // and not a drawn row
	hasWord := slices.ContainsFunc(titleWord().FindAllString(line, -1), isWord)
	fewNumbers := len(digitRun().FindAllString(line, 4)) < 4
	isCodeFence := strings.HasPrefix(line, "```")
	return (hasWord && fewNumbers) || isCodeFence
}

func readBoard(lines string, size int) (chess.Board, error) {
	words := boardWord().FindAllString(lines, -1)
	switch {
	case len(words) == 0:
		return nil, errors.New("no board was given")
	case chessName().MatchString(words[0]) && !isDrawing(lines):
		return readChessNames(words)
	case isDrawing(lines):
		return readDrawing(lines)
	case isBitDrawing(lines, words, size):
		return readDrawing(strings.NewReplacer("1", "q", "0", ".").Replace(lines))
	case arePairs(lines):
		return readPairs(words)
	case len(words) == 1:
		return readKey(words[0])
	}
	return readColumns(words)
}

func readChessNames(words []string) (chess.Board, error) {
	squares := make([]chess.Square, len(words))
	for i, word := range words {
		square, named := ChessSquare(word, len(words))
		if !named {
			return nil, fmt.Errorf("%s is not a square", text.Quote(word))
		}
		if !chess.OnBoard(square, len(words)) {
			return nil, fmt.Errorf("%s is off a board of %s", word, text.Count(len(words), "queen"))
		}
		squares[i] = square
	}
	return boardOf(squares)
}

// arePairs reports whether the numbers come in groups of two.
func arePairs(lines string) bool {
	if barePair().MatchString(lines) {
		return true
	}
	if !strings.Contains(lines, "\n") { // on several lines, a semicolon parts the two numbers
		lines = strings.ReplaceAll(lines, ";", "\n")
	}
	pairs := 0
	for _, group := range groupEnd().Split(lines, -1) {
		switch len(boardWord().FindAllString(group, 3)) {
		case 0:
		case 2:
			pairs++
		default:
			return false
		}
	}
	return pairs > 1
}

func readPairs(words []string) (chess.Board, error) {
	numbers, err := readNumbers(words, len(words)/2)
	if err != nil {
		return nil, err
	}
	var squares []chess.Square
	for pair := range slices.Chunk(numbers, 2) {
		squares = append(squares, chess.Square{Row: pair[0], Col: pair[1]})
	}
	return boardOf(squares)
}

// readKey reads columns that are written with nothing between them.
func readKey(word string) (chess.Board, error) {
	switch {
	case strings.Trim(word, "0123456789") != "":
		return nil, fmt.Errorf("%s is not a board", text.Quote(word))
	case len(word) > chess.LargestWithoutCommas:
		return nil, fmt.Errorf("%s is too long: above size 10 the columns need commas", text.Quote(word))
	}
	return readColumns(strings.Split(word, ""))
}

func readColumns(words []string) (chess.Board, error) { return readNumbers(words, len(words)) }

// readNumbers reads rows or columns of a board. They count from 1 if they have its size and no 0.
func readNumbers(words []string, size int) ([]int, error) {
	numbers := make([]int, len(words))
	for i, word := range words {
		number, err := strconv.Atoi(word)
		if err != nil {
			return nil, fmt.Errorf("%s is not a column", text.Quote(word))
		}
		numbers[i] = number
	}
	first := 0
	if slices.Contains(numbers, size) && !slices.Contains(numbers, 0) {
		first = 1
	}
	for i, number := range numbers {
		if number < first || number >= first+size {
			return nil, fmt.Errorf("%d is off a board of %s, which counts from %d to %d",
				number, text.Count(size, "row"), first, first+size-1)
		}
		numbers[i] = number - first
	}
	return numbers, nil
}

// boardOf takes as many squares as the board has rows.
func boardOf(squares []chess.Square) (chess.Board, error) {
	board := chess.NewBoard(len(squares))
	for _, queen := range squares {
		if board[queen.Row] != chess.Empty {
			return nil, fmt.Errorf("row %d has two queens, but a board has one in each row", queen.Row)
		}
		board[queen.Row] = queen.Col
	}
	return board, nil
}
