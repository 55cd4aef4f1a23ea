package cube

import (
	"context"
	"slices"

	"boardwalk/solver/search"
)

// Swap exchanges the numbers on two corners.
func (c Corners) Swap(i, j int) Corners {
	c[i], c[j] = c[j], c[i]
	return c
}

// Balanced reports whether all three pairs of faces have equal sums.
func (c Corners) Balanced() bool {
	_, unbalanced := c.Unbalanced()
	return !unbalanced
}

// FewestSwaps finds the nearest balanced cube, breadth first. It returns the
// cube after each swap, or false if the numbers cannot be balanced.
func FewestSwaps(ctx context.Context, start Corners) ([]Corners, bool) {
	parents := map[Corners]Corners{start: start}
	frontier := []Corners{start}
	for len(frontier) > 0 && search.Proceed(ctx) {
		cube := frontier[0]
		frontier = frontier[1:]
		if cube.Balanced() {
			var path []Corners
			for ; cube != start; cube = parents[cube] {
				path = append(path, cube)
			}
			slices.Reverse(path)
			return path, true
		}
		for i := range cube {
			for j := range i {
				child := cube.Swap(i, j)
				if _, reached := parents[child]; !reached {
					parents[child] = cube
					frontier = append(frontier, child)
				}
			}
		}
	}
	return nil, false
}
