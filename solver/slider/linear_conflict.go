package slider

import "slices"

// conflicts is the linear-conflict heuristic. Tiles that are in their home row
// but in the wrong order cannot pass each other, so all but the longest run that
// is in order must step out and back: two moves each that Manhattan does not
// count. The same holds for columns, whose extra moves are along the other axis.
type conflicts struct {
	manhattan *tileCosts
	lines     []line     // the rows, then the columns
	through   []crossing // by cell
}

// crossing is the two lines through a cell.
type crossing struct{ row, column *line }

// line is a row or a column.
type line struct {
	first, stride, length int
	order                 [256]uint8 // by tile: its home's place in the line, from 1; 0 if it lives elsewhere
}

// outAndBack is the moves that a tile spends to make way.
const outAndBack = 2

func linearConflict(goal Board) explainer {
	c := &conflicts{
		manhattan: costsBy(goal, goal.distance),
		lines:     make([]line, goal.Rows+goal.Cols),
		through:   make([]crossing, goal.Cells()),
	}
	for y := range goal.Rows {
		c.lines[y] = line{first: y * goal.Cols, stride: 1, length: goal.Cols}
	}
	for x := range goal.Cols {
		c.lines[goal.Rows+x] = line{first: x, stride: goal.Cols, length: goal.Rows}
	}
	for cell, tile := range goal.Tiles() {
		y, x := cell/goal.Cols, cell%goal.Cols
		row, column := &c.lines[y], &c.lines[goal.Rows+x]
		c.through[cell] = crossing{row, column}
		if tile != Gap {
			row.order[tile] = uint8(x + 1)
			column.order[tile] = uint8(y + 1)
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
			replaced := later & -later // the least of them, if there is one
			ends ^= replaced | 1<<order
			if later != 0 {
				count++
			}
		}
	}
	return count
}

func (c *conflicts) of(tiles []byte) int {
	h := c.manhattan.of(tiles)
	for i := range c.lines {
		h += outAndBack * c.lines[i].mustLeave(tiles)
	}
	return h
}

// shares takes tiles off each line, the last first, and blames those without which fewer must leave.
func (c *conflicts) shares(tiles []byte) []Share {
	shares := c.manhattan.shares(tiles)
	for _, l := range c.lines {
		staying := slices.Clone(tiles)
		for i := l.length - 1; i >= 0; i-- {
			cell := l.first + i*l.stride
			with := l.mustLeave(staying)
			staying[cell] = Gap
			if l.mustLeave(staying) == with {
				staying[cell] = tiles[cell]
				continue
			}
			shares[cell].Detour += outAndBack
			shares[cell].Moves += outAndBack
		}
	}
	return shares
}

// after looks only at the tile's home line, and only if the tile entered or left it.
func (c *conflicts) after(tiles []byte, h, from, to int) int {
	h = c.manhattan.after(tiles, h, from, to)
	tile := tiles[to]
	left, entered := c.through[from].row, c.through[to].row
	if left == entered {
		left, entered = c.through[from].column, c.through[to].column
	}
	for _, l := range [2]*line{left, entered} {
		if l.order[tile] > 0 {
			tiles[from], tiles[to] = tile, Gap
			h -= outAndBack * l.mustLeave(tiles)
			tiles[from], tiles[to] = Gap, tile
			h += outAndBack * l.mustLeave(tiles)
		}
	}
	return h
}
