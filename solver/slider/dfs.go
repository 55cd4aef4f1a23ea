package slider

import "boardwalk/solver/search"

// DFS is the loop of graph_search.go over a stack. Children are pushed in
// reverse, so that the first move of the order is also the first to be followed.
//
// Under a depth limit it must take a state again when it meets it at a lesser depth: the
// first visit had fewer moves left, and may have been cut off just short of the goal.
var DFS = Algorithm{GoalTests: true, Limits: true, pseudocodeFor: dfsPseudocode, Algorithm: traceable{
	Name:  "dfs",
	Title: "Depth first",
	About: "a stack: follow the newest state as far as it goes",
	Code:  dfsLines.code(OnExpand),
	Steps: graphSteps(OnExpand),
	Ask:   askFrontier(numberingHint, "A stack gives up the state that was pushed last.", newer),
	New: func(p Problem) search.Run[Snapshot] {
		return newGraphSearch(p, strategy{
			structure: "stack", frontier: &stack{}, goalTest: p.GoalTest, reversed: true,
			depthLimit: p.DepthLimit, requeues: p.DepthLimit.IsSet(),
		})
	},
}}

var dfsLines = graphLines{
	take: "take the newest state",
	skip: "if it was seen: skip it",
	add:  "else push it on the stack",
}

func dfsPseudocode(p Problem) ([]string, []step) {
	lines := dfsLines
	if p.DepthLimit.IsSet() {
		lines.children = "for each child within the limit:"
		lines.skip = aStarLines.skip
	}
	return lines.pseudocodeFor(p)
}
