package slider

import "cmp"

// Share is what one tile adds to h.
type Share struct {
	Down, Right int // the rows and columns to its home; negative for up and left
	Detour      int // the moves that it spends to make way for others
	Moves       int // all that the heuristic counts for it
}

// Breakdown is a board's h, tile by tile.
type Breakdown struct {
	Heuristic   Heuristic
	Board       Board
	Shares      []Share // by cell
	H           int
	Legend      string // says in a few words what a share counts
	CountsSteps bool   // a share is made up of the tile's steps home and its detour
}

// Breakdown shares out the heuristic's guess among the tiles. The pattern databases know only
// whole groups of tiles, so linear conflicts stand in for them, and Manhattan for Yours or none.
func (h Heuristic) Breakdown(board, goal Board) Breakdown {
	if h == Yours {
		h = Manhattan
	}
	row := cmp.Or(h.StandIn(), Manhattan).row()
	b := Breakdown{Heuristic: row.heuristic, Board: board, Legend: row.legend, CountsSteps: row.countsSteps}
	b.Shares = row.tileByTile(goal).shares([]byte(board.tiles))
	for cell, tile := range board.Tiles() {
		if tile == Gap {
			continue
		}
		home := goal.Find(tile)
		share := &b.Shares[cell]
		share.Down = home/board.Cols - cell/board.Cols
		share.Right = home%board.Cols - cell%board.Cols
		b.H += share.Moves
	}
	return b
}
