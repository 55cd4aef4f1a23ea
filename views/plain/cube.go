package plain

import (
	"fmt"

	"boardwalk/solver/cube"
	"boardwalk/solver/tree"
)

// CubeTree writes a state as its corners.
func CubeTree(t *tree.Tree, numbers cube.Corners) Tree {
	words := func(id tree.ID) string { return numbers.InTree(t, id).String() }
	return oneRowTree(t, words, func(id tree.ID) string {
		corners := numbers.InTree(t, id)
		return toJSON(corners[:])
	})
}

// Arrangement writes one solution of the cube.
func Arrangement(index int64, a cube.Arrangement, asJSON bool) string {
	if asJSON {
		o := new(object).int("index", index)
		encoded(o, "corners", a.Corners[:])
		return o.int("class", int64(a.Class)).String()
	}
	return fmt.Sprintf("%s  #%d\n", a.Corners, a.Class)
}
