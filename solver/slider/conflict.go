package slider

// conflicts is the linear-conflict heuristic. Tiles that are in their home row
// but in the wrong order cannot pass each other, so all but the longest run that
// is in order must step out and back: two moves each that Manhattan does not
// count. The same holds for columns, whose extra moves are along the other axis.
type conflicts struct {
	manhattan *tileCosts
	lines     []line     // the rows, then the columns
	through   [][2]*line // by cell: its row and its column
}

// line is a row or a column.
type line struct {
	first, stride, length int
	order                 [256]uint8 // by tile: its home's place in the line, from 1; 0 if it lives elsewhere
}

func linearConflict(goal Board) estimator {
	c := &conflicts{costsBy(goal, goal.distance), make([]line, goal.Rows+goal.Cols), make([][2]*line, goal.Cells())}
	for cell, tile := range goal.Tiles() {
		y, x := cell/goal.Cols, cell%goal.Cols
		row, column := &c.lines[y], &c.lines[goal.Rows+x]
		row.first, row.stride, row.length = y*goal.Cols, 1, goal.Cols
		column.first, column.stride, column.length = x, goal.Cols, goal.Rows
		if c.through[cell] = [2]*line{row, column}; tile != Gap {
			row.order[tile], column.order[tile] = uint8(x+1), uint8(y+1)
		}
	}
	return c
}

// mustLeave counts the tiles that have to step out of a line.
func (l *line) mustLeave(tiles []byte) (count int) {
	var ends uint32 // the least last place of a run in order, for each length of run
	for i := range l.length {
		if order := l.order[tiles[l.first+i*l.stride]]; order > 0 {
			later := ends >> order << order
			if ends ^= later&-later | 1<<order; later != 0 {
				count++
			}
		}
	}
	return count
}

func (c *conflicts) of(tiles []byte) int {
	h := c.manhattan.of(tiles)
	for i := range c.lines {
		h += 2 * c.lines[i].mustLeave(tiles)
	}
	return h
}

// after looks only at the tile's home line, and only if the tile entered or left it.
func (c *conflicts) after(tiles []byte, h, from, to int) int {
	h = c.manhattan.after(tiles, h, from, to)
	tile, crossed := tiles[to], 0
	if c.through[from][0] == c.through[to][0] {
		crossed = 1
	}
	for _, l := range [2]*line{c.through[from][crossed], c.through[to][crossed]} {
		if l.order[tile] > 0 {
			tiles[from], tiles[to] = tile, Gap
			h -= 2 * l.mustLeave(tiles)
			tiles[from], tiles[to] = Gap, tile
			h += 2 * l.mustLeave(tiles)
		}
	}
	return h
}
