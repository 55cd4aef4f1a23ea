package graph

import "boardwalk/solver/search"

// Search is the textbook's search with a frontier. BFS, DFS, uniform cost, greedy search
// and A* are all this loop: they differ in which node their frontier gives up next.
func (s *frontierSearch) Search(probe *search.Probe) search.Outcome {
	for s.waiting > 0 { // while the frontier is not empty:
		if outcome := s.cannotGoOn(); outcome != search.Running {
			return outcome
		}
		// BFS:          take the oldest state
		// DFS:          take the newest state
		// uniform cost: take the state with the least g
		// greedy:       take the state with the least h
		// A*:           take the least f = g + h
		node := s.takeFromFrontier()
		if s.testsOnTaking(node) && s.Problem.IsGoal(node.state) { // if it is the goal: stop
			probe.Step(s.stopAtNode(node))
			return search.Found
		}
		if s.isClosed(&node.node) { // with a closed set: if it was expanded: drop it
			if !probe.Step(drop) {
				return search.Stopped
			}
			continue
		}
		if !probe.Step(s.expand(node)) {
			return search.Stopped
		}
		for _, edge := range s.successors { // for each child:
			child := s.generate(node, edge)
			var action search.Action
			switch {
			case child.depth > s.mostDepth: // DFS: for each child within the limit:
				action = s.cut()
			case s.Rules.GoalTest == OnGenerate && s.Problem.IsGoal(child.state): // if it is the goal: stop
				probe.Step(s.stopAtChild(child))
				return search.Found
			case s.isRepeat(child):
				action = s.skip()
			default:
				// BFS:    else add it to the queue
				// DFS:    else push it on the stack
				// others: else add it to the heap
				action = s.addToFrontier(child)
			}
			if !probe.Step(action) {
				return search.Stopped
			}
		}
	}
	if s.hasCut {
		probe.Step(cutOff)
		return search.CutOff
	}
	return search.Exhausted
}

// isRepeat is the rule that tells graph search from tree search.
func (s *frontierSearch) isRepeat(child *workingNode) bool {
	switch {
	case s.earlier == noNode:
		return false
	case s.Rules.Skip == SkipReached && s.requeues: // if seen as cheaply: skip it
		return s.nodes.g(s.earlier) <= child.g
	case s.Rules.Skip == SkipReached: // if it was seen: skip it
		return true
	case s.Rules.Skip == SkipCycles: // if it is on its own path: skip it
		return s.nodes.isOnPath(child.state, child.parent, s.earlier)
	}
	return false
}
