package graph

// BFS is the loop of frontier_search.go over a queue. States leave in order of
// depth, so the first path to the goal has the fewest edges, whatever they cost.
var BFS = Strategy{
	Name:      "bfs",
	Title:     "Breadth first",
	About:     "a queue: every state at one depth before the next",
	Basis:     ByDepth,
	GoalTests: true,
	structure: "queue",
	take:      "take the oldest state",
	add:       "add it to the queue",
}
