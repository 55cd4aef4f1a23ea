package graph

import "slices"

// heap is a binary heap: a frontier whose node with the least f leaves first.
type heap struct {
	ties           Ties
	alphabetically func(a, b nodeID) int
	entries        []heapEntry
}

type heapEntry struct {
	f, h Cost
	id   nodeID
}

func (q *heap) all() []nodeID {
	ids := make([]nodeID, len(q.entries))
	for i, entry := range q.entries {
		ids[i] = entry.id
	}
	return ids
}

func (q *heap) bytes() int64 {
	const entryBytes = 24
	return 2 * entryBytes * int64(len(q.entries))
}

// before reports whether a leaves before b.
func (q *heap) before(a, b heapEntry) bool {
	switch {
	case a.f != b.f:
		return a.f < b.f
	case q.ties == LowerH && a.h != b.h:
		return a.h < b.h
	case q.ties == Newest:
		return a.id > b.id
	case q.ties == Alphabetical:
		if order := q.alphabetically(a.id, b.id); order != 0 {
			return order < 0
		}
	}
	return a.id < b.id
}

func (q *heap) push(id nodeID, f, h Cost) {
	entry := heapEntry{f, h, id}
	at := len(q.entries)
	q.entries = append(q.entries, entry)
	for at > 0 {
		parent := (at - 1) / 2
		if q.before(q.entries[parent], entry) {
			break
		}
		q.entries[at] = q.entries[parent]
		at = parent
	}
	q.entries[at] = entry
}

func (q *heap) pop() nodeID {
	least := q.entries[0]
	last := len(q.entries) - 1
	entry := q.entries[last]
	at := 0
	for child := 1; child < last; child = 2*at + 1 {
		if child+1 < last && q.before(q.entries[child+1], q.entries[child]) {
			child++
		}
		if q.before(entry, q.entries[child]) {
			break
		}
		q.entries[at] = q.entries[child]
		at = child
	}
	q.entries[at] = entry
	q.entries = q.entries[:last]
	return least.id
}

// next walks down from the root, always on from the least entry not yet listed.
func (q *heap) next(n int) (ids []nodeID) {
	candidates := []int{0}
	for len(ids) < min(n, len(q.entries)) {
		least := 0
		for i, at := range candidates {
			if q.before(q.entries[at], q.entries[candidates[least]]) {
				least = i
			}
		}
		at := candidates[least]
		ids = append(ids, q.entries[at].id)
		candidates = slices.Delete(candidates, least, least+1)
		for child := 2*at + 1; child < min(2*at+3, len(q.entries)); child++ {
			candidates = append(candidates, child)
		}
	}
	return ids
}
