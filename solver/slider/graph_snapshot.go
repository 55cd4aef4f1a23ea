package slider

// Snapshot copies what a screen shows of the search.
func (s *graphSearch) Snapshot() Snapshot {
	snapshot := Snapshot{
		Totals:     s.Totals,
		Goal:       s.goal,
		Current:    s.show(s.current.id),
		Ancestors:  s.showAncestors(),
		Structure:  s.structure,
		Frontier:   s.showFrontier(),
		Waiting:    s.frontierSize,
		Seen:       s.nodes.reached,
		Informed:   s.heuristic != blind{},
		Weight:     s.weight,
		DepthLimit: s.depthLimit,
		Moves:      s.solution,
	}
	if s.solution == nil && s.goal.Shape == s.nodes.shape { // a census has no goal
		snapshot.GoalWaits = s.nodes.find([]byte(s.goal.tiles)) != noNode
	}
	if s.expanding {
		snapshot.Children = children(snapshot.Current, s.movesFrom(&s.current), s.fates, s.heuristic)
	}
	return snapshot
}

func (s *graphSearch) show(id nodeID) Node {
	n := s.nodes.node(id)
	return Node{Board: s.nodes.board(id), G: int(n.g), H: int(n.h), Move: n.move, Born: int64(id)}
}

func (s *graphSearch) showAncestors() []Node {
	var ancestors []Node
	for id := s.current.parent; id != noNode && len(ancestors) < shownAncestors; id = s.nodes.node(id).parent {
		ancestors = append(ancestors, s.show(id))
	}
	return ancestors
}

// showFrontier lists the next nodes to leave. It looks further ahead while removed ones leave the list short.
func (s *graphSearch) showFrontier() []Node {
	var shown []Node
	wanted := int(min(shownFrontier, s.frontierSize))
	for ahead := wanted; len(shown) < wanted; ahead *= 2 {
		shown = make([]Node, 0, wanted)
		for _, id := range s.frontier.next(ahead) {
			if !s.isRemoved(id) && len(shown) < wanted {
				shown = append(shown, s.show(id))
			}
		}
	}
	return shown
}
