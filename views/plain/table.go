package plain

import (
	"fmt"
	"strings"

	"boardwalk/views/internal/widget"
)

// table lines up rows of cells, the first column to the left and the rest to the right.
func table(rows [][]string) string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for c, cell := range row {
			widths[c] = max(widths[c], len(cell))
		}
	}
	var out strings.Builder
	for _, row := range rows {
		fmt.Fprintf(&out, "%-*s", widths[0], row[0])
		for c, cell := range row[1:] {
			fmt.Fprintf(&out, "  %*s", widths[c+1], cell)
		}
		out.WriteByte('\n')
	}
	return out.String()
}

// PowerOfTen writes 10 to a power briefly: 1, 10, 100, 1k and so on.
func PowerOfTen(power int) string { return widget.PowerOfTen(power) }
