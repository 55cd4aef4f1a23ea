package tuned

import (
	"math/bits"
	"slices"

	"boardwalk/solver/route/internal/grid"
)

// The octile heuristic is consistent, so f never falls, and a child's is at most two diagonal moves above its
// parent's. All the waiting nodes therefore fit in a ring of buckets, each for a narrow band of f.
const (
	bandBits = 14
	ringSize = 1 << (26 - bandBits)
	hBits    = 40 // enough for the largest grid

	_ = uint((ringSize-2)<<bandBits - 2*grid.DiagonalCost) // which compiles only if the ring is long enough
)

// entry is a waiting node.
type entry struct {
	rank     uint64 // its f within its band, and below that its h; the least leaves first
	place    int32  // in Solver.best
	row, col int16
}

func rankOf(f, h int64) uint64 { return uint64(f)%(1<<bandBits)<<hBits | uint64(h) }

// frontier gives up its nodes by f, then by h, then by age. A bucket is sorted only when its turn comes.
type frontier struct {
	band     int64   // that is being taken
	current  []entry // its nodes, the next to leave last
	buckets  [ringSize][]entry
	occupied [ringSize / 64]uint64 // a bit for each bucket
	spare    [][]entry             // emptied buckets, to be used again while they are in the cache
	sorter   sorter
}

// reset empties the frontier, for a search whose start has this f.
func (q *frontier) reset(f int64) {
	q.current = q.current[:0]
	for q.advance() {
		q.current = q.current[:0]
	}
	q.band = f >> bandBits
}

// g is that of a node in the current band.
func (q *frontier) g(e entry) int64 {
	return q.band<<bandBits + int64(e.rank>>hBits) - int64(e.rank%(1<<hBits))
}

func (q *frontier) push(e entry, f int64) {
	band := f >> bandBits
	if band == q.band {
		q.insert(e)
		return
	}
	index := uint64(band) % ringSize
	bucket := &q.buckets[index]
	if *bucket == nil {
		q.occupied[index/64] |= 1 << (index % 64)
		if last := len(q.spare) - 1; last >= 0 {
			*bucket, q.spare = q.spare[last], q.spare[:last]
		}
	}
	*bucket = append(*bucket, e)
}

// insert puts an entry in the current band, behind all that rank as well as it does, since they are older.
func (q *frontier) insert(e entry) {
	at := len(q.current)
	q.current = append(q.current, e)
	for ; at > 0 && q.current[at-1].rank <= e.rank; at-- {
		q.current[at] = q.current[at-1]
	}
	q.current[at] = e
}

func (q *frontier) pop() entry {
	last := len(q.current) - 1
	e := q.current[last]
	q.current = q.current[:last]
	return e
}

// advance goes on from an empty band to the next that has nodes, if there is one. They are not yet sorted.
func (q *frontier) advance() bool {
	for end := q.band + ringSize; q.band < end; {
		index := uint64(q.band) % ringSize
		ahead := q.occupied[index/64] >> (index % 64)
		if ahead == 0 {
			q.band += int64(64 - index%64)
			continue
		}
		q.band += int64(bits.TrailingZeros64(ahead))
		index = uint64(q.band) % ringSize
		q.occupied[index/64] &^= 1 << (index % 64)
		q.spare = append(q.spare, q.current)
		q.current, q.buckets[index] = q.buckets[index], nil
		return true
	}
	return false
}

func (q *frontier) sortBand() {
	if len(q.current) > 1 {
		q.sorter.sort(q.current)
		slices.Reverse(q.current)
	}
}
