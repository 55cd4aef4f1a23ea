package graph

// Snapshot copies what a screen shows of the search.
func (s *deepening) Snapshot() Snapshot[State] {
	path := s.showPath()
	return Snapshot[State]{
		Totals:    s.Totals,
		Measure:   s.measure,
		Current:   path[0],
		Ancestors: path[1:min(len(path), 1+shownAncestors)],
		Children:  childrenOf(s.Problem, path[0], s.last().successors, s.last().fates),
		Structure: s.strategy.structure,
		Frontier:  path,
		Waiting:   int64(len(s.path)),
		Solution:  s.solution,
		History:   s.history,
		Cycle:     s.watch.cycle,
		Round:     s.rounds,
		bound:     s.bound,
	}
}

// showPath lists the end of the path, its last node first.
func (s *deepening) showPath() []Node[State] {
	var shown []Node[State]
	for depth := len(s.path) - 1; depth >= 0 && len(shown) < shownFrontier; depth-- {
		n := &s.path[depth]
		shown = append(shown, Node[State]{
			State: n.state, G: n.g, H: s.Problem.H(n.state), Depth: depth, Move: n.move, From: s.placeAbove(depth),
		})
	}
	return shown
}
