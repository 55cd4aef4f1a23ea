package chess

import (
	"testing"
)

func TestTheBooksPopulation(t *testing.T) {
	for key, want := range map[string]int{"24748552": 24, "32752411": 23, "24415124": 20, "32543213": 11} {
		var board Board
		for _, digit := range key {
			board = append(board, int(digit-'1'))
		}
		if board.Score() != want || board.BestScore() != 28 {
			t.Errorf("%s scores %d of %d, want %d", key, board.Score(), board.BestScore(), want)
		}
	}
}

func TestAnAttackedOrMissingQueenIsNoSolution(t *testing.T) {
	for _, board := range []Board{{0, 0}, {0, 1}, {1, 0}, {Empty}} {
		if Solved(board) {
			t.Errorf("%v counts as solved", board)
		}
	}
}
