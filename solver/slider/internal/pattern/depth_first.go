package pattern

import "slices"

const (
	deepestPath = 96 // no 15-puzzle needs more than 80 moves
	pollMask    = 1<<14 - 1
)

// state is a board in three words: the tiles by cell, and the two placings of the databases.
type state struct{ tiles, direct, reflected uint64 }

func (h *Heuristic) pack(tiles []byte) state {
	var s state
	s.direct, s.reflected = h.placings(tiles)
	for cell, tile := range tiles {
		s.tiles |= uint64(tile) << (4 * cell)
	}
	return s
}

// onwardCells lists, by the gap's cell and its previous one, where it can go without turning
// back. At the start the previous cell is the gap's own.
type onwardCells [16][16][]uint8

func newOnwardCells(neighbours [16][]uint8) *onwardCells {
	var onward onwardCells
	for gap, cells := range neighbours {
		onward[gap][gap] = cells
		for i, previous := range cells {
			onward[gap][previous] = slices.Concat(cells[:i], cells[i+1:])
		}
	}
	return &onward
}

// depthFirst is one thread's search within a bound.
type depthFirst struct {
	*Heuristic
	Totals
	onward     *onwardCells
	bound      int
	path       [deepestPath]uint8 // the gap's cell after each move
	splitAt    int                // the depth at which it lists subtrees in place of searching them
	subtrees   []subtree
	shouldStop func() bool
	stopped    bool
}

func (d *depthFirst) searchSubtree(tree *subtree) {
	copy(d.path[:], tree.path)
	ended := d.visit(tree.root, tree.gap, tree.previous, splitDepth)
	if ended && !d.stopped {
		tree.found = true
		tree.path = slices.Clone(d.path[:d.bound])
	}
	tree.work = d.Totals
	d.Totals = Totals{}
}

// visit expands a state that is within the bound. It returns true to unwind: at the goal, or on
// being stopped. Its masks change no value: they spare the checks of bounds and shifts.
func (d *depthFirst) visit(s state, gap, previous uint8, depth int) bool {
	if depth == d.splitAt {
		path := slices.Clone(d.path[:depth])
		d.subtrees = append(d.subtrees, subtree{root: s, gap: gap, previous: previous, path: path, before: d.Totals})
		return false
	}
	d.Expanded++
	if d.Expanded&pollMask == 0 && d.shouldStop() {
		d.stopped = true
		return true
	}
	d.MaxFrontier = max(d.MaxFrontier, int64(depth+1))
	cells := d.onward[gap&15][previous&15]
	movesLeft := d.bound - depth - 1
	// All the children are looked up first, so that their cache misses overlap.
	var placings [4]uint64
	var estimates [4]int
	for i, to := range cells {
		tile := s.tiles >> (4 * to & 63) & 15
		placings[i&3] = s.direct ^ uint64(gap^to)<<(d.direct[tile]&63)
		estimates[i&3] = d.lookUp(placings[i&3])
	}
	for i, to := range cells {
		d.Generated++
		if estimates[i&3] > movesLeft {
			continue
		}
		tile := s.tiles >> (4 * to & 63) & 15
		reflected := s.reflected ^ uint64(d.mirror[gap&15]^d.mirror[to&15])<<(d.reflected[tile]&63)
		if d.lookUp(reflected) > movesLeft {
			continue
		}
		d.path[depth] = to
		tiles := s.tiles ^ tile<<(4*to&63) ^ tile<<(4*gap&63)
		if estimates[i&3] == 0 || d.visit(state{tiles, placings[i&3], reflected}, to, gap, depth+1) {
			return true
		}
	}
	return false
}
