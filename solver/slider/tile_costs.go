package slider

// tileCosts is a heuristic that adds up a cost for each tile, by tile and cell.
type tileCosts struct{ cost [][256]uint8 }

// costsBy makes the table from what a tile costs on a cell, given its home. The gap costs nothing.
func costsBy(goal Board, cost func(cell, home int) int) *tileCosts {
	t := &tileCosts{make([][256]uint8, goal.Cells())}
	for home, tile := range goal.Tiles() {
		for cell := 0; tile != Gap && cell < goal.Cells(); cell++ {
			t.cost[tile][cell] = uint8(cost(cell, home))
		}
	}
	return t
}

func (t *tileCosts) of(tiles []byte) (h int) {
	for cell, tile := range tiles {
		h += int(t.cost[tile][cell])
	}
	return h
}

func (t *tileCosts) after(tiles []byte, h, from, to int) int {
	cost := &t.cost[tiles[to]]
	return h + int(cost[uint8(to)]) - int(cost[uint8(from)])
}

func (t *tileCosts) shares(tiles []byte) []Share {
	shares := make([]Share, len(tiles))
	for cell, tile := range tiles {
		shares[cell].Moves = int(t.cost[tile][cell])
	}
	return shares
}
