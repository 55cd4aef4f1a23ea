package slider

import (
	"bytes"
	"hash/maphash"
	"math"
	"slices"
)

// nodeID numbers a search's nodes in the order they were made, from 1.
type nodeID int32

const noNode nodeID = 0

// node is a board with the way that it was reached.
type node struct {
	parent nodeID
	g      int32  // moves from the start
	h      uint16 // the heuristic's estimate of the moves left
	gap    uint8
	move   Move // from the parent
}

const (
	pageSize  = 1 << 10
	nodeBytes = 12
)

// page holds nodes and their tiles side by side. Pages never move, so memory
// grows smoothly and the collector has no pointers to chase.
type page struct {
	nodes []node
	tiles []byte
}

// nodeStore is every node that a search has made, and the reached set over them: an
// open-addressed hash table. For a small board it gives way to an array by rank once it
// is full, so that a short search does not spend its time clearing the array.
type nodeStore struct {
	shape   Shape
	cells   int
	pages   []page
	count   nodeID
	reached int64 // states in the reached set
	index   []nodeID
	ranked  bool
	seed    maphash.Seed
}

func newNodeStore(shape Shape) *nodeStore {
	return &nodeStore{shape: shape, cells: shape.Cells(), index: make([]nodeID, pageSize), seed: maphash.MakeSeed()}
}

func (s *nodeStore) node(id nodeID) *node {
	return &s.pages[uint32(id)/pageSize].nodes[uint32(id)%pageSize]
}

func (s *nodeStore) tiles(id nodeID) []byte {
	return s.pages[uint32(id)/pageSize].tiles[int(uint32(id)%pageSize)*s.cells:][:s.cells]
}

func (s *nodeStore) board(id nodeID) Board { return Board{s.shape, string(s.tiles(id))} }

// entry returns the reached set's entry for a board: its node, or noNode.
func (s *nodeStore) entry(tiles []byte) *nodeID {
	if s.ranked {
		return &s.index[rank(tiles)]
	}
	mask := uint64(len(s.index) - 1)
	for at := maphash.Bytes(s.seed, tiles) & mask; ; at = (at + 1) & mask {
		if id := s.index[at]; id == noNode || bytes.Equal(s.tiles(id), tiles) {
			return &s.index[at]
		}
	}
}

// find returns the node that reached a board, or noNode.
func (s *nodeStore) find(tiles []byte) nodeID { return *s.entry(tiles) }

// add stores a node and puts it in its entry, in place of any older one.
func (s *nodeStore) add(entry *nodeID, tiles []byte, n node) nodeID {
	s.count++
	if int(s.count/pageSize) == len(s.pages) {
		s.pages = append(s.pages, page{make([]node, pageSize), make([]byte, pageSize*s.cells)})
	}
	*s.node(s.count) = n
	copy(s.tiles(s.count), tiles)
	if *entry == noNode {
		s.reached++
	}
	*entry = s.count
	if s.crowded(0) {
		s.growIndex()
	}
	return s.count
}

func (s *nodeStore) growIndex() {
	size := 2 * len(s.index)
	if s.shape.Small() {
		s.ranked = true
		size = factorial(s.cells)
	}
	s.index = make([]nodeID, size)
	for id := nodeID(1); id <= s.count; id++ {
		*s.entry(s.tiles(id)) = id
	}
}

// crowded reports whether some more states would fill over half of the hash table.
func (s *nodeStore) crowded(more int64) bool {
	return !s.ranked && 2*(s.reached+more) > int64(len(s.index))
}

// bytes is what the store may hold after one more expansion.
func (s *nodeStore) bytes() int64 {
	const idBytes, mostChildren = 4, 4
	if s.count > math.MaxInt32-2*mostChildren {
		return 1 << 62 // more than any limit, since the nodes' numbers would overflow
	}
	entries := len(s.index)
	if s.shape.Small() && !s.ranked {
		entries = factorial(s.cells)
	} else if s.crowded(mostChildren) {
		entries *= 3 // the old table, and the new one of twice its size
	}
	return idBytes*int64(entries) + int64(len(s.pages)*pageSize*(nodeBytes+s.cells))
}

// path returns the moves from the root to a node.
func (s *nodeStore) path(id nodeID) []Move {
	moves := []Move{}
	for n := s.node(id); n.parent != noNode; n = s.node(n.parent) {
		moves = append(moves, n.move)
	}
	slices.Reverse(moves)
	return moves
}

// pathTo returns the moves from the root to a board that has been reached.
func (s *nodeStore) pathTo(tiles []byte) []Move { return s.path(s.find(tiles)) }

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
