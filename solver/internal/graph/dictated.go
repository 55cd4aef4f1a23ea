package graph

// Dictation has a search take the states that somebody else chose, in place of those that its frontier would give.
type Dictation struct {
	States []State
	GoesOn bool // after them the search chooses for itself
}

// Verdict is how one dictated choice stands to the search's own rule.
type Verdict struct {
	Taken, Due Node[State] // Due is the node that the search itself would have taken
	Fair       bool        // the two are one node, or they tie, so that another rule for ties could take either
}

// dictatedNode returns the waiting node of the next dictated state, or noNode if there is none.
func (s *frontierSearch) dictatedNode() nodeID {
	switch {
	case len(s.verdicts) < len(s.Dictated.States):
	case s.Dictated.GoesOn:
		return s.dueNode()
	default:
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

// dueNode is the one that the frontier would give up next.
func (s *frontierSearch) dueNode() nodeID {
	for s.nodes.at(s.frontier.next(1)[0]).gone {
		s.frontier.pop()
	}
	return s.frontier.next(1)[0]
}

// takeDictated leaves the node in the frontier's structure, where it will be passed over.
func (s *frontierSearch) takeDictated() nodeID {
	id := s.dictatedNode()
	taken := s.show(id)
	due := s.show(s.dueNode())
	ties := s.measure.f(taken.Depth, taken.G, taken.H) == s.measure.f(due.Depth, due.G, due.H)
	s.verdicts = append(s.verdicts, Verdict{Taken: taken, Due: due, Fair: ties})
	return id
}

// obeys reports whether the search has yet to choose for itself, after so many expansions.
func (s *Setup) obeys(expanded int64) bool {
	return s.Dictated != nil && expanded <= int64(len(s.Dictated.States))
}
