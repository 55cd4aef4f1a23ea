package gridpic

import (
	"math"
	"slices"

	"boardwalk/views/internal/canvas"
)

// scale is how a grid is shown in one room.
type scale struct {
	field
	size    canvas.Size // in cells
	square  canvas.Size // in pixels, which are half a cell high; zero if squares share cells
	bands   []band      // if they do, the rows that each row of cells shows
	reduced bool        // a patch stands for several squares
	first   struct{ row, col int }
}

// band is one, two or three rows of patches in a row of cells.
type band struct{ first, count int }

// fit takes the largest squares that a room holds, and squares that share cells only if it must.
func (p *Picture) fit(f fitting) *scale {
	g, room := p.grid, f.room
	if g.Rows <= 0 || g.Cols <= 0 || room.W <= 0 || room.H <= 0 {
		return &scale{}
	}
	side := min(room.W/g.Cols, 2*room.H/g.Rows)
	if f.inGlyphs {
		side -= side % 2
	}
	switch {
	case side >= 2:
		return squares(g.part(0, 0, g.Rows, g.Cols), canvas.Size{W: side, H: side})
	case (f.inGlyphs || p.weighted) && g.Cols <= room.W && g.Rows <= room.H:
		return squares(g.part(0, 0, g.Rows, g.Cols), canvas.Size{W: 1, H: 2}) // narrow, but each can hold a character
	case g.Cols <= room.W && 2*g.Rows <= 5*room.H:
		whole := g.part(0, 0, g.Rows, g.Cols)
		bands := whole.squeeze(room.H)
		return &scale{field: whole, size: canvas.Size{W: g.Cols, H: len(bands)}, bands: bands}
	}
	zoom := min(float64(room.W)/float64(g.Cols), float64(2*room.H)/float64(g.Rows))
	small := g.reduce(max(1, int(zoom*float64(g.Rows)+1e-6)), max(1, int(zoom*float64(g.Cols)+1e-6)))
	bands := pairs(small.rows)
	return &scale{field: small, size: canvas.Size{W: small.cols, H: len(bands)}, bands: bands, reduced: true}
}

func squares(f field, square canvas.Size) *scale {
	return &scale{field: f, square: square, size: canvas.Size{W: f.cols * square.W, H: (f.rows*square.H + 1) / 2}}
}

// window shows as many whole squares round one as a room holds.
func (p *Picture) window(room canvas.Size, center int32) *scale {
	g := p.grid
	rows, cols := min(g.Rows, room.H), min(g.Cols, room.W/2)
	row, col := g.rowAndCol(center)
	top, left := canvas.Clamp(row-rows/2, 0, g.Rows-rows), canvas.Clamp(col-cols/2, 0, g.Cols-cols)
	s := squares(g.part(top, left, rows, cols), canvas.Size{W: 2, H: 2})
	s.first.row, s.first.col = top, left
	return s
}

func pairs(rows int) (bands []band) {
	for row := 0; row < rows; row += 2 {
		bands = append(bands, band{row, min(2, rows-row)})
	}
	return bands
}

// squeeze shares the rows out among so many rows of cells. If pairs do not fit, it leaves out an outer wall or
// puts three rows in a cell, wherever that costs least; dynamic programming finds where.
func (f field) squeeze(height int) []band {
	if f.rows <= 2*height {
		return pairs(f.rows)
	}
	type choice struct {
		cost  int
		bands []band
	}
	best := slices.Repeat([]choice{{cost: math.MaxInt / 2}}, f.rows+1) // for so many rows, in the cells so far
	best[0].cost = 0
	if f.isAllWall(0) {
		best[1].cost = f.cols
	}
	triples := make([]int, f.rows)
	for row := range f.rows - 2 {
		triples[row] = f.tripleCost(row)
	}
	for range height {
		for end := f.rows; end >= 2; end-- {
			for count := 2; count <= min(3, end); count++ {
				before := best[end-count]
				if cost := before.cost + (count-2)*triples[end-count]; cost < best[end].cost {
					best[end] = choice{cost, append(slices.Clip(before.bands), band{end - count, count})}
				}
			}
		}
	}
	if f.isAllWall(f.rows-1) && best[f.rows-1].cost+f.cols < best[f.rows].cost {
		return best[f.rows-1].bands
	}
	return best[f.rows].bands
}

func (f field) isAllWall(row int) bool {
	return !slices.ContainsFunc(f.patches[row*f.cols:][:f.cols], func(p patch) bool { return p.kind != wall })
}

// tripleCost counts the squares that become thin stripes. A thin wall reads far better than a thin corridor.
func (f field) tripleCost(top int) int {
	const corridorCost = 20
	cost := 1
	for col := range f.cols {
		isWall := func(row int) bool { return f.at(row, col).kind == wall }
		above, middle, below := isWall(top), isWall(top+1), isWall(top+2)
		if middle && !above && !below {
			cost++
		} else if !middle && above && below {
			cost += corridorCost
		}
	}
	return cost
}
