package slider

import (
	"context"
	"strings"

	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

var presets = map[string]Board{
	"easy":   classicBoard(1, 0, 3, 5, 2, 6, 4, 7, 8),
	"medium": classicBoard(8, 1, 3, 4, 0, 2, 7, 6, 5),
	"hard":   classicBoard(8, 6, 7, 2, 5, 4, 3, 0, 1),
}

func classicBoard(tiles ...byte) Board { return Board{Classic, string(tiles)} }

// Preset returns the handout's easy, medium or hard board.
func Preset(name string) (Board, bool) {
	board, ok := presets[strings.ToLower(strings.TrimSpace(text.Plain(name)))]
	return board, ok
}

// PresetName returns the name of a board that is a preset, or "".
func PresetName(board Board) string {
	for name, preset := range presets {
		if board == preset {
			return name
		}
	}
	return ""
}

// UpsetsPresets reports whether a goal has the presets' shape, but is not the one that they are named for.
func UpsetsPresets(goal Board) bool { return goal.Shape == Classic && goal != usualGoal(Classic) }

// PresetFor returns a board that is as far from a 3x3 goal as a preset is from the usual one, or as far as any is.
func PresetFor(ctx context.Context, name string, goal Board) Board {
	preset, _ := Preset(name)
	algorithm, usual := Quickest(Problem{Start: preset, Goal: usualGoal(Classic)})
	distance := len(algorithm.Solve(ctx, usual, nil).Moves)
	census := TakeCensus(ctx, goal)
	board, _ := census.Random(min(distance, len(census.States)-1), search.NewRandom(0)) // some board is that far
	return board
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
	tiles := []byte(usualGoal(shape).tiles)
	search.Shuffle(random, tiles)
	return Board{shape, string(tiles)}
}

// RandomSolvable returns any arrangement that can reach the goal.
func RandomSolvable(goal Board, random *search.Random) Board {
	for {
		board := Random(goal.Shape, random)
		if ParityOf(board, goal).Solvable() {
			return board
		}
	}
}
