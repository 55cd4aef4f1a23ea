package slider

import "boardwalk/solver/search"

// DFS is the loop of graph_search.go over a stack. Children are pushed in
// reverse, so that the first move of the order is also the first to be followed.
var DFS = Algorithm{GoalTests: true, pseudocodeFor: dfsLines.pseudocodeFor, Algorithm: traceable{
	Name:  "dfs",
	Title: "Depth first",
	About: "a stack: follow the newest state as far as it goes",
	Code:  dfsLines.code(OnExpand),
	Steps: graphSteps(OnExpand),
	Ask:   askFrontier("A stack gives up the state that was pushed last.", newer),
	New: func(p Problem) search.Run[Snapshot] {
		return newGraphSearch(p, strategy{structure: "stack", frontier: &stack{}, goalTest: p.GoalTest, reversed: true})
	},
}}

var dfsLines = graphLines{
	take: "take the newest state",
	skip: "if it was seen: skip it",
	add:  "else push it on the stack",
}
