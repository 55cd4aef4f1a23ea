package slider

import "boardwalk/solver/search"

// AStar is the loop of graph_search.go over a heap, by f = g + h: the moves made and the
// moves guessed. Since h never guesses too many, the first path to the goal is a shortest one.
// With a weight it goes by f = g + W·h, and promises less: see Weight.
var AStar = Algorithm{
	Shortest: true, Informed: true, Weighs: true,
	pseudocodeFor: aStarPseudocode,
	Algorithm: traceable{
		Name:  "astar",
		Title: "A*",
		About: "the least f = g + h first",
		Code:  aStarLines.code(OnExpand),
		Steps: graphSteps(OnExpand),
		Ask: askFrontier("Ties: the lower h, then the lower #.",
			"No state has a lower f; a tie goes to the lower h, and then to the older.", lowerF),
		New: func(p Problem) search.Run[Snapshot] {
			var byF frontier = &heap{priority: func(g, h int) int { return g + h }}
			if p.Weight.IsSet() {
				byF = &weightedHeap{weight: p.Weight}
			}
			bestFirst := strategy{structure: "heap", frontier: byF, heuristic: p.estimator(), requeues: true}
			return newGraphSearch(p, bestFirst)
		},
	},
}

var aStarLines = graphLines{
	take: "take the least f = g + h",
	skip: "if seen as cheaply: skip it",
	add:  "else add it to the heap",
}

func aStarPseudocode(p Problem) ([]string, []step) {
	lines := aStarLines
	lines.take = "take the least f = " + p.Weight.Formula()
	return lines.code(OnExpand), graphSteps(OnExpand)
}
