package slider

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
		s.bound = s.leastCut // the next bound is the least one cut
	}
}

// visit searches below the node at the end of the path, which is all that the search keeps.
func (s *deepening) visit(probe *search.Probe) search.Outcome {
	if s.atGoal() { // visit: if it is the goal, stop
		probe.Step(s.stopAtGoal())
		return search.Found
	}
	if !probe.Step(s.expand()) {
		return search.Stopped
	}
	for _, move := range s.movesOnward() { // for each child but the parent:
		f := s.pushChild(move)
		// IDA*:  if f = g + h > bound: cut it
		// IDDFS: if its depth > bound: cut it
		if f > s.bound {
			s.leastCut = min(s.leastCut, f)
			s.popChild(Cut)
			if !probe.Step(cutChild) {
				return search.Stopped
			}
			continue
		}
		outcome := s.visit(probe) // else visit(the child)
		if outcome != search.Exhausted {
			return outcome
		}
		s.popChild(Searched)
	}
	return search.Exhausted
}
