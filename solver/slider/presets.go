package slider

import (
	"strings"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

var presets = map[string]string{"easy": "103526478", "medium": "813402765", "hard": "867254301"}

// Preset returns the handout's easy, medium or hard board.
func Preset(name string) (Board, bool) {
	tiles, ok := presets[strings.ToLower(strings.TrimSpace(text.Plain(name)))]
	if !ok {
		return Board{}, false
	}
	board, err := Parse(tiles, Classic)
	return board, err == nil
}

// Named returns the board for "easy", "medium", "hard" or "random".
func Named(name string, shape Shape, random *search.Random) (Board, bool) {
	if strings.EqualFold(strings.TrimSpace(name), "random") {
		return Random(shape, random), true
	}
	return Preset(name)
}

// Random returns any arrangement of the shape, so half have no solution.
func Random(shape Shape, random *search.Random) Board {
	tiles := []byte(namedBoard(0, shape).tiles)
	search.Shuffle(random, tiles)
	return Board{shape, string(tiles)}
}

// RandomSolvable returns any arrangement that can reach the goal.
func RandomSolvable(goal Board, random *search.Random) Board {
	for {
		if board := Random(goal.Shape, random); ParityOf(board, goal).Solvable() {
			return board
		}
	}
}
