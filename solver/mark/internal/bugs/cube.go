package bugs

import (
	"iter"
	"math/bits"
	"slices"

	"boardwalk/solver/cube"
)

// cubeSymmetry is one of the cube's 48: an order of the axes, and those of them that are flipped.
type cubeSymmetry struct {
	axes  [3]int
	flips int
}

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
	case period == 2 && s != cubeSymmetry{[3]int{0, 1, 2}, 7}:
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

// CubeSymmetry names the symmetries that a list of unique arrangements forgot, given how many there are in all.
func CubeSymmetry(arrangements iter.Seq[cube.Corners], all int) string {
	for _, partial := range []struct {
		cause string
		keeps func(cubeSymmetry) bool
	}{
		{
			"mirrors and rotations are both forgotten: every arrangement is listed",
			func(s cubeSymmetry) bool { return s == cubeSymmetry{axes: [3]int{0, 1, 2}} },
		},
		{"mirrors are forgotten: only rotations are taken for the same arrangement", cubeSymmetry.isRotation},
		{
			"rotations are forgotten: only mirrors are taken for the same arrangement",
			func(s cubeSymmetry) bool { return s.axes == [3]int{0, 1, 2} },
		},
	} {
		covered, ok := onePerClass(slices.Collect(arrangements), func(c cube.Corners) (keys []string) {
			for s := range cubeSymmetries {
				if partial.keeps(s) {
					keys = append(keys, s.apply(c).String())
				}
			}
			return keys
		})
		if ok && covered == all {
			return partial.cause
		}
	}
	return ""
}
