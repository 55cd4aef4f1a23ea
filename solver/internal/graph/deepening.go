package graph

import "boardwalk/solver/search"

// Search is iterative deepening, for both IDDFS and IDA*. The first bound is the start's f.
func (s *deepening) Search(probe *search.Probe) search.Outcome {
	for {
		if !probe.Step(s.beginRound()) {
			return search.Stopped
		}
		outcome := s.visit(probe) // for each bound: visit(the start)
		if outcome != search.Exhausted {
			return outcome
		}
		if s.leastCut == nothingCut {
			probe.Step(lastRound)
			return search.Exhausted
		}
		s.bound = s.leastCut // the next bound is the least one cut
	}
}

// visit searches below the node at the end of the path, which is all that the search keeps.
func (s *deepening) visit(probe *search.Probe) search.Outcome {
	if s.Problem.IsGoal(s.last().state) { // visit: if it is the goal, stop
		probe.Step(s.stopAtGoal())
		return search.Found
	}
	if !probe.Step(s.expand()) {
		return search.Stopped
	}
	if outcome := s.cannotGoOn(); outcome != search.Running {
		return outcome
	}
	// By the rule for skipping, one of these:
	//   for each child but the parent:
	//   for each child not on the path:
	//   for each child:
	for _, edge := range s.last().successors {
		child := s.generate(edge)
		// IDA*:  if f = g + h > bound: cut it
		// IDDFS: if its depth > bound: cut it
		if child.f > s.bound {
			if !probe.Step(s.cut(child)) {
				return search.Stopped
			}
			continue
		}
		s.push(edge, child)
		outcome := s.visit(probe) // else visit(the child)
		if outcome != search.Exhausted {
			return outcome
		}
		s.pop()
	}
	return search.Exhausted
}
