package read

import (
	"fmt"
	"slices"
	"strings"

	"boardwalk/solver/queens"
	"boardwalk/solver/text"
)

// block is lines that follow each other with the same number of cells: one drawn board, or several.
type block struct {
	lines   []line
	spaced  bool // it has blank lines between its rows
	caption wording
	marked  int // how many of its lines are not all of one glyph
}

// joinsBlock reports whether a line belongs to a block. If not, the block has been read.
func (f *queensFile) joinsBlock(l line) bool {
	b := &f.block
	cells := cellsOn(l.content, f.size)
	if cells == nil {
		cells = f.loneGlyph(l)
	}
	open := len(b.lines) > 0
	fits := open && len(cells) == len(b.lines[0].cells)
	switch {
	case l.isBlank() && open && (b.spaced || b.marked == 1 && len(b.lines) == 1):
		b.spaced = true
		return true
	case !fits && isRule(l, cells) && (b.marked > 0 || cells == nil):
		return true
	case cells == nil:
		f.closeBlock()
		return false
	case open && (!fits || isCaptioned(l) && l.words != b.lines[len(b.lines)-1].words),
		b.marked >= 64*f.size && b.marked%f.size == 0:
		f.closeBlock()
	}
	if len(b.lines) == 0 {
		f.closeRecords()
		b.caption = l.wording
		if !isCaptioned(l) && f.above != nil {
			b.caption = f.above.wording
		}
	}
	b.lines = append(b.lines, l)
	if !isUniform(cells) || f.size == 1 {
		b.marked++
	}
	if len(b.lines) >= mostRemembered*f.size {
		f.closeBlock()
	}
	return true
}

// loneGlyph takes a line with one glyph among spaces for a row of a board whose empty squares are not drawn.
func (f *queensFile) loneGlyph(l line) []string {
	if f.size > 3 && len(l.tokens) == 1 && l.tokens[0].kind != whole && len([]rune(l.tokens[0].text)) == 1 &&
		!l.tokens[0].is(openers+closers+",") {
		l.cells = []string{l.tokens[0].text}
	}
	return l.cells
}

func isCaptioned(l line) bool {
	return slices.ContainsFunc(strings.Fields(wideCells.Replace(l.words)), isWord)
}

func isRule(l line, cells []string) bool {
	onlySymbols := !slices.ContainsFunc(l.tokens, func(t token) bool { return t.kind != symbol })
	return onlySymbols && !l.isBlank() && (cells == nil || isUniform(cells))
}

func (f *queensFile) closeBlock() {
	b := f.block
	if len(b.lines) == 0 {
		return
	}
	f.block = block{}
	boards := f.boardsIn(b.lines)
	if boards == nil && len(b.lines) > 1 && isCaptioned(b.lines[0]) {
		boards = f.boardsIn(b.lines[1:])
		if boards != nil {
			f.readLine(b.lines[0])
		}
	}
	for _, board := range boards {
		f.place(Drawn, board, b.caption)
		b.caption.works = false
	}
	switch last := b.lines[len(b.lines)-1]; {
	case boards != nil:
		f.above = &content{}
	case b.marked > 0 && f.looksDrawn(b):
		const unread = "%s of %s look like a board, but make none of size %d"
		f.Doubts.add(b.lines[0].number,
			fmt.Sprintf(unread, text.Count(len(b.lines), "row"), text.Count(len(last.cells), "cell"), f.size))
	default:
		for _, l := range b.lines {
			if !isRule(l, l.cells) {
				f.readLine(l)
			}
		}
	}
}

// looksDrawn tells part of a board from a banner, a figure or a wrong list of columns.
func (f *queensFile) looksDrawn(b block) bool {
	first := b.lines[0]
	if isNumber(strings.Join(first.cells, "")) {
		return b.marked > 1 && strings.Trim(strings.Join(first.cells, ""), "01") == ""
	}
	if isCaptioned(first) && b.marked == 1 || len(first.cells) < f.size-1 {
		return false
	}
	return slices.ContainsFunc(b.lines, func(l line) bool {
		return oddCell(l.cells) >= 0 && len(l.runs) == 0 || len(l.cells) >= f.size*f.size && !isUniform(l.cells) &&
			len(l.runs) != 1 && strings.ContainsAny(l.text, "[Q") || b.marked >= max(3, f.size-1)
	})
}

// boardsIn tries each way in which the lines can make square boards, and keeps the one with the most solutions.
func (f *queensFile) boardsIn(lines []line) []Answer {
	if len(lines[0].cells) == 1 && f.size > 1 {
		return f.boardOfOffsets(lines)
	}
	marked := slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return isUniform(l.cells) && f.size > 1 })
	if len(marked) == 0 {
		return nil
	}
	// A line of one glyph is a rule, or a row without a queen.
	rows := slices.DeleteFunc(slices.Clone(lines), func(l line) bool {
		return isUniform(l.cells) && !slices.Contains(marked[0].cells, l.cells[0])
	})
	var best []Answer
	bestScore := -1
	for _, size := range slices.Compact([]int{f.size, f.inForce, len(marked), len(rows), len(lines[0].cells)}) {
		if size < min(4, f.size) || size > max(f.size, queens.MaxSize) {
			continue
		}
		for _, boards := range [][]Answer{standing(rows, size), standing(marked, size), lying(marked, size)} {
			score := scoreOf(boards)
			if boards != nil && score > bestScore && (size == f.size || size == f.inForce || score > 0) {
				best = boards
				bestScore = score
			}
		}
		if best != nil && bestScore == size*size*len(best) {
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

// standing reads boards whose rows are on lines of their own, with any number of them side by side.
func standing(lines []line, size int) []Answer {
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
	for col := len(rows[0]) - 1; col >= 0 && len(rows[0]) > size; col-- {
		if isLabelColumn(rows, col) {
			for i, row := range rows {
				rows[i] = slices.Concat(row[:col], row[col+1:])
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
			switch place := (col - layout.border + pitch) % pitch; {
			case col < layout.border || col >= width-layout.border || place >= size:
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

// lying reads boards that are written along one line, row after row.
func lying(lines []line, size int) []Answer {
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

// boardOfOffsets reads boards that are only queens and spaces, by how far each queen is indented.
func (f *queensFile) boardOfOffsets(lines []line) []Answer {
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
