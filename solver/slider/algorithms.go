package slider

import "boardwalk/solver/search"

// Problem is a board to solve, and the rules to count by.
type Problem struct {
	Start, Goal Board
	Rules
	Memory int64 // bytes; 0 means search.DefaultMemory
}

// Algorithm is a way to search, with what it can promise.
type Algorithm struct {
	search.Algorithm[Problem, Snapshot]
	Shortest  bool // its path is a shortest one
	GoalTests bool // it follows Rules.GoalTest
	Informed  bool // it uses the problem's heuristic
	Deepening bool // it remembers no states, so it cannot prove a board unsolvable
}

type (
	script = search.Algorithm[Problem, Snapshot]
	step   = search.Step[Snapshot]
)

// Algorithms is the table that the app, the commands and the help all read.
var Algorithms = []Algorithm{
	BFS,
	DFS,
}
