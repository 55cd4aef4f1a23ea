package slider

import "boardwalk/solver/search"

// DFS is graph search over a stack. Children are pushed in reverse, so that the
// first move of the order is also the first to be followed.
var DFS = Algorithm{GoalTests: true, Algorithm: script{
	Name:  "dfs",
	Title: "Depth first",
	About: "a stack: follow the newest state as far as it goes",
	Code:  graphCode("take the newest state", "if it was seen: skip it", "else push it on the stack"),
	Steps: graphSteps,
	Ask:   askFrontier("A stack gives up the state that was pushed last.", newer),
	New: func(p Problem) search.Run[Snapshot] {
		return newGraphSearch(p, strategy{structure: "stack", frontier: &stack{}, reversed: true, earlyGoal: p.GoalTest == OnGenerate})
	},
}}
