package slider

import "boardwalk/solver/search"

// Greedy is the loop of graph_search.go over a heap, by h alone. It forgets the
// moves already made, so it is quick to find a path, and the path is seldom a shortest one.
var Greedy = Algorithm{Informed: true, Algorithm: traceable{
	Name:  "greedy",
	Title: "Greedy",
	About: "the least h first, whatever it cost to get there",
	Code:  greedyLines.code(OnExpand),
	Steps: graphSteps(OnExpand),
	Ask: askFrontier("A tie goes to the older: the lower #.",
		"No state has a lower h; a tie goes to the older.", lowerH),
	New: func(p Problem) search.Run[Snapshot] {
		byH := &heap{priority: func(_, h int) int { return h }}
		return newGraphSearch(p, strategy{structure: "heap", frontier: byH, heuristic: p.estimator()})
	},
}}

var greedyLines = graphLines{
	take: "take the state with the least h",
	skip: "if it was seen: skip it",
	add:  "else add it to the heap",
}
