package picture

import "math"

// Passing is items on the way from their old places to their new ones. The zero value is at rest.
type Passing struct {
	origins []int // by new place
	share   float64
}

// Pass matches two orders of the same items, a share of the way from one to the other.
// An item that is the same in both stays where it is.
func Pass[T comparable](before, after []T, share float64) Passing {
	if share >= 1 || len(before) != len(after) {
		return Passing{}
	}
	origins := make([]int, len(after))
	taken := make([]bool, len(after))
	for to, item := range after {
		origins[to] = to
		for from := 0; from < len(before) && before[to] != item; from++ {
			if before[from] == item && after[from] != item && !taken[from] {
				origins[to] = from
				taken[from] = true
				break
			}
		}
	}
	return Passing{origins, share}
}

// Moves reports whether the item that is bound for a place comes from another.
func (p Passing) Moves(to int) bool { return p.origins != nil && p.origins[to] != to }

// Swing grows from 0 to 1 at half way, and falls back.
func (p Passing) Swing() float64 { return math.Sin(math.Pi * p.share) }

// Position is where the item that is bound for a place has got to. It keeps to its own left by up
// to some units, so two that change places pass on opposite sides.
func (p Passing) Position(to int, at func(int) Point, aside float64) Point {
	start, end := at(p.origins[to]), at(to)
	across, down := end.X-start.X, end.Y-start.Y
	bend := aside * p.Swing() / max(1, math.Hypot(across, down))
	return Point{start.X + p.share*across + bend*down, start.Y + p.share*down - bend*across}
}
