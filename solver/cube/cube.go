// Package cube puts eight numbers on a cube's corners so that opposite faces
// have equal sums.
package cube

import (
	"fmt"
	"slices"
	"strings"
)

// Corners holds a0 to a7. The three bits of a corner's index say on which side
// of each axis it lies: left or right, top or bottom, front or back.
type Corners [8]int64

// Pair is two opposite faces.
type Pair struct {
	Axis  int // the bit of a corner's index that says on which of them it lies
	Names [2]string
	Sums  [2]int64
}

// Equal reports whether the faces balance.
func (p Pair) Equal() bool { return p.Sums[0] == p.Sums[1] }

// Pairs returns the face sums in the handout's order.
func (c Corners) Pairs() [3]Pair {
	pairs := [3]Pair{
		{Axis: 2, Names: [2]string{"front", "back"}},
		{Axis: 0, Names: [2]string{"left", "right"}},
		{Axis: 1, Names: [2]string{"top", "bottom"}},
	}
	for p := range pairs {
		for corner, number := range c {
			pairs[p].Sums[corner>>pairs[p].Axis&1] += number
		}
	}
	return pairs
}

// Unbalanced returns the first pair of faces whose sums differ.
func (c Corners) Unbalanced() (Pair, bool) {
	for _, pair := range c.Pairs() {
		if !pair.Equal() {
			return pair, true
		}
	}
	return Pair{}, false
}

// Total is the sum of all eight numbers.
func (c Corners) Total() int64 {
	sums := c.Pairs()[0].Sums
	return sums[0] + sums[1]
}

// Least returns the first of the cube's images under its 48 symmetries: each of
// the six orders of the axes, with each of the eight ways to flip them.
func (c Corners) Least() Corners {
	least := c
	for _, axes := range [][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		for flips := range c {
			var image Corners
			for corner, number := range c {
				x := corner >> axes[0] & 1
				y := corner >> axes[1] & 1
				z := corner >> axes[2] & 1
				image[(x|y<<1|z<<2)^flips] = number
			}
			if slices.Compare(image[:], least[:]) < 0 {
				least = image
			}
		}
	}
	return least
}

func (c Corners) String() string { return strings.Trim(fmt.Sprint([8]int64(c)), "[]") }
