package count

import (
	"context"
	"math/bits"

	"boardwalk/solver/queens"
	"boardwalk/solver/search"
)

// classes counts the classes by Burnside's lemma: the mean, over the eight
// symmetries, of the solutions that each leaves unchanged. Above size 1 no
// mirror leaves any, so only the turns need counting.
func classes(ctx context.Context, size int, all int64) int64 {
	if size == 1 {
		return all
	}
	byHalfTurn := symmetric(ctx, size, 2)
	byQuarterTurn := symmetric(ctx, size, 1) // either way
	return (all + byHalfTurn + 2*byQuarterTurn) / int64(queens.Symmetries)
}

// lines has a bit for each row, column and diagonal that is taken.
type lines struct{ rows, cols, falling, rising uint64 }

// symmetric counts the solutions that so many quarter turns leave unchanged,
// by placing each queen together with her images.
func symmetric(ctx context.Context, size, turns int) int64 {
	var fill func(taken lines) int64
	fill = func(taken lines) (found int64) {
		row := bits.TrailingZeros64(^taken.rows)
		if row == size {
			return 1
		}
		if row < size/2-6 && !search.Proceed(ctx) { // a later row has too little below it to be worth a look
			return 0
		}
		free := ^(taken.cols | taken.falling>>(size-row) | taken.rising>>row) & (1<<size - 1)
		for ; free != 0; free &= free - 1 {
			if with, ok := taken.withImages(row, bits.TrailingZeros64(free), size, turns); ok {
				found += fill(with)
			}
		}
		return found
	}
	return fill(lines{})
}

// withImages adds a queen and her images under the turn, and is false if any of them is attacked.
func (l lines) withImages(row, col, size, turns int) (lines, bool) {
	r, c := row, col
	for {
		at := lines{1 << r, 1 << c, 1 << (c - r + size), 1 << (c + r)}
		if l.rows&at.rows|l.cols&at.cols|l.falling&at.falling|l.rising&at.rising != 0 {
			return l, false
		}
		l = lines{l.rows | at.rows, l.cols | at.cols, l.falling | at.falling, l.rising | at.rising}
		for range turns {
			r, c = size-1-c, r
		}
		if r == row && c == col {
			return l, true
		}
	}
}
