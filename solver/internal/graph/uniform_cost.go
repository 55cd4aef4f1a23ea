package graph

// UniformCost is the loop of frontier_search.go over a heap, by g: the cost so far.
// States leave in order of that cost, so the first path to the goal is a cheapest one.
var UniformCost = Strategy{
	Name:      "ucs",
	Title:     "Uniform cost",
	About:     "the least g first: the cheapest way so far",
	Basis:     ByG,
	structure: "heap",
	take:      "take the state with the least g",
	add:       "add it to the heap",
	requeues:  true,
}
