package sliderui

import (
	"cmp"
	"slices"
	"strings"

	"boardwalk/model/internal/suite"
	"boardwalk/solver/mark"
	"boardwalk/solver/slider"
)

// diagnosis reads the pattern of failures on the built-in boards.
type diagnosis struct {
	algorithm *slider.Algorithm // nil if none was named
	weighted  bool              // so that a trap allows a longer path, and tells nothing
}

func (d diagnosis) cause(rs suite.Results) string {
	wrong := rs.With(mark.Fail) // a deep board that is too slow says nothing against the cause of a wrong answer
	switch {
	case rs.FailJust(atGoal):
		return "a start that is already the goal is not handled: test it before any move, and print a depth of 0"
	case rs.FailJust(unsolvable) && len(rs.With(suite.Timeout)) == 0:
		return `a board with no solution is not handled: when the frontier is empty, stop and print "No solution"`
	case wrong.AllShow(mark.WrongDenial):
		return denialCause(rs)
	case wrong.AllShow(mark.NotBest) && d.algorithm != nil:
		return d.longPathCause(rs)
	}
	return ""
}

// denialCause explains why boards that have a solution are said to have none.
func denialCause(rs suite.Results) string {
	const shallow = 5
	judged := rs.Where(func(r suite.Result) bool {
		return r.Tag != unsolvable && (r.Passed() || r.Verdict == mark.Fail)
	})
	// To count the gap as a tile adds a pair for each cell before it.
	followsTheGap := func(r suite.Result) bool { return r.Failed() == (strings.Index(r.Input, "0")%2 == 1) }
	first := slices.IndexFunc(judged, suite.Result.Failed)
	switch {
	case first < 0:
		return ""
	case len(judged) > shallow && judged.All(followsTheGap):
		return "the test for a solution counts the gap as a tile; leave it out when you count the inversions"
	case first > shallow && judged[first:].All(suite.Result.Failed):
		return "the search gives up too soon: a limit on its depth or its nodes stops it before the deep boards"
	}
	return ""
}

// longPathCause explains paths that reach the goal, but are not the shortest.
func (d diagnosis) longPathCause(rs suite.Results) string {
	const longestGreedyPath = 400 // far above any that a search led by h finds
	wanders := slices.ContainsFunc(rs, func(r suite.Result) bool { return r.Gist.Moves > longestGreedyPath })
	switch name := d.algorithm.Name; {
	case name == slider.BFS.Name && wanders:
		return "the frontier is used as a stack, so the search goes depth first; take the oldest state, not the newest"
	case name == slider.AStar.Name && wanders:
		return "the frontier does not give the least f first; a heap that gives the greatest, or a stack, wanders so"
	case name == slider.AStar.Name && !d.weighted:
		return cmp.Or(heuristicCause(rs), waitingCause(rs))
	case name == slider.IDDFS.Name:
		return "a round misses short paths; " +
			"skip only the states on the current path, and raise the limit by one at a time"
	}
	return ""
}

func trapped(rs suite.Results, tags ...suite.Tag) bool {
	return len(rs.Tagged(tags...).With(mark.Fail)) > 0
}

func heuristicCause(rs suite.Results) string {
	const longestWeightedPath = 2 * 31 // with a weight of 2, on the deepest board
	strays := slices.ContainsFunc(rs, func(r suite.Result) bool { return r.Gist.Moves > longestWeightedPath })
	switch {
	case trapped(rs, greedyTrap), strays && trapped(rs, weightTrap, improveTrap):
		return "h outweighs g, so the search is greedy; " +
			"order the frontier by g + h, with an h that never guesses too high"
	case trapped(rs, weightTrap), trapped(rs, gapTrap) && !trapped(rs, improveTrap):
		return "h guesses too high on some boards, as when it has a weight or counts the gap; " +
			"boardwalk heuristic slider tests it"
	}
	return ""
}

func waitingCause(rs suite.Results) string {
	if !trapped(rs, improveTrap, misplacedTrap) {
		return ""
	}
	return "a waiting state is never improved; " +
		"when a shorter way reaches a state in the frontier, it must replace the old"
}
