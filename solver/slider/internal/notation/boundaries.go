package notation

import (
	"slices"
	"strings"
)

// This file decides where one board ends and the next begins.

// startsAnother reports whether a row begins a new board, and does not continue the open one.
func (s *scanner) startsAnother(r row) bool {
	const mostRows = 4 * MaxSide // of a bad board, so that the work on each line stays small
	rows := s.openRows()
	width := commonWidth(rows)
	otherWidth := len(r.cells) > width+1 || len(r.cells) < width-1
	switch {
	case len(rows) == s.declared.Rows || len(rows) > mostRows:
		return true
	case s.isWhole():
		return !s.onlySeemsWhole(rows, r) && (s.sharedTiles(r) > 0 || otherWidth)
	case s.declared != Shape{}:
		return false
	}
	// The open board is bad or unfinished.
	setApart := s.paused || r.labelled || s.sharedTiles(r) == len(r.cells)
	mayBeFlatList := width > 4
	couldEnd := len(rows) >= width || mayBeFlatList || (setApart && len(rows) > 1)
	if couldEnd && s.repeats(r) {
		return true
	}
	return otherWidth && len(r.cells) >= classicCells && s.builds([]row{r})
}

// onlySeemsWhole reports whether a label's number may have passed for a tile, in the open rows or the next.
func (s *scanner) onlySeemsWhole(rows []row, next row) bool {
	if next.labelled && s.continuesWith(labelledRow{tiles: next, withWords: next}) {
		return true
	}
	// With a label's number, a row of three looks like a 2x2 board.
	first := rows[0]
	return len(rows) == 1 && first.labelled && len(first.cells) == MinSide*MinSide && len(next.cells) == classicWidth
}

// tileKey is the same for every way to write the gap, and leaves out a colon that ends a row.
func tileKey(cell string) string {
	cell = strings.TrimSuffix(cell, ":")
	if isGap(cell) {
		return "0"
	}
	return cell
}

// sharedTiles counts the tiles of a row that the open board has already.
func (s *scanner) sharedTiles(r row) int {
	var heading []string
	surelyARow := len(s.heading.tiles.cells) >= len(r.cells) || r.labelled
	if surelyARow && s.belongs(s.heading, s.rows) {
		heading = s.heading.tiles.cells
	}
	shared := 0
	for _, cell := range r.cells {
		inHeading := slices.ContainsFunc(heading, func(other string) bool { return tileKey(other) == tileKey(cell) })
		if s.seen[tileKey(cell)] || inHeading {
			shared++
		}
	}
	return shared
}

// repeats reports whether the open board has most of a row's tiles.
func (s *scanner) repeats(r row) bool { return 2*s.sharedTiles(r) > len(r.cells) }

// continuesWith reports whether a labelled row is the next row of the open board.
func (s *scanner) continuesWith(next labelledRow) bool {
	if len(s.rows) > 0 {
		rows := s.openRows()
		mayStartAnother := s.builds(rows) && (s.blank || s.repeats(next.rowAmong(0)))
		return !mayStartAnother && s.belongs(next, rows)
	}
	first := s.heading.tiles
	if len(first.cells) < MinSide || !next.linesUpWith([]row{first}) {
		return false
	}
	narrow := min(len(first.cells), len(next.tiles.cells)) < classicWidth
	if first.packed { // two titles often have a number each
		return !narrow && !first.sharesWith(next.tiles)
	}
	return !narrow || !first.sharesWith(next.tiles)
}

// belongs reports whether a labelled row is part of the board of some rows. It is a
// title only if it is unlike them, or they are whole and it has no tile that would come next.
func (s *scanner) belongs(labelled labelledRow, rows []row) bool {
	if len(labelled.tiles.cells) < MinSide || len(rows) == 0 || !labelled.linesUpWith(rows) {
		return false
	}
	board, err := build(rows, s.shape())
	if err != nil { // the rows may be unfinished, and then a number such as "CS 480" repeats their tiles
		repeats := func(r row) bool { return r.sharesWith(labelled.tiles) }
		return !labelled.tiles.packed || !slices.ContainsFunc(rows, repeats)
	}
	if len(rows) == 1 { // four tiles make a 2x2 board, or a row of a larger one
		mayBeRow := board.Shape == Shape{MinSide, MinSide} && !labelled.tiles.packed
		return mayBeRow && labelled.extends(Shape{1, board.cells()}, MaxSide*MaxSide)
	}
	return labelled.extends(board.Shape, board.Cols)
}
