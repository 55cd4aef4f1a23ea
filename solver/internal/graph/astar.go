package graph

// AStar is the loop of frontier_search.go over a heap, by f = g + h: the cost so far and
// the cost guessed. If h never guesses too much, the first path to the goal is a cheapest one.
// With a weight it goes by f = g + W·h, and promises less: see Weight.
var AStar = Strategy{
	Name:      "astar",
	Title:     "A*",
	About:     "the least f = g + h first",
	Basis:     ByF,
	structure: "heap",
	take:      "take the least f = g + h",
	add:       "add it to the heap",
	requeues:  true,
}
