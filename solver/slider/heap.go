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
	entry, at := uint64(q.priority(g, h))<<48|uint64(h)<<32|uint64(id), len(q.entries)
	q.entries = append(q.entries, entry)
	for ; at > 0 && q.entries[(at-1)/2] > entry; at = (at - 1) / 2 {
		q.entries[at] = q.entries[(at-1)/2]
	}
	q.entries[at] = entry
}

func (q *heap) pop() nodeID {
	least, last := q.entries[0], len(q.entries)-1
	entry, at := q.entries[last], 0
	for child := 1; child < last; at, child = child, 2*child+1 {
		if child+1 < last && q.entries[child+1] < q.entries[child] {
			child++
		}
		if q.entries[child] > entry {
			break
		}
		q.entries[at] = q.entries[child]
	}
	q.entries[at] = entry
	q.entries = q.entries[:last]
	return nodeID(least)
}

// next walks down from the root, always on from the least entry not yet listed.
func (q *heap) next(n int) (ids []nodeID) {
	for edge := []int{0}; len(ids) < min(n, len(q.entries)); {
		least := 0
		for i, at := range edge {
			if q.entries[at] < q.entries[edge[least]] {
				least = i
			}
		}
		at := edge[least]
		ids, edge = append(ids, nodeID(q.entries[at])), slices.Delete(edge, least, least+1)
		for child := 2*at + 1; child < min(2*at+3, len(q.entries)); child++ {
			edge = append(edge, child)
		}
	}
	return ids
}
