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

// due is true at every expansion of a short search, and then now and then, since a look takes as long as the path.
func (w *cycleWatch) due(setup *Setup, expanded int64) bool {
	const always = 1 << 10
	watched := setup.StopsEndless && setup.Rules.Skip == SkipNothing && !setup.obeys(expanded)
	return watched && (expanded < always || expanded%(64*always) == 0)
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

func (w *cycleWatch) noGoalInReach(problem Problem) bool {
	if w.unreachable == nil {
		start := []pathStep{{state: problem.Start()}}
		w.unreachable = new(!reachesGoal(problem, start, false, func(pathStep) bool { return true }))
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
	switch cycle := s.watch.lastCycle(path); {
	case cycle == nil:
		return false
	case s.strategy.lastFirst && !s.Rules.DepthLimit.IsSet(): // a stack does again what it did below that state
		return true
	case s.strategy.Basis == ByH, s.strategy.HasTies() && costsNothing(cycle):
		return !s.goalComesBefore(cycle)
	}
	return !s.Rules.DepthLimit.IsSet() && s.watch.noGoalInReach(s.Problem)
}

// goalComesBefore takes a cycle on which f does not rise. One of its nodes will always be waiting,
// so the search takes no node whose f is above theirs. It reports whether that leaves a way to a goal.
func (s *frontierSearch) goalComesBefore(cycle []pathStep) bool {
	f := func(step pathStep) Cost { return s.measure.f(0, step.g, s.Problem.H(step.state)) }
	var most Cost
	for _, step := range cycle {
		most = max(most, f(step))
	}
	var waiting []pathStep
	for _, id := range s.frontier.all() {
		waiting = append(waiting, pathStep{s.nodes.at(id).state, s.nodes.g(id)})
	}
	return reachesGoal(s.Problem, waiting, s.strategy.Basis != ByH, func(step pathStep) bool { return f(step) <= most })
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
	return neverCut || s.watch.noGoalInReach(s.Problem)
}

// reachesGoal spreads from some nodes through those that are allowed. If g matters, it follows each cheaper way.
func reachesGoal(problem Problem, queue []pathStep, byCost bool, allowed func(pathStep) bool) bool {
	least := map[State]Cost{}
	var edges []Edge
	for ; len(queue) > 0; queue = queue[1:] {
		step := queue[0]
		g, seen := least[step.state]
		if seen && (!byCost || g <= step.g) || !allowed(step) {
			continue
		}
		if problem.IsGoal(step.state) {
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
