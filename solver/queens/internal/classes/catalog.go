package classes

import (
	"slices"

	"boardwalk/solver/queens/internal/chess"
)

// Catalog stores solutions compactly, in the order found. It only ever grows,
// so a copy of it stays valid, on any goroutine, while the original is added to.
type Catalog struct {
	size    int
	columns []uint8
	members []membership
	unique  []int32 // where the unique solutions stand
}

// CatalogBytes is what a Catalog needs for one solution, with room to grow.
func CatalogBytes(size int) int64 { return 2 * int64(size+12) }

// Add appends a solution of at most MaxSize rows.
func (c *Catalog) Add(solution chess.Solution, unique bool) {
	c.size = len(solution.Board)
	if unique {
		c.unique = append(c.unique, int32(len(c.members)))
	}
	key := patternOf(solution.Board)
	c.columns = append(c.columns, key[:c.size]...)
	c.members = append(c.members, membership{uint32(solution.Class), solution.Label})
}

// Len is the number of solutions, or of unique ones.
func (c *Catalog) Len(unique bool) int64 {
	if unique {
		return int64(len(c.unique))
	}
	return int64(len(c.members))
}

// At returns solution number n, from 1, among all or among the unique ones.
func (c *Catalog) At(n int64, unique bool) chess.Solution {
	at := int(n - 1)
	if unique {
		at = int(c.unique[at])
	}
	board := make(chess.Board, c.size)
	for row := range board {
		board[row] = int(c.columns[at*c.size+row])
	}
	return chess.Solution{Board: board, Class: int64(c.members[at].class), Label: c.members[at].label}
}

// Position returns the number, among all solutions, of unique solution n.
func (c *Catalog) Position(n int64) int64 { return int64(c.unique[n-1]) + 1 }

// UniqueUpTo counts the unique solutions among the first n.
func (c *Catalog) UniqueUpTo(n int64) int64 {
	count, _ := slices.BinarySearch(c.unique, int32(n))
	return int64(count)
}
