package read

import (
	"slices"

	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

// row is a line that may be one row of a board, or of several side by side.
type row struct {
	line
	cells []cell
}

// rowOf returns a line's cells, less the figures beside them, if they may be a row.
func (f *sliderFile) rowOf(l line, groups [][]cell) []cell {
	hasWords := slices.ContainsFunc(l.tokens, func(t token) bool { return t.kind == word && !isGapWord(t) })
	var cells []cell
	for _, group := range groups {
		isFigure := hasWords && group[0].token == group[len(group)-1].token
		if len(group) >= f.problem.Start.Cols-1 && !isFigure {
			cells = append(cells, group...)
		}
	}
	return cells
}

// closeRows makes boards of the rows that wait. The rest are read as other lines are.
func (f *sliderFile) closeRows() {
	rows := f.rows
	f.rows = nil
	height := f.problem.Start.Rows
	var dropped *row
	for len(rows) > 0 {
		var boards []Board
		if len(rows) >= height {
			boards = f.boardsOfBand(rows[:height])
		}
		flawed := slices.ContainsFunc(boards, func(b Board) bool { return b.Flaw != "" })
		if boards == nil || flawed && !f.isWholeBlock(rows) {
			if dropped != nil && f.mayShareBoard(*dropped, rows[0]) {
				f.Doubts.add(dropped.number, "these lines may be rows of a board that could not be read")
			}
			dropped = &rows[0]
			f.readLoose(rows[0])
			rows = rows[1:]
			continue
		}
		f.readRole(rows[0].words, false)
		for _, board := range boards {
			board.Line = rows[0].number
			board.Last = rows[height-1].number
			f.addBoard(board)
		}
		for _, r := range rows[:height] {
			if !r.isBare() {
				f.readMoves(r.line)
			}
		}
		f.above = &content{}
		rows = rows[height:]
	}
}

// mayShareBoard reports whether two lines stand as rows of one board do.
func (f *sliderFile) mayShareBoard(above, below row) bool {
	cols := f.problem.Start.Cols
	isRow := func(r row) bool { return r.isBare() && len(r.cells) >= max(2, cols-1) && len(r.cells) <= 4*cols }
	return below.number-above.number <= 2 && isRow(above) && isRow(below) && f.list == nil && !f.above.isPrompt()
}

// isWholeBlock reports whether the first rows stand so that they must be one board.
func (f *sliderFile) isWholeBlock(rows []row) bool {
	height := f.problem.Start.Rows
	if len(rows) > height {
		if later := f.boardsOfBand(rows[1 : height+1]); later != nil && later[0].Flaw == "" {
			return false
		}
	}
	if len(rows)%height == 0 {
		return true
	}
	spaceWithin := rows[1].number - rows[0].number
	spaceAfter := rows[height].number - rows[height-1].number
	return spaceAfter > spaceWithin
}

// boardsOfBand reads one row of boards, or returns nil if the lines have the wrong shape.
func (f *sliderFile) boardsOfBand(band []row) []Board {
	shape := f.problem.Start.Shape
	grid := make([][]cell, len(band))
	firsts := make([]int, len(band))
	total := 0
	for i, r := range band {
		if i > 1 && r.number-band[i-1].number != band[1].number-band[0].number {
			return nil
		}
		grid[i] = r.cells
		firsts[i] = r.cells[0].value
		total += len(r.cells)
	}
	if countsUp(firsts) && (total == shape.Cells()+shape.Rows || total == shape.Cells()+shape.Rows-1) {
		for i := range grid {
			grid[i] = grid[i][1:] // the numbers of the rows
		}
		total -= shape.Rows
	}
	tiles := fullRows(grid, shape.Cols)
	if tiles == nil && total == shape.Cells()-1 {
		tiles = withOneGap(grid, shape.Cols)
	}
	if tiles == nil && total%(shape.Cells()-1) == 0 {
		tiles = byColumns(grid, total/(shape.Cells()-1)*shape.Cols)
	}
	if tiles == nil {
		return nil
	}
	var boards []Board
	for left := 0; left < len(tiles[0]); left += shape.Cols {
		var one []int
		for _, row := range tiles {
			one = append(one, row[left:left+shape.Cols]...)
		}
		boards = append(boards, f.boardOf(one))
	}
	return boards
}

// fullRows reads rows in which the gap is a number too.
func fullRows(grid [][]cell, cols int) [][]int {
	var tiles [][]int
	for _, cells := range grid {
		if len(cells) == 0 || len(cells) != len(grid[0]) || len(cells)%cols != 0 {
			return nil
		}
		tiles = append(tiles, valuesOf(cells))
	}
	return tiles
}

// withOneGap reads a board with one short row, whatever the gap is drawn with: the tiles after it are shifted.
func withOneGap(grid [][]cell, cols int) [][]int {
	short := slices.IndexFunc(grid, func(cells []cell) bool { return len(cells) == cols-1 })
	if short < 0 || slices.ContainsFunc(grid, func(cells []cell) bool { return len(cells) > cols }) {
		return nil
	}
	full := grid[len(grid)-1] // the first row may stand after a caption
	if short == len(grid)-1 {
		full = grid[short-1]
	}
	gap := gapInRow(grid[short], full)
	if aligned := byColumns(grid, cols); aligned != nil {
		gap = slices.Index(aligned[short], slider.Gap)
	}
	if gap < 0 {
		return nil
	}
	tiles := make([][]int, len(grid))
	for i, cells := range grid {
		tiles[i] = valuesOf(cells)
	}
	tiles[short] = slices.Insert(tiles[short], gap, slider.Gap)
	return tiles
}

// gapInRow finds the first space in a short row that is wider than in a full one.
func gapInRow(short, full []cell) int {
	for i := 1; i < len(short); i++ {
		if short[i].from-short[i-1].to > full[i].from-full[i-1].to {
			return i
		}
	}
	if len(short) > 0 && short[0].from > full[0].from {
		return 0
	}
	return len(short)
}

// byColumns reads rows whose tiles are aligned, on the left or on the right, in so many columns.
func byColumns(grid [][]cell, cols int) [][]int {
	for _, edge := range []func(cell) int{func(c cell) int { return c.from }, func(c cell) int { return c.to }} {
		var edges []int
		for _, c := range slices.Concat(grid...) {
			edges = append(edges, edge(c))
		}
		slices.Sort(edges)
		edges = slices.Compact(edges)
		if len(edges) != cols {
			continue
		}
		tiles := make([][]int, len(grid))
		for i, cells := range grid {
			tiles[i] = make([]int, cols)
			for _, c := range cells {
				col, _ := slices.BinarySearch(edges, edge(c))
				tiles[i][col] = c.value
			}
		}
		return tiles
	}
	return nil
}

// readLoose takes a line of numbers that is no row of a board.
func (f *sliderFile) readLoose(r row) {
	shape := f.problem.Start.Shape
	values := valuesOf(r.cells)
	hasGap := slices.Contains(values, slider.Gap)
	prompted := r.asks || r.isBare() && f.above.isPrompt()
	isFigure := r.cells[0].token == r.cells[len(r.cells)-1].token && len(values) < shape.Cells()-1
	switch {
	case prompted || r.mayHaveYear && len(values) != shape.Cells():
	case len(values) == shape.Cells() && hasGap:
		board := f.boardOf(values)
		board.Line = r.number
		board.Last = r.number
		f.addBoard(board)
		return
	case r.isBare() && !isFigure && (hasGap || len(values) <= shape.Cols && len(f.attempt().Boards) > 0):
		f.Doubts.add(r.number, text.Quote(r.text)+" may be part of a "+shape.String()+" board that could not be read")
		return
	}
	f.readWords(r.line)
}
