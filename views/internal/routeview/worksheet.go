package routeview

import (
	"boardwalk/solver/route"
	"boardwalk/solver/statespace"
	"boardwalk/views/internal/pathview"
	"boardwalk/views/internal/vector"
)

// MarkedMap draws a map for a worksheet. It has no key to its signs, which the exercise explains.
func MarkedMap(p route.Problem, tags map[statespace.State]string, path, fault []statespace.State) vector.Drawing {
	solved := path != nil
	marks := pathview.Marks{Searching: solved, Solved: solved, Way: path, Fault: fault, Tags: tags}
	return NewMap(p, "").picture().Figure(marks)
}
