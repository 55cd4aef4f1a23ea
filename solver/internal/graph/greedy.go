package graph

// Greedy is the loop of frontier_search.go over a heap, by h alone. It forgets the
// cost so far, so it is quick to find a path, and the path is seldom a cheapest one.
var Greedy = Strategy{
	Name:      "greedy",
	Title:     "Greedy",
	About:     "the least h first, whatever it cost to get there",
	Basis:     ByH,
	structure: "heap",
	take:      "take the state with the least h",
	add:       "add it to the heap",
}
