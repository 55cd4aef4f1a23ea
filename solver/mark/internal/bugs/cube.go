package bugs

import (
	"math/bits"
	"slices"

	"boardwalk/solver/cube"
)

// cubeSymmetry is one of the cube's 48: an order of the axes, and those of them that are flipped.
// A corner's number has one bit for each axis, and so has flips.
type cubeSymmetry struct {
	axes  [3]int
	flips int
}

var (
	sameAxes = [3]int{0, 1, 2}
	// inversion takes each corner to the opposite one. It undoes itself, but is no mirror.
	inversion = cubeSymmetry{sameAxes, 0b111}
)

func cubeSymmetries(yield func(cubeSymmetry) bool) {
	for _, axes := range [][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {2, 1, 0}, {1, 2, 0}, {2, 0, 1}} {
		for flips := range 8 {
			if !yield(cubeSymmetry{axes, flips}) {
				return
			}
		}
	}
}

func (s cubeSymmetry) apply(c cube.Corners) (image cube.Corners) {
	for corner, number := range c {
		x, y, z := corner>>s.axes[0]&1, corner>>s.axes[1]&1, corner>>s.axes[2]&1
		image[(x|y<<1|z<<2)^s.flips] = number
	}
	return image
}

func (s cubeSymmetry) isRotation() bool {
	exchanges := (s.axes[1] - s.axes[0] + 2) % 3 // 0 for an even order of the axes, 1 for an odd one
	return (exchanges+bits.OnesCount(uint(s.flips)))%2 == 0
}

func (s cubeSymmetry) String() string {
	start := cube.Corners{0, 1, 2, 3, 4, 5, 6, 7}
	period := 1
	for image := s.apply(start); image != start; image = s.apply(image) {
		period++
	}
	switch {
	case s.isRotation():
		return [...]string{"no turn", "a half turn", "a third of a turn about a corner", "a quarter turn"}[period-1]
	case period == 2 && s != inversion:
		return "a mirror"
	}
	return "a mirror and a turn"
}

// CubeLink names a symmetry that turns one arrangement into another of its class, a rotation if there is one.
func CubeLink(from, to cube.Corners) string {
	link := ""
	for s := range cubeSymmetries {
		switch {
		case s.apply(from) != to:
		case s.isRotation():
			return s.String()
		case link != "a mirror":
			link = s.String()
		}
	}
	return link
}

// The symmetries that a program may remember while it forgets the others.
var partialCubeSymmetries = []struct {
	cause string
	keeps func(cubeSymmetry) bool
}{
	{
		"mirrors and rotations are both forgotten: every arrangement is listed",
		func(s cubeSymmetry) bool { return s == cubeSymmetry{axes: sameAxes} },
	},
	{"mirrors are forgotten: only rotations are taken for the same arrangement", cubeSymmetry.isRotation},
	{
		"rotations are forgotten: only mirrors are taken for the same arrangement",
		func(s cubeSymmetry) bool { return s.axes == sameAxes },
	},
}

// CubeSymmetry names the symmetries that a list of unique arrangements forgot, given how many there are in all.
func CubeSymmetry(arrangements []cube.Corners, all int) string {
	var causes []string
	for _, partial := range partialCubeSymmetries {
		images := func(c cube.Corners) (keys []string) {
			for s := range cubeSymmetries {
				if partial.keeps(s) {
					keys = append(keys, s.apply(c).String())
				}
			}
			return keys
		}
		if coverOnce(arrangements, images, int64(all)) {
			causes = append(causes, partial.cause)
		}
	}
	return Sole(causes)
}

// Cube names the bug that prints just these arrangements, as often as given, or returns "".
func Cube(numbers cube.Corners, arrangements map[cube.Corners]int) string {
	sorted := slices.Sorted(slices.Values(numbers[:]))
	orderOf := func(corners cube.Corners) []int {
		order := make([]int, len(corners))
		for i, number := range corners {
			order[i] = slices.Index(sorted, number)
		}
		return order
	}
	// balancedBut tests the pairs of faces other than one.
	balancedBut := func(skipped int) func([]int) bool {
		return func(order []int) bool {
			var corners cube.Corners
			for i, item := range order {
				corners[i] = sorted[item]
			}
			for i, pair := range corners.Pairs() {
				if i != skipped && !pair.Equal() {
					return false
				}
			}
			return true
		}
	}
	printed := Printed{}
	for corners, times := range arrangements {
		printed[Key(orderOf(corners))] += times
	}
	causes := walkBugs(orderOf(numbers), balancedBut(-1), printed)
	for i, pair := range numbers.Pairs() {
		if prints(walker{skips: skipsRepeats}.orders(orderOf(numbers), balancedBut(i)), printed) {
			causes = append(causes, "the "+pair.Names[0]+" and "+pair.Names[1]+" faces are not compared")
		}
	}
	return Sole(causes)
}
