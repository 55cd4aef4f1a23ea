package pattern

import (
	"context"
	"math/bits"
	"slices"
)

// A table is filled breadth first from the goal, many states at a time. A
// layout is the set of cells that the group's tiles occupy, with the region of
// free cells that the gap can roam at no cost. It holds a bit for each order in
// which the tiles can fill those cells. A sideways move keeps the order, so it
// is an OR of whole words. A vertical move carries one tile past a few others,
// which a table of orders follows.

const mostOrders = 720 // of six tiles

// orderSet has a bit for each order.
type orderSet [mostOrders/64 + 1]uint64

type layout struct {
	occupied, region uint16
	set              int // the number of its set of cells
	moves            []layoutMove
}

type layoutMove struct {
	to      int
	reorder []uint16 // by order; nil if the move keeps it
}

// beside returns the cells that share an edge with any of some cells.
func beside(cells uint16) uint16 { return cells<<4 | cells>>4 | cells&0x7777<<1 | cells&0xeeee>>1 }

// regionOf spreads from a cell over the free ones.
func regionOf(cell int, occupied uint16) uint16 {
	region := uint16(1) << cell
	for {
		wider := (region | beside(region)) &^ occupied
		if wider == region {
			return region
		}
		region = wider
	}
}

// ordersOf lists the orders of n tiles by rank, and how each changes when the
// tile in one place moves to another.
func ordersOf(n int) (orders [][]byte, reorder [6][6][]uint16) {
	orders = [][]byte{nil}
	for range n {
		var longer [][]byte
		for _, order := range orders {
			for tile := range byte(n) {
				if !slices.Contains(order, tile) {
					longer = append(longer, append(slices.Clone(order), tile))
				}
			}
		}
		orders = longer
	}
	ranks := make(map[string]uint16, len(orders))
	for rank, order := range orders {
		ranks[string(order)] = uint16(rank)
	}
	for from := range n {
		for to := range n {
			if from == to {
				continue
			}
			for _, order := range orders {
				moved := slices.Delete(slices.Clone(order), from, from+1)
				moved = slices.Insert(moved, to, order[from])
				reorder[from][to] = append(reorder[from][to], ranks[string(moved)])
			}
		}
	}
	return orders, reorder
}

// layoutsFrom lists every layout that can be reached, the goal's first, and counts their sets of cells.
func layoutsFrom(homes []int, gap int, reorder *[6][6][]uint16) ([]layout, int) {
	var layouts []layout
	numbers := map[[2]uint16]int{}
	sets := map[uint16]int{}
	number := func(occupied uint16, gap int) int {
		key := [2]uint16{occupied, regionOf(gap, occupied)}
		if _, known := numbers[key]; !known {
			if _, known := sets[occupied]; !known {
				sets[occupied] = len(sets)
			}
			numbers[key] = len(layouts)
			layouts = append(layouts, layout{occupied: occupied, region: key[1], set: sets[occupied]})
		}
		return numbers[key]
	}
	var goal uint16
	for _, home := range homes {
		goal |= 1 << home
	}
	number(goal, gap)
	for i := 0; i < len(layouts); i++ {
		l := layouts[i]
		for rest := l.occupied; rest != 0; rest &= rest - 1 {
			from := bits.TrailingZeros16(rest)
			for targets := beside(1<<from) & l.region; targets != 0; targets &= targets - 1 {
				to := bits.TrailingZeros16(targets)
				after := l.occupied ^ 1<<from ^ 1<<to
				place := bits.OnesCount16(l.occupied & (1<<from - 1))
				newPlace := bits.OnesCount16(after & (1<<to - 1))
				l.moves = append(l.moves, layoutMove{number(after, from), reorder[place][newPlace]})
			}
		}
		layouts[i] = l
	}
	return layouts, len(sets)
}

// fillTable gives each placing of a group its distance, the least over the gap's regions.
func fillTable(ctx context.Context, table []uint8, homes []int, gap int) {
	orders, reorder := ordersOf(len(homes))
	layouts, sets := layoutsFrom(homes, gap, &reorder)
	weights := make([][6]uint32, len(orders)) // by order and place: what the cell there is worth in an index
	for i, order := range orders {
		for place, tile := range order {
			weights[i][place] = 1 << tile
		}
	}
	seen := make([]orderSet, len(layouts))
	entered := make([]orderSet, sets) // those that the table has, whichever region the gap was in
	// A move always changes a layout's parity, so one list holds both this layer and the next.
	waiting := make([]orderSet, len(layouts))
	inLayer := make([]bool, len(layouts))
	inNext := make([]bool, len(layouts))
	waiting[0][0] = 1 // the goal: the first layout, in the first order
	inLayer[0] = true
	room := make([]uint16, 0, mostOrders)
	for depth := uint8(0); slices.Contains(inLayer, true) && ctx.Err() == nil; depth++ {
		for i := range layouts {
			fresh := &waiting[i]
			if !inLayer[i] || !fresh.addTo(&seen[i]) {
				continue
			}
			listed := fresh.list(room)
			layouts[i].spread(fresh, listed, waiting, inNext)
			all := *fresh
			fresh.addTo(&entered[layouts[i].set])
			if *fresh != all { // some were entered with the gap in another region
				listed = fresh.list(room)
			}
			layouts[i].enter(table, listed, weights, depth)
			*fresh = orderSet{}
		}
		copy(inLayer, inNext)
		clear(inNext)
	}
}

// addTo makes the orders known. It keeps only those that were not, and reports whether there are any.
func (s *orderSet) addTo(known *orderSet) bool {
	var all uint64
	for w := range s {
		s[w] &^= known[w]
		known[w] |= s[w]
		all |= s[w]
	}
	return all != 0
}

// addMoved adds what a move makes of some orders. Inlined, its loop would run short of registers.
//
//go:noinline
func (s *orderSet) addMoved(orders, reorder []uint16) {
	for _, order := range orders {
		moved := reorder[order]
		s[moved/64] |= 1 << (moved % 64)
	}
}

// list appends the ranks of the orders.
func (s *orderSet) list(into []uint16) []uint16 {
	for w, word := range s {
		for ; word != 0; word &= word - 1 {
			into = append(into, uint16(64*w+bits.TrailingZeros64(word)))
		}
	}
	return into
}

// enter writes a depth into the table, for the layout's cells in each of some orders.
func (l *layout) enter(table []uint8, orders []uint16, weights [][6]uint32, depth uint8) {
	var c [6]uint32 // the bits of the occupied cells, in order
	rest := l.occupied
	for place := 0; rest != 0; place++ {
		c[place] = indexBits(bits.TrailingZeros16(rest), bits.OnesCount16(l.occupied))
		rest &= rest - 1
	}
	for _, order := range orders {
		w := &weights[order]
		table[c[0]*w[0]+c[1]*w[1]+c[2]*w[2]+c[3]*w[3]+c[4]*w[4]+c[5]*w[5]] = depth
	}
}

// spread adds to the next layer all that one move makes of some orders, which it takes as a set and as a list.
func (l *layout) spread(orders *orderSet, listed []uint16, next []orderSet, inNext []bool) {
	for _, move := range l.moves {
		inNext[move.to] = true
		target := &next[move.to]
		if move.reorder == nil {
			for w, word := range orders {
				target[w] |= word
			}
			continue
		}
		target.addMoved(listed, move.reorder)
	}
}
