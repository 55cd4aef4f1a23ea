package notation

import (
	"slices"
	"strings"
	"unicode"

	"boardwalk/solver/text"
)

const (
	// A word may carry a small number, as "8-puzzle" and "test3" do. A lone x or b is the gap.
	word    = `(?:\b\d\d?-?)?(?:` + letters + `|` + symbol + `)(?:_?\d{1,3}\b)?[.!?_]?`
	letters = `\pL[\pL\pM]+|[^\PLxb]`
	symbol  = `[^\P{So}\x{2500}-\x{257f}]` // such as a tick, but not a line of a box
	date    = `\b(?:(?:19|20)\d\d[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d)\b`
	size    = `\b[2-9]x[2-9]\b`
	// A word takes its quotes and one separator with it. A second separator is an empty cell.
	padding = `[ "'()\[\]{}]*`
	border  = padding + `(?:->|[,;|\t:=/-])?` + padding
)

var (
	labelWord = text.Pattern(border + `(?:` + date + `|` + size + `|` + word + `)` + border)
	wordStart = text.Pattern(`[^\PLxb]|[xb]{2}|` + symbol)
	// A letter in place of a tile, as in "1234o6708", or in the row "4o6".
	mistyped  = text.Pattern(`\b\d+(?:[^\PLxb]|` + symbol + `)\d+\b`)
	manyTiles = text.Pattern(`[0-9_x.*b]{8,}`)
)

// The 8-puzzle sets how many numbers are too many for a mere title.
const (
	classicCells = 9
	classicTiles = 8
	classicWidth = 3
)

func hasWord(line string) bool { return wordStart().MatchString(line) }

// betweenWords returns the stretches of a line that hold numbers.
func betweenWords(line string) []string {
	return slices.DeleteFunc(labelWord().Split(line, -1), func(part string) bool {
		return !strings.ContainsFunc(part, unicode.IsDigit)
	})
}

func countCells(rows []row) int {
	count := 0
	for _, r := range rows {
		count += len(r.cells)
	}
	return count
}

// hasPackedBoard reports whether a cell has tiles enough for a board by itself.
func (r row) hasPackedBoard() bool {
	return slices.ContainsFunc(r.cells, func(cell string) bool {
		return len(cell) >= classicTiles && strings.ContainsFunc(cell, unicode.IsDigit) && manyTiles().MatchString(cell)
	})
}

func (r row) sharesWith(other row) bool {
	return slices.ContainsFunc(r.cells, func(cell string) bool { return slices.Contains(other.cells, cell) })
}

// nearlyTheSmallestRectangle reports whether at most one tile of a 2x3 board is missing, which
// tells a mistyped "123/455" from the "480/580" of a course.
func nearlyTheSmallestRectangle(rows []row) bool {
	var characters strings.Builder
	for _, r := range rows {
		characters.WriteString(strings.Join(r.cells, ""))
	}
	missing := 0
	for _, tile := range []string{gapMarks, "1", "2", "3", "4", "5"} {
		if !strings.ContainsAny(characters.String(), tile) {
			missing++
		}
	}
	return missing <= 1
}

// labelledRow is a few numbers beside words. Only the rows next to it tell
// whether it is a row of their board, as "Start 8 7 6" may be, or a title.
type labelledRow struct {
	line      int
	tiles     row
	withWords row
	oneWord   bool // which may be a bad cell among the numbers
}

// rowAmong returns the row for a board of some width. If its tiles are too few, a word may
// stand for the missing one, so the words stay in and are reported.
func (l labelledRow) rowAmong(width int) row {
	r := l.withWords
	if len(l.tiles.cells) >= width || l.tiles.hole > 0 {
		r = l.tiles
	}
	r.labelled = true
	return r
}

// linesUpWith reports whether it is written like some rows, and is about as wide.
func (l labelledRow) linesUpWith(rows []row) bool {
	if l.oneWord && !rows[0].packed && len(l.withWords.cells) == commonWidth(rows) {
		return true
	}
	difference := len(l.tiles.cells) - commonWidth(rows)
	if l.tiles.packed || rows[0].packed {
		return l.tiles.packed && rows[0].packed && difference == 0
	}
	return -1 <= difference && difference <= 1
}

// extends reports whether it has one of the next so many tiles after those of a whole board.
func (l labelledRow) extends(board Shape, tiles int) bool {
	return slices.ContainsFunc(l.rowAmong(board.Cols).cells, func(cell string) bool {
		tile, ok := tileOf(cell)
		return ok && tile >= board.cells() && tile < board.cells()+tiles
	})
}
