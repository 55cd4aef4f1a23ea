package read

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"boardwalk/solver/slider"
)

// cell is a number that may be a tile. On a small board each digit is one.
type cell struct {
	value      int
	from, to   int // its place on the line
	token      int
	continuing bool // it is not the first digit of its word
}

var gapWords = strings.Fields("x xx b e o none null nil nan blank empty")

func isGapWord(t token) bool {
	return t.kind == word && slices.Contains(gapWords, strings.ToLower(t.text))
}

var compactCells = regexp.MustCompile(`[\d.#]+`)

// withPlainGaps tells a gap from a decimal point or a number sign, in a row such as "4.6" or "#78".
func (f *sliderFile) withPlainGaps(l line) line {
	shape := f.problem.Start.Shape
	if !shape.Small() || !strings.ContainsAny(l.text, ".#") {
		return l
	}
	plain := compactCells.ReplaceAllStringFunc(l.text, func(cells string) string {
		fits := len(cells) == shape.Cols && shape.Cols > 2 && l.isBare() || len(cells) == shape.Cells()
		if !fits || strings.Count(cells, ".")+strings.Count(cells, "#") != 1 || strings.Contains(cells, "0") {
			return cells
		}
		return strings.NewReplacer(".", "_", "#", "_").Replace(cells)
	})
	return line{l.number, newContent(plain, map[string]wording{})}
}

// groupsOn returns the stretches of a line's numbers that no word interrupts.
func (f *sliderFile) groupsOn(l line) [][]cell {
	var groups [][]cell
	next := 0
	for _, r := range l.runs {
		between := l.tokens[next:r.first]
		if len(groups) == 0 || slices.ContainsFunc(between, interrupts) && !isArrow(between) {
			groups = append(groups, nil)
		}
		group := &groups[len(groups)-1]
		for i := r.first; i <= r.last; i++ {
			if l.tokens[i].kind == whole {
				*group = f.appendCells(*group, l.tokens, i)
			}
		}
		next = r.last + 1
	}
	return groups
}

func interrupts(t token) bool { return t.kind != symbol && !isGapWord(t) || t.is(":=") }

func isArrow(tokens []token) bool {
	return !slices.ContainsFunc(tokens, func(t token) bool { return t.kind != symbol || t.is(":") })
}

func (f *sliderFile) appendCells(cells []cell, tokens []token, i int) []cell {
	t := tokens[i]
	if !f.problem.Start.Small() || len(t.text) == 1 || t.text[0] == '0' && len(t.text) == 2 && !t.glued && i > 0 &&
		tokens[i-1].kind == whole && len(tokens[i-1].text) == 2 {
		value := t.value()
		if signedValue(tokens, i) == -1 && i > 1 && !tokens[i-1].glued || i > 1 && tokens[i-2].is("[(,") &&
			signedValue(tokens, i) == -1 {
			value = slider.Gap
		}
		return append(cells, cell{value: value, from: t.at, to: t.at + len(t.text), token: i})
	}
	for place, value := range digitsOf(t.text) {
		cells = append(cells, cell{value, t.at + place, t.at + place + 1, i, place > 0})
	}
	return cells
}

func valuesOf(cells []cell) []int {
	values := make([]int, len(cells))
	for i, c := range cells {
		values[i] = c.value
	}
	return values
}

// boardOf makes a board of tiles, in which the gap is 0 or the number after the last tile.
func (f *sliderFile) boardOf(tiles []int) Board {
	shape := f.problem.Start.Shape
	if i := slices.Index(tiles, shape.Cells()); i >= 0 && !slices.Contains(tiles, slider.Gap) {
		tiles[i] = slider.Gap
	}
	key := make([]byte, len(tiles))
	for i, tile := range tiles {
		switch {
		case tile >= shape.Cells():
			return Board{Flaw: fmt.Sprintf("there is no tile %d", tile)}
		case slices.Contains(tiles[:i], tile):
			return Board{Flaw: fmt.Sprintf("it has %d twice", tile)}
		}
		key[i] = byte(tile)
	}
	board, known := f.boards[string(key)]
	if !known {
		var err error
		board, err = slider.Parse(fmt.Sprint(tiles), shape)
		if err != nil {
			return Board{Flaw: err.Error()}
		}
		remember(f.boards, string(key), board)
	}
	return Board{Board: board}
}

// boardsAlong returns the boards that lie whole on a line, and the line without them.
// The Last of each is, for now, its first token.
func (f *sliderFile) boardsAlong(l line, groups [][]cell) ([]Board, line) {
	var boards []Board
	var rest []rune
	size := f.problem.Start.Cells()
	for _, group := range groups {
		found := 0
		skipped := 0
		if len(group) == size+1 && !group[1].continuing && !l.tokens[group[0].token+1].is(",") {
			if _, used := f.boardAt(l, group[1:]); used == size {
				group = group[1:] // its number
			}
		}
		for len(group) >= size-1 && (skipped <= 3 || found > 0) {
			board, used := f.boardAt(l, group)
			if used == 0 {
				group = group[1:]
				skipped++
				continue
			}
			if rest == nil {
				rest = []rune(l.text)
			}
			for i := group[0].from; i < group[used-1].to; i++ {
				rest[i] = ' '
			}
			rest[group[0].from] = ';'
			boards = append(boards, board)
			group = group[used:]
			found++
		}
		if found > 0 && skipped+len(group) >= size-1 {
			f.Doubts.add(l.number, "some of the numbers between its boards make no board")
		}
	}
	if rest == nil {
		return nil, l
	}
	return boards, line{l.number, newContent(string(rest), map[string]wording{})}
}

// boardAt reads a board from the first cells, and says how many it took.
func (f *sliderFile) boardAt(l line, cells []cell) (Board, int) {
	size := f.problem.Start.Cells()
	for _, used := range [...]int{size, size - 1} {
		if len(cells) < used || cells[0].continuing || len(cells) > used && cells[used].continuing {
			continue
		}
		tiles := valuesOf(cells[:used])
		if used < size {
			gap, marked := gapAmong(l, cells[:used])
			if slices.Contains(tiles, slider.Gap) || !marked && (len(cells) > used || mentions(l.words, "move tile")) {
				continue
			}
			tiles = slices.Insert(tiles, gap, slider.Gap)
		}
		if board := f.boardOf(tiles); board.Flaw == "" {
			board.Line = l.number
			board.Last = cells[0].token
			return board, used
		}
	}
	return Board{}, 0
}

// gapAmong finds the one place, before, between or after some tiles, that is marked unlike the others.
func gapAmong(l line, cells []cell) (gap int, marked bool) {
	marks := make([]string, len(cells)+1)
	for place := range marks {
		marks[place] = markAt(l, cells, place)
	}
	gap = -1
	for place, mark := range marks {
		alone := mark != "" && slices.Index(marks, mark) == place && !slices.Contains(marks[place+1:], mark)
		inner := place > 0 && place < len(cells)
		if alone && (gap < 0 || inner || strings.Trim(marks[gap], `'"-.`) == "" && strings.Trim(mark, `'"-.`) != "") {
			gap = place
		}
	}
	if gap >= 0 {
		return gap, true
	}
	widths := make([]int, len(cells)-1)
	for i := range widths {
		widths[i] = cells[i+1].from - cells[i].to
	}
	if widest := slices.Index(widths, slices.Max(widths)); !slices.Contains(widths[widest+1:], widths[widest]) {
		return widest + 1, true
	}
	return len(cells), false
}

// markAt returns what stands before a cell, or after the last, less the punctuation of lists.
func markAt(l line, cells []cell, place int) string {
	if place < len(cells) && cells[place].continuing {
		return ""
	}
	from, step := cells[len(cells)-1].token+1, 1
	if place < len(cells) {
		from = cells[place].token - 1
		step = -1
	}
	outer := place == 0 || place == len(cells)
	mark := ""
	for i := from; i >= 0 && i < len(l.tokens) && l.tokens[i].kind != whole && !interrupts(l.tokens[i]); i += step {
		t := l.tokens[i]
		inArrow := t.is("-") && i+1 < len(l.tokens) && l.tokens[i+1].is("->") && l.tokens[i+1].glued
		if outer && (t.is(">→") || inArrow || t.is(closers) && step < 0 || t.is(openers) && step > 0) {
			break
		}
		if first := []rune(t.text)[0]; !t.is("/") && (!isSeparator(first) || t.is(`'"`) && !outer) {
			mark += t.text
		}
	}
	return mark
}
