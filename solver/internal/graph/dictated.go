package graph

import "slices"

// Dictation has a search take the states that somebody else chose, in place of those that its frontier would give.
type Dictation struct {
	States []State
	GoesOn bool // after them the search chooses for itself
	// OmitsDrops says that the states are only those that were expanded. A closed set drops the others by itself.
	OmitsDrops bool
}

// Verdict is how one dictated choice stands to the search's own rule.
type Verdict struct {
	Taken, Due Node[State] // Due is the node that the search itself would have taken
	Fair       bool        // the two are one node, or they tie, so that another rule for ties could take either
	Step       int64       // of the trace
}

// dictation is what a search keeps while it is told what to take.
type dictation struct {
	verdicts []Verdict
	nodesOf  map[State][]nodeID // all that have joined the frontier, but perhaps not those that have left it
	taken    int64
}

func (d *dictation) joins(state State, id nodeID) {
	if d.nodesOf == nil {
		d.nodesOf = map[State][]nodeID{}
	}
	d.nodesOf[state] = append(d.nodesOf[state], id)
}

func (d *dictation) dictationBytes() int64 {
	const verdictBytes, stateBytes = 200, 64 // with room to grow
	return verdictBytes*int64(len(d.verdicts)) + stateBytes*int64(len(d.nodesOf))
}

// dropsNext reports whether the node that is due is one that the dictation would not name.
func (s *frontierSearch) dropsNext() bool {
	return s.Dictated.OmitsDrops && s.isClosed(s.nodes.at(s.dueNode()))
}

// dictatedNode returns the node to take next, or noNode if the dictation has ended or names none that waits.
func (s *frontierSearch) dictatedNode() nodeID {
	next := len(s.verdicts)
	switch {
	case s.dropsNext(), next >= len(s.Dictated.States) && s.Dictated.GoesOn:
		return s.dueNode()
	case next >= len(s.Dictated.States):
		return noNode
	}
	state := s.Dictated.States[next]
	waiting := slices.DeleteFunc(s.nodesOf[state], func(id nodeID) bool { return s.nodes.at(id).gone })
	s.nodesOf[state] = waiting
	if len(waiting) == 0 || s.Dictated.OmitsDrops && s.isClosed(s.nodes.at(waiting[0])) {
		return noNode
	}
	return s.firstToLeave(waiting)
}

// firstToLeave picks among the waiting nodes of one state, which are in the order that they joined.
func (s *frontierSearch) firstToLeave(ids []nodeID) nodeID {
	if s.strategy.lastFirst {
		return ids[len(ids)-1]
	}
	first := ids[0]
	for _, id := range ids[1:] {
		f, least := s.priority(s.show(id)), s.priority(s.show(first))
		if f < least || f == least && s.Rules.Ties == Newest {
			first = id
		}
	}
	return first
}

func (s *frontierSearch) priority(n Node[State]) Cost { return s.measure.f(n.Depth, n.G, n.H) }

// dueNode is the one that the frontier would give up next.
func (s *frontierSearch) dueNode() nodeID {
	for s.nodes.at(s.frontier.next(1)[0]).gone {
		s.frontier.pop()
	}
	return s.frontier.next(1)[0]
}

// takeDictated leaves the node in the frontier's structure, where it will be passed over.
func (s *frontierSearch) takeDictated() nodeID {
	s.taken++
	if s.dropsNext() {
		return s.dueNode()
	}
	id := s.dictatedNode()
	taken := s.show(id)
	due := s.show(s.dueNode())
	fair := s.priority(taken) == s.priority(due)
	s.verdicts = append(s.verdicts, Verdict{Taken: taken, Due: due, Fair: fair, Step: s.taken + s.Generated})
	return id
}

// obeys reports whether the search has yet to choose for itself, after so many expansions.
func (s *Setup) obeys(expanded int64) bool {
	return s.Dictated != nil && expanded <= int64(len(s.Dictated.States))
}
