package slider

import "boardwalk/solver/search"

// Search is the textbook's graph search. BFS, DFS, greedy search and A* are all
// this loop: they differ in which node their frontier gives up next.
func (s *graphSearch) Search(probe *search.Probe) search.Outcome {
	for s.frontierSize > 0 { // while the frontier is not empty:
		if s.Bytes() > s.memory {
			return search.Limit
		}
		// BFS:    take the oldest state
		// DFS:    take the newest state
		// greedy: take the state with the least h
		// A*:     take the least f = g + h
		node := s.takeFromFrontier()
		if s.testsOnTaking(node) && s.isGoal(node) { // if it is the goal: stop
			probe.Step(s.stopAtNode(node))
			return search.Found
		}
		if !probe.Step(s.expand(node)) {
			return search.Stopped
		}
		for _, move := range s.movesFrom(node) { // for each child:
			child := s.generate(node, move)
			if child.g > s.mostDepth { // DFS: for each child within the limit:
				if !probe.Step(s.cut()) {
					return search.Stopped
				}
				continue
			}
			if s.goalTest == OnGenerate && s.isGoal(child) { // if it is the goal: stop
				probe.Step(s.stopAtChild(child))
				return search.Found
			}
			var action search.Action
			if child.wasReached() && !s.isCheaperWay(child) {
				// A*, DFS with a limit: if seen as cheaply: skip it
				// others:               if it was seen: skip it
				action = s.skip()
			} else {
				// BFS:        else add it to the queue
				// DFS:        else push it on the stack
				// greedy, A*: else add it to the heap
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
