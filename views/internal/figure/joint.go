package figure

import (
	"slices"

	"boardwalk/views/internal/canvas"
)

// joint says which ways a line leaves a cell.
type joint struct{ up, down, left, right bool }

var jointGlyphs = map[joint]string{
	{}:                                    " ",
	{up: true}:                            "│",
	{down: true}:                          "│",
	{left: true}:                          "─",
	{right: true}:                         "─",
	{left: true, right: true}:             "─",
	{up: true, down: true}:                "│",
	{down: true, right: true}:             "╭",
	{down: true, left: true}:              "╮",
	{up: true, right: true}:               "╰",
	{up: true, left: true}:                "╯",
	{down: true, left: true, right: true}: "┬",
	{up: true, left: true, right: true}:   "┴",
	{up: true, down: true, right: true}:   "├",
	{up: true, down: true, left: true}:    "┤",
	{up: true, down: true, left: true, right: true}: "┼",
}

// drawFork joins a column above to columns below, on one row.
func drawFork(a canvas.Area, from int, to []int) {
	least, most := min(from, to[0]), max(from, to[len(to)-1])
	for x := least; x <= most; x++ {
		ways := joint{up: x == from, down: slices.Contains(to, x), left: x > least, right: x < most}
		a.Put(x, 0, jointGlyphs[ways], canvas.Ink{Fg: canvas.Border})
	}
}
