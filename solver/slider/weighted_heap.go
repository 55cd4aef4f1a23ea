package slider

import (
	"cmp"
	"slices"
)

// weightedHeap gives up nodes in the order of a heap by f = g + W·h, which is too wide for
// a heap's packed entries. Nodes of one f and one h share a queue, and the queues are kept sorted.
type weightedHeap struct {
	weight  Weight
	buckets []bucket // the least last, where a search adds and takes the most
	count   int
}

type bucket struct {
	f Cost
	h int
	*queue
}

func greaterFirst(a, b bucket) int { return cmp.Or(cmp.Compare(b.f, a.f), cmp.Compare(b.h, a.h)) }

func (q *weightedHeap) size() int { return q.count }

func (q *weightedHeap) push(id nodeID, g, h int) {
	wanted := bucket{f: q.weight.f(g, h), h: h}
	at, found := slices.BinarySearchFunc(q.buckets, wanted, greaterFirst)
	if !found {
		wanted.queue = &queue{}
		q.buckets = slices.Insert(q.buckets, at, wanted)
	}
	q.buckets[at].push(id, g, h)
	q.count++
}

func (q *weightedHeap) pop() nodeID {
	last := len(q.buckets) - 1
	id := q.buckets[last].pop()
	if q.buckets[last].size() == 0 {
		q.buckets = slices.Delete(q.buckets, last, last+1)
	}
	q.count--
	return id
}

func (q *weightedHeap) next(n int) []nodeID {
	var ids []nodeID
	for at := len(q.buckets) - 1; at >= 0 && len(ids) < n; at-- {
		ids = append(ids, q.buckets[at].next(n-len(ids))...)
	}
	return ids
}
