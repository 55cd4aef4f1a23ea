package mark

import (
	"fmt"
	"slices"

	"boardwalk/solver/mark/internal/bugs"
	"boardwalk/solver/mark/internal/read"
	"boardwalk/solver/search"
	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

// comparison is how far a log agrees with one search's own.
type comparison struct {
	variant
	search slider.Algorithm
	agreed int          // how many boards are the same
	own    slider.Board // what the search takes next, if it goes on
	step   int64        // at which step of its trace
}

// difference words the first step at which a log leaves the search.
func (c comparison) difference(log []read.Board) string {
	logged := log[c.agreed].Board
	own := "has ended"
	if c.own != (slider.Board{}) {
		own = "takes " + spaced(c.own)
	}
	words := fmt.Sprintf("step %s of its log expands %s, where %s %s",
		text.Number(c.agreed+1), spaced(logged), c.describe(c.search), own)
	if slices.ContainsFunc(log[:c.agreed], func(b read.Board) bool { return b.Board == logged }) {
		words += "; it was expanded before, so repeats are not skipped"
	}
	return words
}

// mostCompared bounds the boards of a log that are compared.
const mostCompared = 20_000

// compareLog runs one search beside the log, up to their first difference.
func (m sliderMarker) compareLog(log []read.Board, algorithm slider.Algorithm, v variant) comparison {
	c := comparison{variant: v, search: algorithm}
	problem := c.appliedTo(m.problem)
	var expanded int64
	algorithm.For(problem).Trace(problem, 1, func(frame search.Frame[slider.Snapshot]) bool {
		now := frame.State
		atGoal := now.Current.Board == problem.Goal && c.agreed > 0 && log[c.agreed-1].Board != problem.Goal
		if now.Expanded == expanded && !atGoal {
			return true
		}
		expanded = now.Expanded
		c.step = frame.Step
		if now.Current.Board != log[c.agreed].Board {
			c.own = now.Current.Board
			return false
		}
		c.agreed++
		return c.agreed < len(log) && m.ctx.Err() == nil
	})
	return c
}

// closestSearch returns the search, under any of the known rules, whose own log agrees the longest.
func (m sliderMarker) closestSearch(log []read.Board, named *slider.Algorithm) comparison {
	algorithms := []slider.Algorithm{slider.BFS, slider.AStar, slider.DFS, slider.Greedy}
	if isKnown(named) {
		algorithms = []slider.Algorithm{*named}
	}
	best := comparison{agreed: -1}
	for _, algorithm := range algorithms {
		for _, v := range m.counts.variants(algorithm) {
			if v.GoalTest != slider.OnExpand || v.heuristic.StandIn() != v.heuristic {
				continue // the other goal test only ends the same log sooner
			}
			if c := m.compareLog(log, algorithm, v); c.agreed > best.agreed {
				best = c
			}
			if best.agreed == len(log) {
				return best
			}
		}
	}
	return best
}

// checkLog compares a log of expanded boards with the search's own, and reports whether it is that, to the goal.
func (m sliderMarker) checkLog(f *findings, log []read.Board, algorithm *slider.Algorithm, hasPath bool) bool {
	f.saw("a log of "+text.Count(len(log), "expanded board"), log[0].Line, log[len(log)-1].Last)
	captioned := isLogged(log)
	endsAtGoal := log[len(log)-1].Board == m.problem.Goal
	if log[0].Board != m.problem.Start {
		log = slices.Insert(slices.Clone(log), 0, read.Board{Board: m.problem.Start, Line: log[0].Line})
	}
	if orphan := m.firstOrphan(log); orphan >= 0 {
		m.checkOrphan(f, log, orphan, hasPath)
		return false
	}
	if len(log) > mostCompared {
		log = log[:mostCompared]
		f.note("only the first " + text.Number(mostCompared) + " boards of its log were compared")
	}
	c := m.closestSearch(log, algorithm)
	if c.agreed == len(log) || c.agreed == len(log)-1 && endsAtGoal {
		f.note("its log matches " + c.describe(c.search))
		return endsAtGoal
	}
	at := log[c.agreed]
	difference := c.difference(log)
	isBFS := algorithm != nil && algorithm.Name == slider.BFS.Name
	switch {
	case isBFS && captioned && m.skipsShallower(log):
		spot := &Spot{At: c.step, Search: &slider.Result{Algorithm: c.search, Problem: c.appliedTo(m.problem)}}
		f.fault(at.Line, wrongOrder, spot, difference)
		f.blame("a deeper board is expanded while a shallower one waits; the frontier must be a queue with every child")
	case captioned || hasPath && c.agreed > 2:
		f.note(fmt.Sprintf("line %d: %s", at.Line, difference))
	default:
		f.doubt(at.Line, "", "these boards are no path, and may be a log; "+difference)
	}
	return false
}

// checkOrphan reports a board of a log that no move leads to from an earlier one.
func (m sliderMarker) checkOrphan(f *findings, log []read.Board, orphan int, hasPath bool) {
	at := log[orphan]
	message := fmt.Sprintf("step %s of its log is not one move from any board before it", text.Number(orphan+1))
	parent := slices.IndexFunc(log[:orphan], func(b read.Board) bool { return bugs.Wrapped(b.Board, at.Board) })
	switch {
	case parent >= 0:
		message = fmt.Sprintf("step %s of its log is %s, which is not one move from %s or any board before it",
			text.Number(orphan+1), spaced(at.Board), spaced(log[parent].Board))
		f.fault(at.Line, illegalMove, &Spot{Start: &log[parent].Board}, message)
		f.blame(bugs.Wraps)
	case hasPath:
		f.note(fmt.Sprintf("line %d: %s, so the log was not compared", at.Line, message))
	default:
		f.doubt(at.Line, "", message)
	}
}

// skipsShallower reports whether a log opens a depth before it has finished the one above, as no BFS does.
func (m sliderMarker) skipsShallower(log []read.Board) bool {
	depthOf := map[slider.Board]int{m.problem.Start: 0}
	waiting := map[slider.Board]bool{m.problem.Start: true} // at the depth that is being expanded
	deeper := map[slider.Board]bool{}
	depth := 0
	for _, board := range log {
		if len(waiting) == 0 {
			waiting, deeper = deeper, waiting
			depth++
		}
		if depthOf[board.Board] > depth {
			return board.Board != m.problem.Goal // a search may log the goal as soon as it is generated
		}
		delete(waiting, board.Board)
		for _, child := range neighbours(board.Board) {
			if _, known := depthOf[child]; !known {
				depthOf[child] = depth + 1
				deeper[child] = true
			}
		}
	}
	return false
}
