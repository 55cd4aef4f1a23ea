package slider

import "boardwalk/solver/search"

// AStar is graph search by f = g + h: the moves made and the moves guessed.
// Since h never guesses too many, the first path to the goal is a shortest one.
var AStar = Algorithm{Shortest: true, Informed: true, Algorithm: script{
	Name:  "astar",
	Title: "A*",
	About: "the least f = g + h first",
	Code:  graphCode("take the least f = g + h", "if seen as cheaply: skip it", "else add it to the heap"),
	Steps: graphSteps,
	Ask:   askFrontier("No state has a lower f = g + h; a tie goes to the lower h, and then to the older.", lowerF),
	New: func(p Problem) search.Run[Snapshot] {
		byF := &heap{priority: func(g, h int) int { return g + h }}
		return newGraphSearch(p, strategy{structure: "heap", frontier: byF, heuristic: p.estimator(), requeues: true})
	},
}}
