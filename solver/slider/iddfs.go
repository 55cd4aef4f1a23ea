package slider

import "boardwalk/solver/search"

// IDDFS is the loop of deepening.go with h = 0, so that the bound is on the depth.
var IDDFS = Algorithm{Shortest: true, Deepening: true, Algorithm: traceable{
	Name:  "iddfs",
	Title: "Deepening",
	About: "depth first to depth 0, then 1, then 2 and so on",
	Code:  deepeningCode("its depth"),
	Steps: deepeningSteps,
	Ask:   askDeepening,
	New:   func(p Problem) search.Run[Snapshot] { return newDeepening(p, blind{}) },
}}
