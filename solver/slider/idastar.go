package slider

import "boardwalk/solver/search"

// IDAStar is the loop of deepening.go: depth-first search that cuts a path once
// f = g + h passes a bound, and then starts again with the least f that it cut.
// With a weight the bound is on f = g + W·h, and it promises less: see Weight.
var IDAStar = Algorithm{
	Shortest: true, Informed: true, Deepening: true, Weighs: true,
	pseudocodeFor: idaStarPseudocode,
	Algorithm: traceable{
		Name:  "idastar",
		Title: "IDA*",
		About: "depth first within a bound on f, raised each round",
		Code:  deepeningCode("f = g + h"),
		Steps: deepeningSteps,
		Ask:   askDeepening,
		New:   func(p Problem) search.Run[Snapshot] { return newDeepening(p, p.estimator()) },
	},
}

func idaStarPseudocode(p Problem) ([]string, []step) {
	if p.Weight.IsSet() { // "f = " would leave no room for the decimals
		return deepeningCode(p.Weight.Formula()), deepeningSteps
	}
	return deepeningCode("f = g + h"), deepeningSteps
}
