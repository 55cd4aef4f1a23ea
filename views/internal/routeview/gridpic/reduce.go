package gridpic

// block counts what lies in the squares of one patch.
type block struct {
	squares, walls, rough int
	barred                bool // a wall runs more than half way across it, or down it
}

// reduce shows the grid in fewer rows and columns. A thin wall stays a wall, however little of a block it fills,
// unless walls are so many that nothing else would be left.
func (g Grid) reduce(rows, cols int) field {
	squaresOfPatch := len(g.Costs) / (rows * cols)
	f := field{rows, cols, make([]patch, rows*cols), shares(g.Rows, rows), shares(g.Cols, cols), squaresOfPatch}
	blocks := make([]block, 0, rows*cols)
	for row := range rows {
		blocks = append(blocks, g.blocks(firstOf(row, g.Rows, rows), firstOf(row+1, g.Rows, rows), cols)...)
	}
	var walls, barred int
	for _, b := range blocks {
		walls += b.walls
		if b.barred {
			barred++
		}
	}
	wallShare := float64(walls) / float64(len(g.Costs))
	isDense := float64(barred)/float64(len(blocks)) > max(0.8, wallShare+0.15)
	for i, b := range blocks {
		switch {
		case isDense && float64(b.walls) > wallShare*float64(b.squares), !isDense && b.barred:
			f.patches[i].kind = wall
		case 2*b.rough > b.squares-b.walls:
			f.patches[i].kind = rough
		}
	}
	return f
}

// shares deals so many rows, or columns, out among fewer.
func shares(many, few int) []int32 {
	places := make([]int32, many)
	for i := range places {
		places[i] = int32(i * few / many)
	}
	return places
}

// firstOf is the first of the many that shares gives to one of the few.
func firstOf(share, many, few int) int { return (share*many + few - 1) / few }

// blocks cuts some rows into so many blocks.
func (g Grid) blocks(top, bottom, count int) []block {
	blocks := make([]block, count)
	down := make([]int, g.Cols) // the walls of each column
	for i := range blocks {
		b := &blocks[i]
		left, right := firstOf(i, g.Cols, count), firstOf(i+1, g.Cols, count)
		b.squares = (bottom - top) * (right - left)
		for row := top; row < bottom; row++ {
			across := 0
			for col, cost := range g.Costs[row*g.Cols+left : row*g.Cols+right] {
				if cost == Wall {
					across++
					down[left+col]++
				} else if cost != 1 {
					b.rough++
				}
			}
			b.walls += across
			b.barred = b.barred || right-left > 1 && 2*across > right-left
		}
		for _, walls := range down[left:right] {
			b.barred = b.barred || bottom-top > 1 && 2*walls > bottom-top
		}
		b.barred = b.barred || 2*b.walls > b.squares
	}
	return blocks
}
