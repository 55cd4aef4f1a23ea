package count

import (
	"context"
	"slices"

	"boardwalk/solver/queens"
)

// Unknown marks a square of a heat map that has not been counted.
const Unknown = -1

// Heat counts, row by row, the solutions that keep the fixed queens and pass
// through each other square. It reports the map as each row is done.
func Heat(ctx context.Context, size int, fixed []queens.Square, options Options, progress func([]int64)) []int64 {
	heat := slices.Repeat([]int64{Unknown}, size*size)
	board := queens.NewBoard(size, fixed...)
	for row := range size {
		for col := range size {
			square := queens.Square{Row: row, Col: col}
			if _, attacked := square.Attacker(fixed); attacked || board[row] != queens.Empty {
				continue
			}
			if image := firstImage(square, size); len(fixed) == 0 && image != square { // an empty board is symmetric
				heat[row*size+col] = heat[image.Row*size+image.Col]
				continue
			}
			through := Solutions(ctx, size, append(slices.Clip(fixed), square), options, nil)
			if !through.Done {
				return heat
			}
			heat[row*size+col] = through.All
		}
		progress(slices.Clone(heat))
	}
	return heat
}

// firstImage is the first square, row by row, to which a symmetry takes this one.
func firstImage(s queens.Square, size int) queens.Square {
	row := min(s.Row, size-1-s.Row)
	col := min(s.Col, size-1-s.Col)
	return queens.Square{Row: min(row, col), Col: max(row, col)}
}
