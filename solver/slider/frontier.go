package slider

import "slices"

// frontier holds the nodes that wait to be expanded. Which one leaves next is
// the only difference between the graph searches.
type frontier interface {
	push(id nodeID, g, h int)
	pop() nodeID
	size() int
	// next lists up to n nodes in the order that they would leave.
	next(n int) []nodeID
}

// frontierBytes is one entry, with room for its slice to grow.
const frontierBytes = 16

// queue is first in, first out.
type queue struct{ ids []nodeID }

func (q *queue) push(id nodeID, _, _ int) { q.ids = append(q.ids, id) }
func (q *queue) size() int                { return len(q.ids) }
func (q *queue) next(n int) []nodeID      { return q.ids[:min(n, len(q.ids))] }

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
