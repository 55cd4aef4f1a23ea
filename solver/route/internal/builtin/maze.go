package builtin

import "boardwalk/solver/route/internal/notation"

// Maze sets the searches apart. The straight way east ends in a pocket, which traps greedy search. The way with the
// fewest moves, to the north, wades through a marsh that BFS does not mind. The cheapest way goes round by the south.
func Maze() notation.Map { return mustRead(maze) }

const maze = `
########################
#.....#................#
#.....#..####..######..#
#........#..555.....#..#
#..####..#..555.....#..#
#...........#####......#
#...............#......#
#......S........#...G..#
#...............#......#
#..#.....########......#
#..#..............###..#
#..####..#####.........#
#......................#
########################
`
