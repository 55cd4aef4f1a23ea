package slider

// Share is what one tile adds to h.
type Share struct {
	Down, Right int // the rows and columns to its home; negative for up and left
	Detour      int // the moves that it spends to make way for others
	Moves       int // all that the heuristic counts for it
}

// Breakdown is a board's h, tile by tile.
type Breakdown struct {
	Heuristic Heuristic
	Board     Board
	Shares    []Share // by cell
	H         int
}

// Breakdown shares out the heuristic's guess among the tiles. The pattern databases know only
// whole groups of tiles, so linear conflicts stand in for them, and Manhattan for no heuristic.
func (h Heuristic) Breakdown(board, goal Board) Breakdown {
	switch h {
	case 0:
		h = Manhattan
	case Pattern:
		h = LinearConflict
	}
	b := Breakdown{Heuristic: h, Board: board, Shares: make([]Share, board.Cells())}
	for cell, tile := range board.Tiles() {
		if tile == Gap {
			continue
		}
		home := goal.Find(tile)
		share := &b.Shares[cell]
		share.Down = home/board.Cols - cell/board.Cols
		share.Right = home%board.Cols - cell%board.Cols
		share.Moves = board.distance(cell, home)
		if h == Misplaced {
			share.Moves = min(1, share.Moves)
		}
	}
	if h == LinearConflict {
		b.addDetours(goal)
	}
	for _, share := range b.Shares {
		b.H += share.Moves
	}
	return b
}

func (b Breakdown) addDetours(goal Board) {
	const outAndBack = 2
	for _, l := range newConflicts(goal).lines {
		for _, cell := range l.leavers(b.Board) {
			b.Shares[cell].Detour += outAndBack
			b.Shares[cell].Moves += outAndBack
		}
	}
}

// leavers names the cells that mustLeave counts: those outside one longest run in order.
func (l *line) leavers(board Board) []int {
	var cells []int // of the tiles whose home is in the line
	for i := range l.length {
		if cell := l.first + i*l.stride; l.order[board.Tile(cell)] > 0 {
			cells = append(cells, cell)
		}
	}
	order := func(i int) uint8 { return l.order[board.Tile(cells[i])] }
	run := make([]int, len(cells)) // the longest in order that starts at each
	longest := 0
	for i := len(cells) - 1; i >= 0; i-- {
		run[i] = 1
		for later := i + 1; later < len(cells); later++ {
			if order(later) > order(i) {
				run[i] = max(run[i], 1+run[later])
			}
		}
		longest = max(longest, run[i])
	}
	var leavers []int
	var lastStayer uint8
	for i, cell := range cells {
		if run[i] == longest && order(i) > lastStayer {
			lastStayer = order(i)
			longest--
		} else {
			leavers = append(leavers, cell)
		}
	}
	return leavers
}
