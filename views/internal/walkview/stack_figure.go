package walkview

import (
	"fmt"

	"boardwalk/solver/permute"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/vector"
)

// StackFigure lists the calls that a swap walk has under way, under their title.
func StackFigure(walk permute.Snapshot) (string, vector.Drawing) {
	var rows [][]string
	for k := len(walk.Path); k >= 0; k-- {
		swapped := ""
		if k < len(walk.Path) {
			swapped = fmt.Sprint(walk.Path[k])
		}
		rows = append(rows, []string{fmt.Sprintf("walk(%d)", k), swapped})
	}
	return "Call stack, top first", diagram.Table([]string{"call", "i"}, rows)
}
