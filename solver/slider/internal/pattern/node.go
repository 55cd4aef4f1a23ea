package pattern

// node is a board on a path, in four words.
type node struct {
	tiles             uint64     // by cell, four bits each
	direct, reflected uint64     // the two placings of the databases
	arrival           transition // the gap's cell, and the automaton's state
	movesLeft         int32      // within the bound
}

func (h *Heuristic) root(tiles []byte, bound int) node {
	n := node{movesLeft: int32(bound)}
	n.direct, n.reflected = h.placings(tiles)
	for cell, tile := range tiles {
		n.tiles |= uint64(tile) << (4 * cell)
		if tile == gapTile {
			n.arrival = newTransition(uint32(cell), uint8(cell))
		}
	}
	return n
}

// setToChild makes a move from a parent. Returning the child would cost a slow copy.
// The masks change no value: they spare the checks of shifts.
func (n *node) setToChild(parent *node, move transition, h *Heuristic) {
	gap := parent.arrival.cell()
	to := move.cell()
	tile := parent.tiles >> (4 * to & 63) & 15
	n.tiles = slide(parent.tiles, gap, to)
	n.direct = parent.direct ^ h.direct[tile][gap] ^ h.direct[tile][to]
	n.reflected = parent.reflected ^ h.reflected[tile][gap] ^ h.reflected[tile][to]
	n.arrival = move
	n.movesLeft = parent.movesLeft - 1
}

// slide moves the gap to a cell beside it.
func slide(tiles uint64, gap, to uint8) uint64 {
	tile := tiles >> (4 * to & 63) & 15
	return tiles ^ tile<<(4*to&63) ^ tile<<(4*gap&63)
}
