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
	for row, queen := range queens.NewBoard(size, fixed...) {
		for col := 0; col < size && queen == queens.Empty; col++ {
			square := queens.Square{Row: row, Col: col}
			_, attacked := square.Attacker(fixed)
			switch {
			case attacked:
			case len(fixed) == 0 && (2*row >= size || 2*col >= size || col < row): // an empty board is symmetric
				near, far := min(row, size-1-row), min(col, size-1-col)
				heat[row*size+col] = heat[min(near, far)*size+max(near, far)]
			default:
				through := Solutions(ctx, size, append(slices.Clip(fixed), square), options, nil)
				if !through.Done {
					return heat
				}
				heat[row*size+col] = through.All
			}
		}
		progress(slices.Clone(heat))
	}
	return heat
}
