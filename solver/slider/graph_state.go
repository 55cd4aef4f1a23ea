package slider

import "boardwalk/solver/search"

// strategy is what sets one graph search apart from the others.
type strategy struct {
	structure string
	frontier  frontier
	heuristic estimator // nil for a blind search
	reversed  bool      // consider children last to first, so that a stack pops them in order
	earlyGoal bool      // test the goal when a child is made
	requeues  bool      // queue a state again when it is reached more cheaply
}

// graphSearch is the bookkeeping behind the loop in graph.go.
type graphSearch struct {
	Totals
	strategy
	goal    Board
	memory  int64
	exits   [][]exit
	space   *space
	waiting int64
	retired []bool // by node: expanded, or replaced by a cheaper one; kept only if it requeues

	current nodeID
	node    node   // a copy of the current node
	scratch []byte // and of its tiles
	fates   []Fate // of its children so far
	open    bool   // its children are being made
	deepest int32
	moves   []Move
}

func newGraphSearch(problem Problem, how strategy) *graphSearch {
	if how.heuristic == nil {
		how.heuristic = blind{}
	}
	start := problem.Start
	s := &graphSearch{
		strategy: how,
		goal:     problem.Goal,
		memory:   problem.memory(),
		exits:    problem.Order.exits(start.Shape, how.reversed),
		space:    newSpace(start.Shape),
		scratch:  []byte(start.tiles),
		retired:  []bool{noNode: true},
	}
	s.node = node{h: uint16(s.heuristic.of(s.scratch)), gap: uint8(start.Find(Gap))}
	s.current = s.push(s.space.slot(s.scratch), s.node)
	return s
}

func (s *graphSearch) isGoal(tiles []byte) bool { return string(tiles) == s.goal.tiles }

func (s *graphSearch) bytes() int64 {
	return s.space.bytes() + frontierBytes*int64(s.frontier.size()) + 2*int64(len(s.retired))
}

func (s *graphSearch) push(slot *nodeID, n node) nodeID {
	id := s.space.add(slot, s.scratch, n)
	s.frontier.push(id, int(n.g), int(n.h))
	if s.requeues {
		s.retired = append(s.retired, false)
	}
	s.waiting++
	s.MaxFrontier = max(s.MaxFrontier, s.waiting)
	return id
}

// queue pushes the child whose tiles are in scratch.
func (s *graphSearch) queue(slot *nodeID, exit exit) {
	h := s.heuristic.after(s.scratch, int(s.node.h), exit.to, int(s.node.gap))
	s.push(slot, node{parent: s.current, g: s.node.g + 1, h: uint16(h), gap: uint8(exit.to), move: exit.move})
}

func (s *graphSearch) isRetired(id nodeID) bool { return s.requeues && s.retired[id] }

// retire takes a node out of the count of those waiting. A replaced node stays
// in the frontier, where it is passed over, since a heap cannot cheaply drop it.
func (s *graphSearch) retire(id nodeID) {
	if s.isRetired(id) {
		return
	}
	if s.waiting--; s.requeues {
		s.retired[id] = true
	}
}

func (s *graphSearch) take() {
	for s.current = s.frontier.pop(); s.isRetired(s.current); {
		s.current = s.frontier.pop()
	}
	s.retire(s.current)
	s.node, s.fates, s.open = *s.space.node(s.current), s.fates[:0], false
	copy(s.scratch, s.space.tiles(s.current))
}

func (s *graphSearch) expand() search.Action {
	s.Expanded++
	s.open = true
	if s.node.g > s.deepest {
		s.deepest = s.node.g
		return takeDeeper
	}
	return take
}

func (s *graphSearch) show(id nodeID) Node {
	n := s.space.node(id)
	return Node{Board: s.space.board(id), G: int(n.g), H: int(n.h), Move: n.move, Born: int64(id)}
}

func (s *graphSearch) Snapshot() Snapshot {
	snapshot := Snapshot{
		Totals: s.Totals, Goal: s.goal, Current: s.show(s.current), Structure: s.structure,
		Waiting: s.waiting, Seen: s.space.seen, Informed: s.heuristic != blind{}, Moves: s.moves,
	}
	for id := s.node.parent; id != noNode && len(snapshot.Ancestors) < shownAncestors; id = s.space.node(id).parent {
		snapshot.Ancestors = append(snapshot.Ancestors, s.show(id))
	}
	if s.open {
		snapshot.Children = children(snapshot.Current, s.exits[s.node.gap], s.fates, s.heuristic)
	}
	shown := int(min(shownFrontier, s.waiting))
	for look := shown; len(snapshot.Frontier) < shown; look *= 2 {
		snapshot.Frontier = make([]Node, 0, shown)
		for _, id := range s.frontier.next(look) {
			if !s.isRetired(id) && len(snapshot.Frontier) < shown {
				snapshot.Frontier = append(snapshot.Frontier, s.show(id))
			}
		}
	}
	return snapshot
}
