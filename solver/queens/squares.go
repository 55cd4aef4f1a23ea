package queens

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"boardwalk/solver/text"
)

var (
	chessName  = regexp.MustCompile(`^q?([a-z])(\d{1,4})$`)
	squareWord = regexp.MustCompile(`[^\s,;:/()\[\]{}"']+`)
)

// ChessSquare reads a lower-case name such as "b4". The square a1 is at the bottom left.
func ChessSquare(name string, size int) (Square, bool) {
	match := chessName.FindStringSubmatch(name)
	if match == nil {
		return Nowhere, false
	}
	rank, _ := strconv.Atoi(match[2])
	return Square{size - rank, int(match[1][0] - 'a')}, true
}

// ParseFixed reads queens that stay where they are, in chess notation or as row,column pairs.
func ParseFixed(typed string, size int) ([]Square, error) {
	words := squareWord.FindAllString(strings.ToLower(text.Plain(typed)), 4*MaxSize)
	fixed, err := readSquares(words, size)
	if err == nil {
		err = CheckPeace(fixed, size)
	}
	if err != nil {
		const example = `"b4 d5" (a1 is bottom left) or "4,1 3,3" (row,column from 0)`
		return nil, fmt.Errorf("%w; give squares such as %s", err, example)
	}
	return fixed, nil
}

func readSquares(words []string, size int) (squares []Square, err error) {
	if size > MaxSize {
		return nil, fmt.Errorf("queens can be fixed on sizes up to %d", MaxSize)
	}
	for len(words) > 0 {
		square, named := ChessSquare(words[0], size)
		name := words[0]
		words = words[1:]
		if !named {
			square.Row, err = strconv.Atoi(name)
			if err != nil || len(words) == 0 {
				return nil, fmt.Errorf("%s is not a square", text.Quote(name))
			}
			square.Col, err = strconv.Atoi(words[0])
			if err != nil {
				return nil, fmt.Errorf("%s is not a column", text.Quote(words[0]))
			}
			name += "," + words[0]
			words = words[1:]
		}
		if CheckPeace([]Square{square}, size) != nil {
			return nil, fmt.Errorf("%s is off the %d by %[2]d board", text.Shorten(name), size)
		}
		for _, earlier := range squares {
			if named && earlier.attacks(square) {
				other := fmt.Sprintf("%c%d", 'a'+earlier.Col, size-earlier.Row)
				return nil, fmt.Errorf("%s and %s attack each other along a %s", other, name, earlier.Line(square))
			}
		}
		squares = append(squares, square)
	}
	if squares == nil {
		return nil, errors.New("no square was given")
	}
	return squares, nil
}

// Pairs writes squares in a form that ParseFixed reads back.
func Pairs(squares []Square) string {
	pairs := make([]string, len(squares))
	for i, square := range squares {
		pairs[i] = fmt.Sprintf("%d,%d", square.Row, square.Col)
	}
	return strings.Join(pairs, "/")
}
