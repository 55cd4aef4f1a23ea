package notation

import (
	"math"
	"slices"
)

// isGap reports whether a cell is any of the ways to write the gap.
func isGap(cell string) bool {
	tile, ok := tileOf(cell)
	return ok && tile == gap
}

func (r row) hasGap() bool { return slices.ContainsFunc(r.cells, isGap) }

// restoreGap puts the gap into a board that shows it as an empty cell, or by
// leaving the last row one short.
func restoreGap(rows []row, shape Shape) []row {
	if slices.ContainsFunc(rows, row.hasGap) {
		return rows
	}
	var full row
	width := commonWidth(rows)
	if len(rows) == 1 { // a list of all the tiles
		width++
		side := int(math.Sqrt(float64(width)))
		if width != side*side && width != shape.cells() {
			return rows
		}
	} else {
		full = fullRow(rows, width)
	}
	for i, r := range rows {
		isLast := i > 0 && i == len(rows)-1
		if at := r.emptyCell(full, isLast); at >= 0 && len(r.cells) == width-1 {
			rows = slices.Clone(rows)
			rows[i].cells = slices.Insert(slices.Clone(r.cells), at, "0")
			break
		}
	}
	return rows
}

// fullRow returns a row of the given width; one without a label, if there is one.
func fullRow(rows []row, width int) (full row) {
	for _, r := range rows {
		if len(r.cells) == width && (full.cells == nil || full.labelled) {
			full = r
		}
	}
	return full
}

// emptyCell finds where a short row lacks a cell that a full row has, or returns -1.
func (r row) emptyCell(full row, last bool) int {
	switch {
	case r.hole > 0:
		return r.hole
	case full.labelled:
		return -1
	case r.leading > full.leading:
		return 0
	}
	for at := range len(full.offsets) - 1 {
		if slices.Equal(r.offsets, slices.Delete(slices.Clone(full.offsets), at, at+1)) {
			return at
		}
	}
	endsOneEarly := len(full.offsets) > 0 && slices.Equal(r.offsets, full.offsets[:len(full.offsets)-1])
	if last || r.trailing || endsOneEarly {
		return len(r.cells)
	}
	return -1
}
