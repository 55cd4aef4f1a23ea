package slider

import "slices"

// heap is a frontier whose least node leaves first. Ties go to the lower h, and
// then to the older node. Each entry packs all three, so one comparison does it.
type heap struct {
	priority func(g, h int) int
	entries  []uint64
}

func (q *heap) size() int { return len(q.entries) }

func (q *heap) push(id nodeID, g, h int) {
	entry := uint64(q.priority(g, h))<<48 | uint64(h)<<32 | uint64(id)
	at := len(q.entries)
	q.entries = append(q.entries, entry)
	for at > 0 {
		parent := (at - 1) / 2
		if q.entries[parent] <= entry {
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
		if child+1 < last && q.entries[child+1] < q.entries[child] {
			child++
		}
		if q.entries[child] > entry {
			break
		}
		q.entries[at] = q.entries[child]
		at = child
	}
	q.entries[at] = entry
	q.entries = q.entries[:last]
	return nodeID(least)
}

// next walks down from the root, always on from the least entry not yet listed.
func (q *heap) next(n int) (ids []nodeID) {
	candidates := []int{0}
	for len(ids) < min(n, len(q.entries)) {
		least := 0
		for i, at := range candidates {
			if q.entries[at] < q.entries[candidates[least]] {
				least = i
			}
		}
		at := candidates[least]
		ids = append(ids, nodeID(q.entries[at]))
		candidates = slices.Delete(candidates, least, least+1)
		for child := 2*at + 1; child < min(2*at+3, len(q.entries)); child++ {
			candidates = append(candidates, child)
		}
	}
	return ids
}
