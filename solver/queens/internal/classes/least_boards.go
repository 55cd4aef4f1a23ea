package classes

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"sort"

	"boardwalk/solver/queens/internal/chess"
)

// prefixRows is how many top rows choose the run of boards that a lookup searches.
const prefixRows = 4

// LeastBoards numbers the classes by their least members, so it keeps one
// board where the handout's map keeps up to seven. Like that map, it must meet
// all the solutions in lexicographic order, which also keeps it sorted.
type LeastBoards struct {
	size    int
	columns []uint8    // one board after another
	keys    []uint64   // of each board, the eight columns after its prefix
	runs    []boardRun // by prefix
}

// boardRun is where the boards with one prefix stand.
type boardRun struct{ first, count uint32 }

// NewLeastBoards is ready for the first solution of a size.
func NewLeastBoards(size int) *LeastBoards {
	prefixes := 1
	for range prefixRows {
		prefixes *= size
	}
	return &LeastBoards{size: size, runs: make([]boardRun, prefixes)}
}

// Label takes the next solution, and gives it its class and its label.
func (l *LeastBoards) Label(board chess.Board) chess.Solution {
	var least pattern
	label := least.setToLeast(board)
	prefix := 0
	for _, col := range least[:prefixRows] {
		prefix = prefix*l.size + int(col)
	}
	run := &l.runs[prefix]
	key := binary.BigEndian.Uint64(least[prefixRows:])
	if label == chess.Identity {
		if run.count == 0 {
			run.first = uint32(len(l.keys))
		}
		run.count++
		l.keys = append(l.keys, key)
		l.columns = append(l.columns, least[:l.size]...)
		return chess.Solution{Board: board, Class: int64(len(l.keys)), Label: label}
	}
	end := int(run.first + run.count)
	at := int(run.first) + firstPosition(l.keys[run.first:end], key)
	if at+1 < end && l.keys[at+1] == key { // seldom: the rows below the key decide
		columns := l.columns[at*l.size:]
		at += sort.Search(end-at, func(i int) bool {
			return bytes.Compare(columns[i*l.size:][:l.size], least[:l.size]) >= 0
		})
	}
	return chess.Solution{Board: board, Class: int64(at) + 1, Label: label}
}

// firstPosition counts the sorted keys below a key. A binary search would wait
// for memory at each step; the reads of one pass here all wait together.
func firstPosition(keys []uint64, key uint64) int {
	const fanOut = 8 // keys in a cache line
	stride := 1
	for stride*fanOut*fanOut < len(keys) {
		stride *= fanOut
	}
	first := 0
	for ; stride > 0; stride /= fanOut {
		var below uint64
		for at := stride - 1; at < len(keys); at += stride {
			_, borrow := bits.Sub64(keys[at], key, 0)
			below += borrow
		}
		skipped := int(below) * stride
		first += skipped
		keys = keys[skipped:min(skipped+stride, len(keys))]
	}
	return first
}

// Bytes allows for the copy that is made when the boards outgrow their room.
func (l *LeastBoards) Bytes() int64 { return 2 * int64(len(l.columns)+8*len(l.keys)) }
