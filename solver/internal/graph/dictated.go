package graph

// Dictation has a search take the states that somebody else chose, in place of those that its frontier would give.
type Dictation struct{ States []State }

// Verdict is how one dictated choice stands to the search's own rule.
type Verdict struct {
	Taken, Due Node[State] // Due is the node that the search itself would have taken
	Fair       bool        // the two are one node, or they tie, so that another rule for ties could take either
}

// dictatedNode returns the waiting node of the next dictated state, or noNode if there is none.
func (s *frontierSearch) dictatedNode() nodeID {
	if len(s.verdicts) == len(s.Dictated.States) {
		return noNode
	}
	state := s.Dictated.States[len(s.verdicts)]
	if s.Rules.Skip == SkipReached {
		if id := s.reached.get(int32(state)); id != noNode && !s.nodes.at(id).gone {
			return id
		}
		return noNode
	}
	for _, id := range s.frontier.next(s.frontier.size()) {
		if n := s.nodes.at(id); n.state == state && !n.gone {
			return id
		}
	}
	return noNode
}

// takeDictated leaves the node in the frontier's structure, where it will be passed over.
func (s *frontierSearch) takeDictated() nodeID {
	id := s.dictatedNode()
	taken := s.show(id)
	due := s.showFrontier()[0]
	ties := s.measure.f(taken.Depth, taken.G, taken.H) == s.measure.f(due.Depth, due.G, due.H)
	s.verdicts = append(s.verdicts, Verdict{Taken: taken, Due: due, Fair: ties})
	return id
}
