package search

import (
	"math/bits"
	"math/rand/v2"
)

// Random makes choices that depend on its seed alone. It draws on PCG's raw
// output, because the helpers of math/rand may differ between Go releases and
// word sizes, and a seed on a homework sheet must mean the same everywhere.
type Random struct{ source rand.PCG }

// NewRandom returns a generator for the seed.
func NewRandom(seed uint64) *Random {
	r := &Random{}
	r.source.Seed(seed, 0x9e3779b97f4a7c15)
	return r
}

// Below returns a number from 0 to n-1.
func (r *Random) Below(n int) int {
	high, _ := bits.Mul64(r.source.Uint64(), uint64(n))
	return int(high)
}

// Chance returns true with the given probability.
func (r *Random) Chance(probability float64) bool {
	const outcomes = 1 << 30
	return float64(r.Below(outcomes)) < probability*outcomes
}

// Shuffle puts the items in a random order.
func Shuffle[T any](r *Random, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := r.Below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
