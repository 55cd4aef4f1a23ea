package graph

import (
	"slices"
	"sort"
)

// buckets is a tuned heap, with ties to the lower h, for a problem that counts in moves and so
// has few values of f. Nodes of one f and one h share a queue, and the queues are kept sorted.
type buckets struct {
	sorted []bucket // the least last, where a search adds and takes the most
	count  int
}

type bucket struct {
	f, h Cost
	queue
}

func (q *buckets) all() []nodeID { return q.next(q.count) }
func (q *buckets) bytes() int64  { return 2 * idBytes * int64(q.count) }

func (q *buckets) push(id nodeID, f, h Cost) {
	at := sort.Search(len(q.sorted), func(i int) bool {
		b := &q.sorted[i]
		return b.f < f || b.f == f && b.h <= h
	})
	if at == len(q.sorted) || q.sorted[at].f != f || q.sorted[at].h != h {
		q.sorted = slices.Insert(q.sorted, at, bucket{f: f, h: h})
	}
	q.sorted[at].push(id, f, h)
	q.count++
}

func (q *buckets) pop() nodeID {
	last := len(q.sorted) - 1
	id := q.sorted[last].pop()
	if len(q.sorted[last].ids) == 0 {
		q.sorted = slices.Delete(q.sorted, last, last+1)
	}
	q.count--
	return id
}

func (q *buckets) next(n int) []nodeID {
	var ids []nodeID
	for at := len(q.sorted) - 1; at >= 0 && len(ids) < n; at-- {
		ids = append(ids, q.sorted[at].next(n-len(ids))...)
	}
	return ids
}
