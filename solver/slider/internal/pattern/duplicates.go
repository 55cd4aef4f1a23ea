package pattern

// A walk is a string of moves with the cell where it starts, written as the cells that the gap visits.
// It is a duplicate if an earlier walk from that cell gives the same board: one that is shorter, or as
// long and first in the order of moves. A path that holds a duplicate is never the first shortest path,
// since the earlier walk could take its place. So a search that refuses them finds the same path.
//
// Taylor and Korf list strings of moves for an endless board, and must check that the earlier string
// needs no more room. Listing them from each cell of the real board spares that check.
type walk string

// duplicatesUpTo lists the duplicates of at most so many moves that hold no shorter one.
func duplicatesUpTo(moves int, neighbours *[16][]uint8) []walk {
	var all []walk
	finder := duplicateFinder{neighbours: neighbours, seen: map[uint64]struct{}{}}
	for start := range uint8(16) {
		all = append(all, finder.from(start, moves)...)
	}
	isDuplicate := make(map[walk]bool, len(all))
	for _, w := range all {
		isDuplicate[w] = true
	}
	var minimal []walk
	for _, w := range all {
		if !isDuplicate[w[1:]] {
			minimal = append(minimal, w)
		}
	}
	return minimal
}

// duplicateFinder is a breadth-first search that reuses its memory from one start to the next.
type duplicateFinder struct {
	neighbours *[16][]uint8
	seen       map[uint64]struct{}
	queue      []walkEnd
}

// walkEnd is the board that a walk gives.
type walkEnd struct {
	tiles  uint64
	parent int32 // in the queue
	gap    uint8
	moves  uint8
}

// from lists the walks from a cell that are duplicates by their last move, and not before.
func (f *duplicateFinder) from(start uint8, moves int) (duplicates []walk) {
	var tiles uint64
	for cell := range uint8(16) {
		tiles |= uint64(cell^start) << (4 * cell) // all differ, and the gap is at the start
	}
	clear(f.seen)
	f.queue = append(f.queue[:0], walkEnd{tiles: tiles, gap: start})
	f.seen[tiles] = struct{}{}
	for at := 0; at < len(f.queue) && int(f.queue[at].moves) < moves; at++ {
		end := f.queue[at]
		for _, to := range f.neighbours[end.gap] {
			if end.moves > 1 && to == f.queue[end.parent].gap {
				continue // turning back is listed once, as a walk of two moves
			}
			next := walkEnd{slide(end.tiles, end.gap, to), int32(at), to, end.moves + 1}
			known := len(f.seen)
			f.seen[next.tiles] = struct{}{}
			if len(f.seen) > known {
				f.queue = append(f.queue, next)
			} else {
				duplicates = append(duplicates, f.walkTo(next))
			}
		}
	}
	return duplicates
}

func (f *duplicateFinder) walkTo(end walkEnd) walk {
	cells := make([]uint8, end.moves+1)
	for i := len(cells) - 1; i >= 0; i-- {
		cells[i] = end.gap
		end = f.queue[end.parent]
	}
	return walk(cells)
}
