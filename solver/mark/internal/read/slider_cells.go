package read

import (
	"fmt"
	"slices"
	"strings"

	"boardwalk/solver/slider"
	"boardwalk/solver/text"
)

// cell is a number that may be a tile. On a small board each digit is one.
type cell struct {
	value      int
	from, to   int  // its place on the line
	token      int  // the place of its token among the line's
	continuing bool // it is not the first digit of its word
}

var gapWords = strings.Fields("x xx b e o none null nil nan blank empty")

func isGapWord(t token) bool {
	return t.kind == word && slices.Contains(gapWords, strings.ToLower(t.text))
}

var compactCells = text.Pattern(`[\d.#]+`)

// withPlainGaps tells a gap from a decimal point or a number sign, in a row such as "4.6" or "#78".
func (f *sliderFile) withPlainGaps(l line) line {
	shape := f.problem.Start.Shape
	if !shape.Small() || !strings.ContainsAny(l.text, ".#") {
		return l
	}
	plain := compactCells().ReplaceAllStringFunc(l.text, func(cells string) string {
		isRow := len(cells) == shape.Cols && shape.Cols > 2 && l.isBare()
		isBoard := len(cells) == shape.Cells()
		hasOneGap := strings.Count(cells, ".")+strings.Count(cells, "#") == 1 && !strings.Contains(cells, "0")
		if (isRow || isBoard) && hasOneGap {
			return strings.NewReplacer(".", "_", "#", "_").Replace(cells)
		}
		return cells
	})
	return l.rewritten(plain)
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

// appendCells appends the cells of one token: its number, or on a small board each of its digits.
func (f *sliderFile) appendCells(cells []cell, tokens []token, i int) []cell {
	t, before := tokens[i], tokenAt(tokens, i-1)
	isPadded := len(t.text) == 2 && t.text[0] == '0' && !t.glued && before.kind == whole && len(before.text) == 2
	if f.problem.Start.Small() && len(t.text) > 1 && !isPadded {
		for place, value := range digitsOf(t.text) {
			from := t.at + place
			cells = append(cells, cell{value: value, from: from, to: from + 1, token: i, continuing: place > 0})
		}
		return cells
	}
	value := t.value()
	standsApart := i > 1 && (!before.glued || tokens[i-2].is("[(,"))
	if standsApart && signedValue(tokens, i) == -1 {
		value = slider.Gap
	}
	return append(cells, cell{value: value, from: t.at, to: t.at + len(t.text), token: i})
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
