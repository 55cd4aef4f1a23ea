package slider

import (
	"bytes"
	"hash/maphash"

	"boardwalk/solver/internal/graph"
)

const pageSize = 1 << 10

// noBoard marks an empty entry of the index, so boards are numbered from 1.
const noBoard graph.State = 0

// boardStore gives each board that it is shown a number, and keeps its tiles. Its index is an
// open-addressed hash table. For a small board that gives way to an array by rank once it
// is full, so that a short search does not spend its time clearing the array.
type boardStore struct {
	shape  Shape
	cells  int
	pages  [][]byte // they never move, so memory grows smoothly
	count  graph.State
	index  []graph.State
	ranked bool
	seed   maphash.Seed
}

func newBoardStore(shape Shape) *boardStore {
	index := make([]graph.State, pageSize)
	return &boardStore{shape: shape, cells: shape.Cells(), index: index, seed: maphash.MakeSeed()}
}

func (s *boardStore) tiles(state graph.State) []byte {
	return s.pages[uint32(state)/pageSize][int(uint32(state)%pageSize)*s.cells:][:s.cells]
}

func (s *boardStore) board(state graph.State) Board { return Board{s.shape, string(s.tiles(state))} }

// entry returns the index's entry for a board: its number, or noBoard.
func (s *boardStore) entry(tiles []byte) *graph.State {
	if s.ranked {
		return &s.index[rank(tiles)]
	}
	mask := uint64(len(s.index) - 1)
	for at := maphash.Bytes(s.seed, tiles) & mask; ; at = (at + 1) & mask {
		if state := s.index[at]; state == noBoard || bytes.Equal(s.tiles(state), tiles) {
			return &s.index[at]
		}
	}
}

// number returns a board's number, and whether that has just been given to it.
func (s *boardStore) number(tiles []byte) (state graph.State, isNew bool) {
	entry := s.entry(tiles)
	if *entry != noBoard {
		return *entry, false
	}
	s.count++
	if int(s.count/pageSize) == len(s.pages) {
		s.pages = append(s.pages, make([]byte, pageSize*s.cells))
	}
	copy(s.tiles(s.count), tiles)
	*entry = s.count
	if s.crowded(0) {
		s.growIndex()
	}
	return s.count, true
}

func (s *boardStore) growIndex() {
	size := 2 * len(s.index)
	if s.shape.Small() {
		s.ranked = true
		size = factorial(s.cells)
	}
	s.index = make([]graph.State, size)
	for state := graph.State(1); state <= s.count; state++ {
		*s.entry(s.tiles(state)) = state
	}
}

// crowded reports whether some more boards would fill over half of the hash table.
func (s *boardStore) crowded(more int) bool { return !s.ranked && 2*(int(s.count)+more) > len(s.index) }

// bytes is what the store may hold after one more expansion.
func (s *boardStore) bytes() int64 {
	const entryBytes = 4
	entries := len(s.index)
	if s.shape.Small() && !s.ranked {
		entries = factorial(s.cells)
	} else if s.crowded(mostChildren) {
		entries *= 3 // the old table, and the new one of twice its size
	}
	return entryBytes*int64(entries) + int64(len(s.pages))*pageSize*int64(s.cells)
}

func factorial(n int) int {
	if n < 2 {
		return 1
	}
	return n * factorial(n-1)
}

// rank is a permutation's place in lexicographic order, for up to 16 tiles.
func rank(tiles []byte) int {
	smaller := uint64(0xfedcba9876543210) // nibble t: the unused tiles below t
	place := 0
	for i, tile := range tiles {
		shift := 4 * tile & 63
		place = place*(len(tiles)-i) + int(smaller>>shift&15)
		smaller -= 0x1111111111111110 << shift
	}
	return place
}
