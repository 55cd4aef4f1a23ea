package picture

import (
	"slices"

	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// Joint says which ways a line leaves a cell.
type Joint struct{ Up, Down, Left, Right bool }

// JointGlyphs has the character that draws each joint.
var JointGlyphs = map[Joint]string{
	{}:                                    " ",
	{Up: true}:                            "│",
	{Down: true}:                          "│",
	{Left: true}:                          "─",
	{Right: true}:                         "─",
	{Left: true, Right: true}:             "─",
	{Up: true, Down: true}:                "│",
	{Down: true, Right: true}:             "╭",
	{Down: true, Left: true}:              "╮",
	{Up: true, Right: true}:               "╰",
	{Up: true, Left: true}:                "╯",
	{Down: true, Left: true, Right: true}: "┬",
	{Up: true, Left: true, Right: true}:   "┴",
	{Up: true, Down: true, Right: true}:   "├",
	{Up: true, Down: true, Left: true}:    "┤",
	{Up: true, Down: true, Left: true, Right: true}: "┼",
}

// DrawFork joins a column above to columns below, on one row.
func DrawFork(a canvas.Area, from int, to []int) {
	least, most := min(from, to[0]), max(from, to[len(to)-1])
	for x := least; x <= most; x++ {
		ways := Joint{Up: x == from, Down: slices.Contains(to, x), Left: x > least, Right: x < most}
		a.Put(x, 0, JointGlyphs[ways], canvas.Ink{Fg: role.Border})
	}
}
