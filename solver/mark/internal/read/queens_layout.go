package read

import (
	"slices"

	"boardwalk/solver/queens"
)

// boardsIn tries each way in which the lines can make square boards, and keeps the one with the most solutions.
func (f *queensFile) boardsIn(lines []line) []Answer {
	if len(lines[0].cells) == 1 && f.size > 1 {
		return f.boardsOfIndents(lines)
	}
	mixed := slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return isUniform(l.cells) && f.size > 1 })
	if len(mixed) == 0 {
		return nil
	}
	// A line of one glyph is a rule, or a row without a queen.
	rows := slices.DeleteFunc(slices.Clone(lines), func(l line) bool {
		return isUniform(l.cells) && !slices.Contains(mixed[0].cells, l.cells[0])
	})
	var best []Answer
	bestScore := -1
	for _, size := range slices.Compact([]int{f.size, f.statedSize, len(mixed), len(rows), len(lines[0].cells)}) {
		if size < min(4, f.size) || size > max(f.size, queens.MaxSize) {
			continue
		}
		readings := [][]Answer{boardsOnRows(rows, size), boardsOnRows(mixed, size), boardsOnOneLine(mixed, size)}
		for _, boards := range readings {
			score := scoreOf(boards)
			believable := size == f.size || size == f.statedSize || score > 0
			if boards != nil && believable && score > bestScore {
				best = boards
				bestScore = score
			}
		}
		if best != nil && bestScore == size*size*len(best) { // all are solutions
			break
		}
	}
	return best
}

// scoreOf counts the cells of the boards that are solutions.
func scoreOf(boards []Answer) int {
	score := 0
	for _, board := range boards {
		if len(board.Values) == board.Side && countsUp(board.Rows) && IsSolution(board.Values) {
			score += board.Side * board.Side
		}
	}
	return score
}

// boardsOnRows reads boards whose rows are on lines of their own, with any number of them side by side.
func boardsOnRows(lines []line, size int) []Answer {
	if len(lines)%size != 0 {
		return nil
	}
	var boards []Answer
	for band := range slices.Chunk(lines, size) {
		rows := withoutLabels(band, size)
		starts := startsOfBoards(rows, size)
		if starts == nil {
			return nil
		}
		for _, start := range starts {
			square := make([][]string, size)
			for row := range square {
				square[row] = rows[row][start : start+size]
			}
			board := boardOf(square)
			board.Line = band[0].number
			board.Last = band[size-1].number
			boards = append(boards, board)
		}
	}
	return boards
}

// withoutLabels drops the columns of cells that number or letter the rows.
func withoutLabels(band []line, size int) [][]string {
	rows := make([][]string, len(band))
	for i, l := range band {
		rows[i] = l.cells
	}
	width := len(rows[0])
	isLabel := make([]bool, width)
	for col := width - 1; col >= 0 && width > size; col-- {
		if isLabelColumn(rows, col) {
			isLabel[col] = true
			width--
		}
	}
	if width == len(isLabel) {
		return rows
	}
	for i, row := range rows {
		rows[i] = make([]string, 0, width)
		for col, cell := range row {
			if !isLabel[col] {
				rows[i] = append(rows[i], cell)
			}
		}
	}
	return rows
}

func isLabelColumn(rows [][]string, col int) bool {
	if len(rows) == 1 {
		return isDigit(rune(rows[0][col][0]))
	}
	kinds := map[string]bool{}
	for _, row := range rows {
		kinds[row[col]] = true
	}
	return len(kinds) >= min(len(rows), 10) // labels above 9 may print their last digit only
}

// startsOfBoards says where each board begins in the rows, past the columns that are a border or a gap.
func startsOfBoards(rows [][]string, size int) []int {
	width := len(rows[0])
	isSteady := func(col int) bool {
		return !slices.ContainsFunc(rows, func(row []string) bool { return row[col] != rows[0][col] })
	}
	for _, layout := range [...]struct{ border, gap int }{{0, 0}, {0, 1}, {1, 2}, {1, 1}} {
		pitch := size + layout.gap
		if inner := width - 2*layout.border; inner < size || (inner+layout.gap)%pitch != 0 {
			continue
		}
		var starts []int
		fits := true
		for col := range width {
			place := (col - layout.border + pitch) % pitch
			inBorder := col < layout.border || col >= width-layout.border
			switch {
			case inBorder || place >= size:
				fits = fits && isSteady(col)
			case place == 0:
				starts = append(starts, col)
			}
		}
		if fits {
			return starts
		}
	}
	return nil
}

// boardsOnOneLine reads boards that are written along one line, row after row.
func boardsOnOneLine(lines []line, size int) []Answer {
	var boards []Answer
	for _, l := range lines {
		cells := l.cells
		if len(cells)%(size*size) == 1 && len(l.runs) > 0 {
			cells = cells[1:] // its number
		}
		if size == 1 || len(cells)%(size*size) != 0 {
			return nil
		}
		for square := range slices.Chunk(cells, size*size) {
			board := boardOf(slices.Collect(slices.Chunk(square, size)))
			board.Line = l.number
			boards = append(boards, board)
		}
	}
	return boards
}

// boardsOfIndents reads boards that are only queens and spaces, by how far each queen is indented.
func (f *queensFile) boardsOfIndents(lines []line) []Answer {
	if len(lines)%f.size != 0 {
		return nil
	}
	var boards []Answer
	for band := range slices.Chunk(lines, f.size) {
		var offsets []int
		for _, l := range band {
			offsets = append(offsets, l.tokens[0].at)
		}
		least := slices.Min(offsets)
		pitch := max(1, (slices.Max(offsets)-least)/(f.size-1))
		board := Answer{Line: band[0].number, Last: band[f.size-1].number, Side: f.size, FromZero: true}
		for row, offset := range offsets {
			board.Rows = append(board.Rows, row)
			board.Values = append(board.Values, (offset-least)/pitch)
		}
		board.Unsure = !countsUp(slices.Sorted(slices.Values(board.Values)))
		if slices.Max(offsets) == least {
			return nil
		}
		boards = append(boards, board)
	}
	return boards
}
