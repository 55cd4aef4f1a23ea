package tuned

import (
	"math/bits"
	"slices"
)

// sorter puts entries in order of rank, and keeps equal ones in their order. Most buckets hold a node or two,
// but most nodes are in a bucket of hundreds, where a sort by comparison would take a third of the time.
type sorter struct {
	unsorted []entry
	starts   []int32
}

const mostToInsert = 12

func (s *sorter) sort(entries []entry) {
	if len(entries) > mostToInsert {
		s.distribute(entries)
	}
	for i := 1; i < len(entries); i++ {
		e, at := entries[i], i
		for ; at > 0 && entries[at-1].rank > e.rank; at-- {
			entries[at] = entries[at-1]
		}
		entries[at] = e
	}
}

// distribute deals the entries into bins of equal width, about one each, so that each comes near to its place.
func (s *sorter) distribute(entries []entry) {
	least, most := entries[0].rank, entries[0].rank
	for _, e := range entries {
		least, most = min(least, e.rank), max(most, e.rank)
	}
	if least == most {
		return
	}
	shift := uint(max(0, bits.Len64(most-least)-bits.Len(uint(len(entries))))) % 64
	bins := int((most-least)>>shift) + 1
	s.starts = slices.Grow(s.starts[:0], bins)[:bins]
	starts := s.starts
	clear(starts)
	for _, e := range entries {
		starts[(e.rank-least)>>shift]++
	}
	var before, fullest int32
	for bin, count := range starts {
		starts[bin] = before
		before += count
		fullest = max(fullest, count)
	}
	s.unsorted = append(s.unsorted[:0], entries...)
	for _, e := range s.unsorted {
		next := &starts[(e.rank-least)>>shift]
		entries[*next] = e
		*next++
	}
	for rest := entries; fullest > mostToInsert && len(rest) > 0; {
		length := 1
		for length < len(rest) && (rest[length].rank-least)>>shift == (rest[0].rank-least)>>shift {
			length++
		}
		if length > mostToInsert {
			s.distribute(rest[:length])
		}
		rest = rest[length:]
	}
}
