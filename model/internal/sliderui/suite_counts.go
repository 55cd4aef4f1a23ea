package sliderui

import (
	"cmp"
	"fmt"
	"slices"

	"boardwalk/model/internal/suite"
	"boardwalk/solver/slider"
	"boardwalk/solver/statespace"
	"boardwalk/solver/text"
)

// seenRule is when a breadth-first search takes a state for seen.
type seenRule int

const (
	whenAdded      seenRule = iota // as it should
	whenTaken                      // and every copy in the queue is expanded
	whenTakenFirst                 // and later copies are dropped, but counted
	onlyTheParent
	never
)

var inflations = map[seenRule]string{
	whenTaken: "states are marked as seen too late, when they leave the queue, so some are expanded several times; " +
		"mark each as it joins the queue",
	whenTakenFirst: "states are marked as seen too late, when they leave the queue, so some are queued and counted " +
		"several times; mark each as it joins the queue",
	onlyTheParent: "only the move straight back is skipped, so other repeats are expanded again; " +
		"keep a set of seen states",
	never: "no state is ever skipped as seen, so the search goes back and forth; keep a set of seen states",
}

// countedSearch is one way to write breadth-first search and count its nodes.
type countedSearch struct {
	marking    seenRule
	order      []slider.Move
	onGenerate bool  // the goal is tested when it is made
	extra      int64 // 1 if the last node counts too
}

// count runs the search, and gives up above a number of nodes.
func (s countedSearch) count(start, goal slider.Board, most int64) int64 {
	type node struct{ board, parent slider.Board }
	queue := []node{{board: start}}
	seen := map[slider.Board]bool{start: s.marking == whenAdded}
	count := s.extra
	for ; len(queue) > 0 && count <= most && queue[0].board != goal; queue = queue[1:] {
		current := queue[0]
		count++
		if s.marking == whenTakenFirst && seen[current.board] {
			continue
		}
		seen[current.board] = s.marking <= whenTakenFirst
		for _, move := range s.order {
			child, legal := current.board.Slide(move)
			switch {
			case !legal, seen[child], s.marking == onlyTheParent && child == current.parent:
				continue
			case s.onGenerate && child == goal:
				return count
			case s.marking == whenAdded:
				seen[child] = true
			}
			queue = append(queue, node{child, current.board})
		}
	}
	return count
}

// countedSearches lists every way, the right ones first.
func countedSearches() (searches []countedSearch) {
	for marking := range never + 1 {
		for _, order := range slider.Orders() {
			var moves []slider.Move
			for _, letter := range order.String() {
				moves = append(moves, slider.Move(slices.Index([]rune("UDLR"), letter)))
			}
			for _, onGenerate := range []bool{false, true} {
				searches = append(searches,
					countedSearch{marking, moves, onGenerate, 0}, countedSearch{marking, moves, onGenerate, 1})
			}
		}
	}
	return searches
}

// statedCount is the number of nodes that a program gave with a right answer.
type statedCount struct {
	start, goal slider.Board
	nodes       int64
	solvable    bool
}

// remark explains counts of nodes that are higher than a right search's, or else a search that is right but slow.
func (c *commands) remark(rs suite.Results) string {
	var stated []statedCount
	for _, r := range rs.Where(suite.Result.Passed) {
		start, _ := slider.Parse(r.Spelling.Input, c.parser.shape) // boardwalk wrote it
		goal, _ := c.parser.Goal.For(start.Shape)
		if r.Gist.Nodes > 0 {
			stated = append(stated, statedCount{start, goal, r.Gist.Nodes, slider.ParityOf(start, goal).Solvable()})
		}
	}
	return cmp.Or(inflatedBFS(stated), aboveTheStates(stated), c.misledAStar(stated), slowness(rs))
}

func slowness(rs suite.Results) string {
	timesOut := func(r suite.Result) bool { return r.Verdict == suite.Timeout }
	if !rs[0].Passed() || !rs.Failures().All(timesOut) {
		return ""
	}
	return "no answer is wrong, but some take too long; check that repeated states are skipped, and that they are " +
		"looked up in a set and not in a list, or allow more time with --timeout"
}

// inflatedBFS names the marking that gives every stated count, unless a right one does.
func inflatedBFS(stated []statedCount) string {
	const fewest, mostNodes = 3, 30_000
	isUseless := func(s statedCount) bool { return !s.solvable || s.start == s.goal || s.nodes > mostNodes }
	stated = slices.DeleteFunc(slices.Clone(stated), isUseless)
	if len(stated) < fewest {
		return ""
	}
	for _, search := range countedSearches() {
		differs := func(s statedCount) bool { return search.count(s.start, s.goal, s.nodes) != s.nodes }
		if slices.ContainsFunc(stated, differs) {
			continue
		}
		right := search
		right.marking = whenAdded
		for _, s := range stated {
			if needed := right.count(s.start, s.goal, s.nodes); needed < s.nodes {
				return fmt.Sprintf("%s. On %s it counts %s nodes, where %s are enough",
					inflations[search.marking], s.start, text.Number(s.nodes), text.Number(needed))
			}
		}
		return ""
	}
	return ""
}

// aboveTheStates takes the count on a 3x3 board with no solution, which no order or tie changes.
func aboveTheStates(stated []statedCount) string {
	states := slider.Reachable(slider.Classic)
	generated := states * 24 / 9 // the gap has 24 moves from its 9 cells
	for _, s := range stated {
		exhausted := s.start.Shape == slider.Classic && !s.solvable
		if exhausted && s.nodes > states+1 && s.nodes != generated && s.nodes != generated+1 {
			return fmt.Sprintf("some states are counted more than once; on %s it counts %s nodes, but only %s states "+
				"can be reached. If those are the nodes expanded, drop a state that leaves the frontier a second time",
				s.start, text.Number(s.nodes), text.Number(states))
		}
	}
	return ""
}

// misledAStar points to h if A* does far more work than it would with the weakest usual h.
// An h that aims at another goal finds shortest paths all the same, so nothing else shows it.
func (c *commands) misledAStar(stated []statedCount) string {
	const fewestNodes, mostNodes = 500, 200_000
	a, skip := c.parser.Algorithm, c.parser.Problem.Skip
	if a == nil || a.Name != slider.AStar.Name || skip != statespace.SkipReached && skip != statespace.SkipExpanded {
		return ""
	}
	for _, s := range stated {
		if !s.solvable || !s.start.Small() || s.nodes < fewestNodes || s.nodes > mostNodes {
			continue
		}
		problem := slider.Problem{Start: s.start, Goal: s.goal, Heuristic: slider.Misplaced}
		weak := slider.AStar.Solve(c.Ctx, problem, nil)
		if s.nodes > 4*weak.Generated { // which leaves room for other ties, and for other ways to count
			return fmt.Sprintf("h does not lead the search; on %s it counts %s nodes, where even the misplaced tiles "+
				"need only %s. Test your h alone with boardwalk heuristic slider",
				s.start, text.Number(s.nodes), text.Number(weak.Expanded))
		}
	}
	return ""
}
