package walkview

import (
	"strconv"

	"boardwalk/solver/permute"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/searchview"
)

// StackPane shows the calls that a swap walk has under way, the latest on top.
func StackPane(view scene.View, walk permute.Snapshot) scene.Pane {
	calls := make([][]string, len(walk.Path)+1)
	for k := range calls {
		calls[k] = []string{"walk(", strconv.Itoa(k), ")"}
		if k < len(walk.Path) {
			calls[k] = append(calls[k], " i=", strconv.Itoa(walk.Path[k]))
		}
	}
	last := strconv.Itoa(max(0, len(walk.Order)-1))
	return searchview.StackPane(view, "Call stack", calls, len(walk.Order), []string{"walk(", last, ")", " i=", last})
}
