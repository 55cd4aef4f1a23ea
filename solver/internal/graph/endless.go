package graph

import "slices"

// A tree search remembers nothing, so it may go round a cycle for ever. This file proves that it would.
// A search that has met a cycle but may yet come to a goal is left to run.

// pathStep is one node on the way to the latest.
type pathStep struct {
	state State
	g     Cost
}

// cycleWatch looks for cycles on the path of a tree search.
type cycleWatch struct {
	cycle       []State // the latest that was met, with its first state again at its end
	unreachable *bool   // no goal can be reached at all; nil until that is asked
}

// due is true at every expansion of a short search, and then ever more rarely,
// since a look takes as long as the path and the frontier.
func (w *cycleWatch) due(setup *Setup, expanded int64) bool {
	const always = 1 << 10
	watched := setup.StopsEndless && setup.Rules.Skip == SkipNothing && !setup.obeys(expanded)
	return watched && (expanded < always || expanded&(expanded-1) == 0)
}

// lastCycle returns the end of a path, from the latest earlier visit to its last state, or nil.
func (w *cycleWatch) lastCycle(path []pathStep) []pathStep {
	last := len(path) - 1
	for first := last - 1; first >= 0; first-- {
		if path[first].state == path[last].state {
			w.cycle = nil
			for _, step := range path[first:] {
				w.cycle = append(w.cycle, step.state)
			}
			return path[first:]
		}
	}
	return nil
}

func (w *cycleWatch) noGoalInReach(setup *Setup) bool {
	if setup.Solvable {
		return false
	}
	if w.unreachable == nil {
		start := []pathStep{{state: setup.Problem.Start()}}
		everywhere := spread{allowed: func(pathStep) bool { return true }}
		w.unreachable = new(!everywhere.mayReachGoal(setup.Problem, start))
	}
	return *w.unreachable
}

func costsNothing(cycle []pathStep) bool { return cycle[0].g == cycle[len(cycle)-1].g }

// isEndless looks at the node that was expanded last.
func (s *frontierSearch) isEndless() bool {
	if !s.watch.due(&s.Setup, s.Expanded) {
		return false
	}
	var path []pathStep
	for id := s.current.id; id != noNode; id = s.nodes.at(id).parent {
		path = append(path, pathStep{s.nodes.at(id).state, s.nodes.g(id)})
	}
	slices.Reverse(path)
	// Of two nodes in a row, one may be the top of its cycle.
	if s.returnsToTop(path) || len(path) > 1 && s.returnsToTop(path[:len(path)-1]) {
		return true
	}
	switch cycle := s.watch.lastCycle(path); {
	case cycle == nil:
		return false
	case s.strategy.lastFirst && !s.Rules.DepthLimit.IsSet(): // a stack does again what it did below that state
		return true
	case s.strategy.Basis == ByH, s.strategy.HasTies() && costsNothing(cycle):
		return !s.goalComesBefore(cycle)
	}
	return !s.Rules.DepthLimit.IsSet() && s.watch.noGoalInReach(&s.Setup)
}

// returnsToTop reports whether a greedy search has come back to a state by way of nodes that all leave before it.
// Unless ties go to the oldest, no other node had a turn between the two visits, and so none will after the second.
func (s *frontierSearch) returnsToTop(path []pathStep) bool {
	ties := s.Rules.Ties
	if s.strategy.Basis != ByH || ties != Newest && ties != Alphabetical || s.Dictated != nil {
		return false
	}
	top := path[len(path)-1].state
	leavesLater := func(step pathStep) bool {
		h, topH := s.Problem.H(step.state), s.Problem.H(top)
		return h > topH || h == topH && ties == Alphabetical && s.Problem.Compare(step.state, top) > 0
	}
	cycle := s.watch.lastCycle(path)
	return cycle != nil && !slices.ContainsFunc(cycle, leavesLater)
}

// goalComesBefore takes a cycle on which f does not rise. One of its nodes will always be waiting,
// so the search takes no node whose f is above theirs. It reports whether that may leave a way to a goal.
func (s *frontierSearch) goalComesBefore(cycle []pathStep) bool {
	f := func(step pathStep) Cost { return s.measure.f(0, step.g, s.Problem.H(step.state)) }
	least, most := f(cycle[0]), f(cycle[0])
	for _, step := range cycle {
		least = min(least, f(step))
		most = max(most, f(step))
	}
	within := spread{byCost: s.strategy.Basis != ByH, allowed: func(step pathStep) bool { return f(step) <= most }}
	if s.Solvable {
		const mostWaiting, mostSeen = 1 << 20, 1 << 10
		if s.waiting > mostWaiting {
			return true
		}
		// The search would leave this cycle for a lower node, so the proof can wait for the next one.
		within.givesUp = func(step pathStep, seen int) bool { return f(step) < least || seen > mostSeen }
	}
	var waiting []pathStep
	for _, id := range s.frontier.all() {
		waiting = append(waiting, pathStep{s.nodes.at(id).state, s.nodes.g(id)})
	}
	return within.mayReachGoal(s.Problem, waiting)
}

// isEndless looks at the node that was visited last.
func (s *deepening) isEndless() bool {
	if !s.watch.due(&s.Setup, s.Expanded) {
		return false
	}
	path := make([]pathStep, len(s.path))
	for i := range s.path {
		path[i] = pathStep{s.path[i].state, s.path[i].g}
	}
	cycle := s.watch.lastCycle(path)
	if cycle == nil {
		return false
	}
	neverCut := s.strategy.Basis == ByF && costsNothing(cycle)
	return neverCut || s.watch.noGoalInReach(&s.Setup)
}

// spread is a look for a goal, from some nodes and through those that are allowed.
type spread struct {
	allowed func(pathStep) bool
	byCost  bool                               // g matters, so it follows each cheaper way
	givesUp func(step pathStep, seen int) bool // may be nil
}

// mayReachGoal is false only if the spread has looked everywhere.
func (s spread) mayReachGoal(problem Problem, queue []pathStep) bool {
	least := map[State]Cost{}
	var edges []Edge
	for ; len(queue) > 0; queue = queue[1:] {
		step := queue[0]
		g, seen := least[step.state]
		if seen && (!s.byCost || g <= step.g) || !s.allowed(step) {
			continue
		}
		if problem.IsGoal(step.state) || s.givesUp != nil && s.givesUp(step, len(least)) {
			return true
		}
		least[step.state] = step.g
		edges = problem.Successors(step.state, edges[:0])
		for _, edge := range edges {
			queue = append(queue, pathStep{edge.To, step.g + edge.Cost})
		}
	}
	return false
}
