package builtin

import "boardwalk/solver/route/internal/notation"

// Maze sets the searches apart. The straight way ends in a pocket, from which greedy search escapes by the long way
// to the north. BFS takes the fewest moves, through a marsh. The cheapest way goes round the marsh, to the south.
func Maze() notation.Map { return mustRead(maze) }

const maze = `
########################
#........#.............#
#..###...#..########...#
#....#...#.........#...#
#....#.............#...#
#........###########...#
#..............#.......#
#....S.........#...G...#
#..............#.......#
#..#...#########.......#
#..#......555......##..#
#..###..#########...#..#
#......................#
########################
`
