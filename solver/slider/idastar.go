package slider

import "boardwalk/solver/search"

// IDAStar is the loop of deepening.go: depth-first search that cuts a path once
// f = g + h passes a bound, and then starts again with the least f that it cut.
var IDAStar = Algorithm{Shortest: true, Informed: true, Deepening: true, Algorithm: traceable{
	Name:  "idastar",
	Title: "IDA*",
	About: "depth first within a bound on f, raised each round",
	Code:  deepeningCode("f = g + h"),
	Steps: deepeningSteps,
	New:   func(p Problem) search.Run[Snapshot] { return newDeepening(p, p.estimator()) },
}}
