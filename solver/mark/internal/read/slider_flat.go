package read

import (
	"slices"
	"strings"

	"boardwalk/solver/slider"
)

// flatBoard is a board that lies whole on one line.
type flatBoard struct {
	Board
	token    int // its first
	from, to int // its place on the line
}

// boardsAlong returns the boards that lie whole on a line, and the line with a semicolon in place of each.
func (f *sliderFile) boardsAlong(l line, groups [][]cell) ([]flatBoard, line) {
	var boards []flatBoard
	for _, group := range groups {
		boards = append(boards, f.boardsInGroup(l, group)...)
	}
	if len(boards) == 0 {
		return nil, l
	}
	rest := []rune(l.text)
	for _, board := range boards {
		for i := board.from; i < board.to; i++ {
			rest[i] = ' '
		}
		rest[board.from] = ';'
	}
	return boards, l.rewritten(string(rest))
}

func (f *sliderFile) boardsInGroup(l line, group []cell) []flatBoard {
	const mostBeforeFirst = 3 // numbers that are no tiles
	size := f.problem.Start.Cells()
	mayBeNumbered := len(group) == size+1 && !group[1].continuing && !l.tokens[group[0].token+1].is(",")
	if mayBeNumbered {
		if _, used := f.boardAt(l, group[1:]); used == size {
			group = group[1:]
		}
	}
	var boards []flatBoard
	skipped := 0
	for len(group) >= size-1 && (skipped <= mostBeforeFirst || len(boards) > 0) {
		board, used := f.boardAt(l, group)
		if used == 0 {
			group = group[1:]
			skipped++
			continue
		}
		boards = append(boards, flatBoard{board, group[0].token, group[0].from, group[used-1].to})
		group = group[used:]
	}
	if len(boards) > 0 && skipped+len(group) >= size-1 {
		f.Doubts.add(l.number, "some of the numbers between its boards make no board")
	}
	return boards
}

// boardAt reads a board from the first cells, and says how many it took: one fewer if the gap is no number.
func (f *sliderFile) boardAt(l line, cells []cell) (Board, int) {
	size := f.problem.Start.Cells()
	for _, used := range [...]int{size, size - 1} {
		hasMore := len(cells) > used
		cutsWord := cells[0].continuing || hasMore && cells[used].continuing
		if len(cells) < used || cutsWord {
			continue
		}
		tiles := valuesOf(cells[:used])
		if used < size {
			gap, marked := gapAmong(l, cells[:used])
			mayBeOtherList := !marked && (hasMore || l.namesMoves)
			if mayBeOtherList || slices.Contains(tiles, slider.Gap) {
				continue
			}
			tiles = slices.Insert(tiles, gap, slider.Gap)
		}
		if board := f.boardOf(tiles); board.Flaw == "" {
			board.Line = l.number
			board.Last = l.number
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
	isPunctuation := func(mark string) bool { return strings.Trim(mark, `'"-.`) == "" }
	gap = -1
	for place, mark := range marks {
		alone := mark != "" && slices.Index(marks, mark) == place && !slices.Contains(marks[place+1:], mark)
		inner := place > 0 && place < len(cells)
		if alone && (gap < 0 || inner || isPunctuation(marks[gap]) && !isPunctuation(mark)) {
			gap = place
		}
	}
	if gap >= 0 {
		return gap, true
	}
	widths := make([]int, len(cells)-1) // a gap that is drawn as spaces leaves the widest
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
		next := tokenAt(l.tokens, i+1)
		inArrow := t.is(">→") || t.is("-") && next.is("->") && next.glued
		ofOtherList := t.is(closers) && step < 0 || t.is(openers) && step > 0
		if outer && (inArrow || ofOtherList) {
			break
		}
		separates := t.is("/") || strings.ContainsFunc(t.text, isSeparator)
		if !separates || t.is(`'"`) && !outer { // an empty pair of quotes is a gap
			mark += t.text
		}
	}
	return mark
}
