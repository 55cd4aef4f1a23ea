package graph

// DFS is the loop of frontier_search.go over a stack. Children are pushed in
// reverse, so that the first move of the order is also the first to be followed.
var DFS = Strategy{
	Name:      "dfs",
	Title:     "Depth first",
	About:     "a stack: follow the newest state as far as it goes",
	Basis:     ByDepth,
	GoalTests: true,
	Limits:    true,
	structure: "stack",
	take:      "take the newest state",
	add:       "push it on the stack",
	lastFirst: true,
}
