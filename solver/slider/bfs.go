package slider

import "boardwalk/solver/search"

// BFS is the loop of graph_search.go over a queue. States leave in order of
// depth, so the first path to the goal is a shortest one.
var BFS = Algorithm{Shortest: true, GoalTests: true, pseudocodeFor: bfsLines.pseudocodeFor, Algorithm: traceable{
	Name:  "bfs",
	Title: "Breadth first",
	About: "a queue: every state at one depth before the next",
	Code:  bfsLines.code(OnExpand),
	Steps: graphSteps(OnExpand),
	Ask:   askFrontier(numberingHint, "A queue gives up the state that has waited longest.", older),
	New: func(p Problem) search.Run[Snapshot] {
		return newGraphSearch(p, strategy{structure: "queue", frontier: &queue{}, goalTest: p.GoalTest})
	},
}}

var bfsLines = graphLines{
	take: "take the oldest state",
	skip: "if it was seen: skip it",
	add:  "else add it to the queue",
}
