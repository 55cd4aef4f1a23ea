package graph

// Snapshot copies what a screen shows of the search.
func (s *frontierSearch) Snapshot() Snapshot[State] {
	current := s.show(s.current.id)
	snapshot := Snapshot[State]{
		Totals:    s.Totals,
		Measure:   s.measure,
		Current:   current,
		Ancestors: s.showAncestors(),
		Children:  childrenOf(s.Problem, current, s.successors, s.fates),
		Structure: s.strategy.structure,
		Frontier:  s.showFrontier(),
		Waiting:   s.waiting,
		Seen:      s.seen,
		Solution:  s.solution,
		Replaced:  s.replaced,
		History:   s.history,
		Verdicts:  s.verdicts,
		Cycle:     s.watch.cycle,
	}
	if s.earlier != noNode {
		snapshot.EarlierG = s.nodes.g(s.earlier)
	}
	if s.KeepsHistory {
		snapshot.AllWaiting = s.showAllWaiting()
	}
	return snapshot
}

func (s *frontierSearch) showAllWaiting() []State {
	ids := s.frontier.all()
	states := make([]State, 0, min(s.waiting, mostWaiting))
	for _, id := range ids[max(0, len(ids)-mostWaiting):] {
		if n := s.nodes.at(id); !n.gone {
			states = append(states, n.state)
		}
	}
	return states
}

func (s *frontierSearch) show(id nodeID) Node[State] {
	n := s.nodes.at(id)
	return Node[State]{
		State: n.state, G: s.nodes.g(id), H: s.Problem.H(n.state), Depth: int(n.depth), Move: n.move, Born: int64(id),
		From: s.places.get(int32(n.parent)),
	}
}

func (s *frontierSearch) showAncestors() []Node[State] {
	var ancestors []Node[State]
	for id := s.current.parent; id != noNode && len(ancestors) < shownAncestors; id = s.nodes.at(id).parent {
		ancestors = append(ancestors, s.show(id))
	}
	return ancestors
}

// showFrontier lists the next nodes to leave. It looks further ahead while replaced ones leave the list short.
func (s *frontierSearch) showFrontier() []Node[State] {
	var shown []Node[State]
	wanted := int(min(shownFrontier, s.waiting))
	for ahead := wanted; len(shown) < wanted; ahead *= 2 {
		shown = make([]Node[State], 0, wanted)
		for _, id := range s.frontier.next(ahead) {
			if !s.nodes.at(id).gone && len(shown) < wanted {
				shown = append(shown, s.show(id))
			}
		}
	}
	return shown
}
