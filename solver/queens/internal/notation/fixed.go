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

var (
	chessName  = text.Pattern(`^q?([a-z])(\d{1,4})$`)
	squareWord = text.Pattern(`[^\s,;:/()\[\]{}"']+`)
)

// ChessSquare reads a lower-case name such as "b4". The square a1 is at the bottom left.
func ChessSquare(name string, size int) (chess.Square, bool) {
	match := chessName().FindStringSubmatch(name)
	if match == nil {
		return chess.Nowhere, false
	}
	rank, _ := strconv.Atoi(match[2])
	return chess.Square{Row: size - rank, Col: int(match[1][0] - 'a')}, true
}

// ParseFixed reads queens that stay where they are, in chess notation or as row,column pairs.
func ParseFixed(typed string, size int) ([]chess.Square, error) {
	words := squareWord().FindAllString(strings.ToLower(text.Plain(typed)), 4*chess.MaxSize)
	fixed, err := readSquares(words, size)
	if err == nil {
		err = chess.CheckPeace(fixed, size)
	}
	if err != nil {
		const example = `"b4 d5" (a1 is bottom left) or "4,1 3,3" (row,column from 0)`
		return nil, fmt.Errorf("%w; give squares such as %s", err, example)
	}
	return fixed, nil
}

func readSquares(words []string, size int) ([]chess.Square, error) {
	if size > chess.MaxSize {
		return nil, fmt.Errorf("queens can be fixed on sizes up to %d", chess.MaxSize)
	}
	if len(words) == 0 {
		return nil, errors.New("no square was given")
	}
	var squares []chess.Square
	var names []string // as they were typed
	for len(words) > 0 {
		square, used, err := readSquare(words, size)
		if err != nil {
			return nil, err
		}
		name := text.Shorten(strings.Join(words[:used], ","))
		if !chess.OnBoard(square, size) {
			return nil, fmt.Errorf("%s is off the %d by %[2]d board", name, size)
		}
		isChessName := used == 1 // for a pair, CheckPeace's rows and columns say it better
		if attacker, attacked := square.Attacker(squares); attacked && isChessName {
			attackerName := names[slices.Index(squares, attacker)]
			return nil, fmt.Errorf("%s and %s attack each other along a %s", attackerName, name, square.Line(attacker))
		}
		squares = append(squares, square)
		names = append(names, name)
		words = words[used:]
	}
	return squares, nil
}

// readSquare reads the first square, which is one word as a chess name and two as a row and a column.
func readSquare(words []string, size int) (square chess.Square, used int, err error) {
	if square, ok := ChessSquare(words[0], size); ok {
		return square, 1, nil
	}
	row, err := strconv.Atoi(words[0])
	if err != nil || len(words) == 1 {
		return chess.Nowhere, 0, fmt.Errorf("%s is not a square", text.Quote(words[0]))
	}
	col, err := strconv.Atoi(words[1])
	if err != nil {
		return chess.Nowhere, 0, fmt.Errorf("%s is not a column", text.Quote(words[1]))
	}
	return chess.Square{Row: row, Col: col}, 2, nil
}

// Pairs writes squares in a form that ParseFixed reads back.
func Pairs(squares []chess.Square) string {
	pairs := make([]string, len(squares))
	for i, square := range squares {
		pairs[i] = fmt.Sprintf("%d,%d", square.Row, square.Col)
	}
	return strings.Join(pairs, "/")
}
