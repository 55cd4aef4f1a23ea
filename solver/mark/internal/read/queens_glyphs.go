package read

// oddCell returns the place of the one cell that differs from all the others, or -1.
func oddCell(cells []string) int {
	if len(cells) < 3 {
		return -1
	}
	usual := cells[0]
	if cells[1] == cells[2] {
		usual = cells[1]
	}
	odd := -1
	for i, cell := range cells {
		if cell != usual {
			if odd >= 0 {
				return -1
			}
			odd = i
		}
	}
	return odd
}

// boardOf finds the queens among a square of cells: the odd cell of each row, or else the rare glyph.
func boardOf(rows [][]string) Answer {
	a := Answer{Side: len(rows), FromZero: true, Rows: []int{}, Values: []int{}}
	for row, cells := range rows {
		if col := oddCell(cells); col >= 0 {
			a.Rows = append(a.Rows, row)
			a.Values = append(a.Values, col)
		}
	}
	if len(a.Rows) == len(rows) && hasOneBackground(rows, a.Values) {
		return a
	}
	a.Rows = a.Rows[:0]
	a.Values = a.Values[:0]
	queen, kinds := queenGlyph(rows)
	a.Unsure = kinds > 3
	for row, cells := range rows {
		for col, cell := range cells {
			if cell == queen {
				a.Rows = append(a.Rows, row)
				a.Values = append(a.Values, col)
			}
		}
	}
	return a
}

func hasOneBackground(rows [][]string, odd []int) bool {
	background := func(row int) string { return rows[row][(odd[row]+1)%len(rows)] }
	for row := range rows {
		if background(row) != background(0) {
			return false
		}
	}
	return true
}

// queenGlyph returns the glyph that stands alone in the most rows, if it is rare, and how many glyphs there are.
func queenGlyph(rows [][]string) (queen string, kinds int) {
	alone, all := map[string]int{}, map[string]int{}
	var glyphs []string
	for _, cells := range rows {
		inRow := map[string]int{}
		for _, cell := range cells {
			if all[cell] == 0 {
				glyphs = append(glyphs, cell)
			}
			all[cell]++
			inRow[cell]++
		}
		for cell, count := range inRow {
			if count == 1 {
				alone[cell]++
			}
		}
	}
	for _, glyph := range glyphs {
		rare := 2*all[glyph] < len(rows)*len(rows) || len(rows) == 1
		likelier := alone[glyph] > alone[queen] || alone[glyph] == alone[queen] && all[glyph] < all[queen]
		if rare && (queen == "" || likelier) {
			queen = glyph
		}
	}
	return queen, len(glyphs)
}
