package chess

import (
	"slices"
)

// Symmetry is one of the eight ways to lay a board back on itself: an optional
// mirror, top to bottom, and then up to three quarter turns to the left.
type Symmetry uint8

// Identity leaves a board as it is. It labels the least member of a class.
const Identity Symmetry = 0

// Symmetries is how many there are; they are numbered in the order that labels prefer.
const Symmetries Symmetry = 8

var labels = [Symmetries]string{
	"Unique Solution", "Rotated 090", "Rotated 180", "Rotated 270",
	"MIRRORED", "Mirrored + Rotated 090", "Mirrored + Rotated 180", "Mirrored + Rotated 270",
}

// String returns the handout's label.
func (s Symmetry) String() string { return labels[s] }

// Mirrored reports whether s starts with the mirror.
func (s Symmetry) Mirrored() bool { return s >= 4 }

// Turns is the number of quarter turns in s.
func (s Symmetry) Turns() int { return int(s % 4) }

// mirror flips a solution top to bottom: reverse(p).
func (b Board) mirror() Board {
	mirrored := slices.Clone(b)
	slices.Reverse(mirrored)
	return mirrored
}

// rotate turns a solution a quarter to the left: reverse(inverse(p)).
func (b Board) rotate() Board {
	turned := make(Board, len(b))
	for row, col := range b {
		turned[len(b)-1-col] = row
	}
	return turned
}

// Images yields the solution under each symmetry in turn, repeats included.
func (b Board) Images(yield func(Symmetry, Board) bool) {
	image := b
	for s := range Symmetries {
		switch {
		case s.Turns() > 0:
			image = image.rotate()
		case s.Mirrored():
			image = b.mirror()
		}
		if !yield(s, image) {
			return
		}
	}
}

// Least returns the first member of the solution's class: its unique solution.
func (b Board) Least() Board {
	least := b
	for _, image := range b.Images {
		if slices.Compare(image, least) < 0 {
			least = image
		}
	}
	return least
}

// Label returns the first symmetry that turns the class's unique solution into
// b: the first whose undoing gives the least board. It copies no image, so it
// suits a board of millions.
func (b Board) Label() Symmetry {
	last := len(b) - 1
	rowOf := make([]int32, len(b))
	for row, col := range b {
		rowOf[col] = int32(row)
	}
	// undone is the column of a row's queen once s is undone.
	undone := func(s Symmetry, row int) int {
		col, flippedCol := b[row], b[last-row]
		inverse, flippedInverse := int(rowOf[row]), int(rowOf[last-row])
		return [Symmetries]int{
			col, last - inverse, last - flippedCol, flippedInverse,
			flippedCol, last - flippedInverse, last - col, inverse,
		}[s]
	}
	label := Identity
	for s := Identity + 1; s < Symmetries; s++ {
		row := 0
		for row < last && undone(s, row) == undone(label, row) {
			row++
		}
		if undone(s, row) < undone(label, row) {
			label = s
		}
	}
	return label
}

// Solution is a full board with its place among the symmetries.
type Solution struct {
	Board Board
	Class int64 // from 1; 0 when solutions do not come in lexicographic order
	Label Symmetry
}

// Members lists the different boards of the solution's class, in label order.
func (s Solution) Members() []Solution {
	var members []Solution
	for label, image := range s.Board.Least().Images {
		same := func(m Solution) bool { return slices.Equal(m.Board, image) }
		if !slices.ContainsFunc(members, same) {
			members = append(members, Solution{image, s.Class, label})
		}
	}
	return members
}
