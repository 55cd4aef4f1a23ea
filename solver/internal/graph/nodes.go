package graph

import (
	"math"
	"slices"
)

// nodeID numbers a search's nodes in the order they were made, from 1.
type nodeID int32

const (
	noNode    nodeID = 0
	mostNodes nodeID = math.MaxInt32 - 1<<24 // which leaves room for the children of one more
)

// MostG is the dearest way that a search follows. A problem must keep the cost of each edge,
// and each W·h, within it too. Then no f can overflow.
func MostG(weight Weight) Cost { return math.MaxInt64 / 4 / Cost(weight.parts()) }

// node is a state with the way that it was reached.
type node struct {
	state  State
	parent nodeID
	depth  int32
	move   Move // from the parent
	gone   bool // it has left the frontier
}

// nodeStore is every node that a search has made.
type nodeStore struct {
	nodes       pages[node]
	costs       pages[Cost] // each node's g, unless that is its depth
	countsMoves bool
	count       nodeID
}

func (s *nodeStore) at(id nodeID) *node { return s.nodes.at(int32(id)) }

// g is the cost of the way to a node.
func (s *nodeStore) g(id nodeID) Cost {
	if s.countsMoves {
		return Cost(s.at(id).depth)
	}
	return *s.costs.at(int32(id))
}

func (s *nodeStore) add(n node, g Cost) nodeID {
	s.count++
	s.nodes.set(int32(s.count), n)
	if !s.countsMoves {
		s.costs.set(int32(s.count), g)
	}
	return s.count
}

func (s *nodeStore) bytes() int64 { return s.nodes.bytes() + s.costs.bytes() }

// isOnPath reports whether a node or one above it has a state. No node before the first can have it.
func (s *nodeStore) isOnPath(state State, from, first nodeID) bool {
	for id := from; id >= first; id = s.at(id).parent {
		if s.at(id).state == state {
			return true
		}
	}
	return false
}

// path returns the edges from the root to a node.
func (s *nodeStore) path(id nodeID) []Edge {
	edges := make([]Edge, 0, s.at(id).depth)
	for n := s.at(id); n.parent != noNode; id, n = n.parent, s.at(n.parent) {
		edges = append(edges, Edge{To: n.state, Move: n.move, Cost: s.g(id) - s.g(n.parent)})
	}
	slices.Reverse(edges)
	return edges
}
