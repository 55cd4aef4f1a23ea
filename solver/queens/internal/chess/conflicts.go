package chess

import (
	"slices"
)

// Conflicts is h: the pairs of queens that attack each other, even through a third.
func (b Board) Conflicts() int {
	pairs := 0
	for row, col := range b {
		if col != Empty {
			pairs += b[:row].ConflictsAt(Square{row, col})
		}
	}
	return pairs
}

// ConflictsAt counts the queens of the other rows that attack a square.
func (b Board) ConflictsAt(s Square) int {
	attackers := 0
	for row, col := range b {
		rows := row - s.Row
		cols := col - s.Col
		if col != Empty && rows != 0 && (cols == 0 || cols == rows || cols == -rows) {
			attackers++
		}
	}
	return attackers
}

// Score is the fitness of genetic search: the pairs of queens that do not attack each other.
func (b Board) Score() int { return b.BestScore() - b.Conflicts() }

// BestScore is the score of a solution: every pair.
func (b Board) BestScore() int { return len(b) * (len(b) - 1) / 2 }

// Neighbour is a board that is one move away.
type Neighbour struct {
	To        Square // where the queen of that row moves
	Conflicts int
}

// Neighbours lists the moves of the queens that are not fixed, row by row, on a full board.
func (b Board) Neighbours(fixed []Square) []Neighbour {
	h := b.Conflicts()
	var neighbours []Neighbour
	for _, queen := range b.Queens() {
		if slices.Contains(fixed, queen) {
			continue
		}
		withoutHer := h - b.ConflictsAt(queen)
		for col := range b {
			if to := (Square{queen.Row, col}); to != queen {
				neighbours = append(neighbours, Neighbour{to, withoutHer + b.ConflictsAt(to)})
			}
		}
	}
	return neighbours
}
