package slider

import "boardwalk/solver/search"

// BFS is graph search over a queue. States leave in order of depth, so the
// first path to the goal is a shortest one.
var BFS = Algorithm{Shortest: true, GoalTests: true, Algorithm: script{
	Name:  "bfs",
	Title: "Breadth first",
	About: "a queue: every state at one depth before the next",
	Code:  graphCode("take the oldest state", "if it was seen: skip it", "else add it to the queue"),
	Steps: graphSteps,
	Ask:   askFrontier("A queue gives up the state that has waited longest.", older),
	New: func(p Problem) search.Run[Snapshot] {
		return newGraphSearch(p, strategy{structure: "queue", frontier: &queue{}, earlyGoal: p.GoalTest == OnGenerate})
	},
}}
