package graph

import "slices"

// frontier holds the nodes that wait to be expanded. Which one leaves next is
// the main difference between the searches.
type frontier interface {
	push(id nodeID, f, h Cost)
	pop() nodeID
	// next lists up to n nodes in the order that they would leave.
	next(n int) []nodeID
	// all lists every node, in no order.
	all() []nodeID
	// bytes counts each entry twice, since its slice needs room to grow.
	bytes() int64
}

func (s *frontierSearch) newFrontier() frontier {
	switch {
	case s.strategy.lastFirst:
		return &stack{}
	case s.strategy.Basis == ByDepth:
		return &queue{}
	case s.Unit == Moves && s.Rules.Ties == LowerH:
		return &buckets{}
	}
	alphabetically := func(a, b nodeID) int { return s.Problem.Compare(s.nodes.at(a).state, s.nodes.at(b).state) }
	return &heap{ties: s.Rules.Ties, alphabetically: alphabetically}
}

const idBytes = 4

// queue is first in, first out.
type queue struct{ ids []nodeID }

func (q *queue) push(id nodeID, _, _ Cost) { q.ids = append(q.ids, id) }
func (q *queue) next(n int) []nodeID       { return q.ids[:min(n, len(q.ids))] }
func (q *queue) all() []nodeID             { return q.ids }
func (q *queue) bytes() int64              { return 2 * idBytes * int64(len(q.ids)) }

func (q *queue) pop() nodeID {
	id := q.ids[0]
	q.ids = q.ids[1:]
	return id
}

// stack is last in, first out.
type stack struct{ queue }

func (s *stack) pop() nodeID {
	id := s.ids[len(s.ids)-1]
	s.ids = s.ids[:len(s.ids)-1]
	return id
}

func (s *stack) next(n int) []nodeID {
	top := slices.Clone(s.ids[max(0, len(s.ids)-n):])
	slices.Reverse(top)
	return top
}
