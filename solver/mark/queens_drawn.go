package mark

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"boardwalk/solver/text"
)

var rowNumbers = regexp.MustCompile(`^"?\d+[\s|,;"]+(\D+?)\d*[\s|,;"]*$`)

const queenMarks, emptyMarks = "QqXx1♛♕", "._0-*·□#oO+="

// cellsOf returns a line's cells if it is a row of a drawn board.
func cellsOf(s string) []rune {
	if strings.ContainsAny(s, "QqXx♛♕._") {
		if match := rowNumbers.FindStringSubmatch(s); match != nil {
			s = match[1]
		}
	}
	var cells []rune
	for _, r := range s {
		switch {
		case strings.ContainsRune(queenMarks+emptyMarks, r):
			cells = append(cells, r)
		case !isSeparator(r):
			return nil
		}
	}
	return cells
}

// readRow reports whether the line belongs to a drawn board.
func (f *queensFile) readRow(l line) bool {
	cells := cellsOf(l.rest)
	switch {
	case l.rest == "" && l.caption == "":
		f.spaced = f.spaced || f.open != nil && len(f.open.rows) == 1
		return f.spaced
	case len(cells) > 0 && strings.Trim(string(cells), "-=+*#") == "":
		return true // a rule
	case len(cells) == f.size*f.size && f.size > 1 && strings.ContainsAny(string(cells), queenMarks):
		for row := range slices.Chunk(cells, f.size) {
			f.addRow(l.number, row)
		}
		return true
	case len(cells) == f.size && f.size < 4:
		if !strings.ContainsAny(string(cells), "QqXx♛♕") || l.prompted {
			return false
		}
	case len(cells) < 4 || !strings.ContainsAny(string(cells), queenMarks) &&
		(len(cells) != f.size || f.open == nil && cells[0] == '0'):
		return false
	case len(cells) != f.size && strings.Trim(string(cells), "01.") == "" && f.open == nil:
		return false // a number, such as a time
	}
	f.addRow(l.number, cells)
	return true
}

func (f *queensFile) addRow(number int, cells []rune) {
	if f.open == nil {
		f.open = &placement{line: number, exact: true}
	}
	p := f.open
	row := len(f.open.rows)
	count := 0
	p.rows = append(p.rows, int64(row))
	p.cols = append(p.cols, 0)
	for col, cell := range cells {
		if strings.ContainsRune(queenMarks, cell) {
			p.cols[row] = int64(col)
			count++
		}
	}
	switch {
	case p.flaw != "":
	case len(cells) != f.size:
		p.flaw = fmt.Sprintf("row %d has %s, not %d", row, text.Count(len(cells), "square"), f.size)
	case count != 1:
		p.flaw = fmt.Sprintf("row %d has %s", row, text.Count(count, "queen"))
	}
	if len(p.rows) == f.size {
		f.closeBoard()
	}
}

func (f *queensFile) closeBoard() {
	if f.open != nil {
		f.drawn = append(f.drawn, *f.open)
	}
	f.open = nil
	f.spaced = false
}
