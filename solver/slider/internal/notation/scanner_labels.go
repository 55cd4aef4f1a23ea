package notation

import (
	"fmt"
	"slices"
	"strings"

	"boardwalk/solver/text"
)

// numberSign finds the "#2" of "Board #2: 413726580", which starts no comment.
var numberSign = text.Pattern(`^([^#\d]*)#\d{1,3}(?:[:.)] *|[ ,;\t]+)([^#]*)`)

func (s *scanner) withoutComment(line string) string {
	before, _, found := strings.Cut(line, "#")
	if !found || len(line) > longestLine {
		return before
	}
	match := numberSign().FindStringSubmatch(line)
	if match == nil {
		return before
	}
	label, rest := match[1], match[2]
	holdsBoard := func(part string) bool {
		rows := splitRows(part)
		return s.builds(rows) || (hasWord(label) && s.looksLikeBoard(rows))
	}
	if slices.ContainsFunc(betweenWords(rest), holdsBoard) {
		return label + " " + rest
	}
	return before
}

// looksLikeBoard reports whether some rows are a board, or too many tiles to be anything else.
func (s *scanner) looksLikeBoard(rows []row) bool {
	cells := countCells(rows)
	switch {
	case cells >= classicTiles || slices.ContainsFunc(rows, row.hasPackedBoard):
		return true
	case len(rows) > 1 && nearlyTheSmallestRectangle(rows):
		return true
	case len(rows) == 1 && !rows[0].packed && cells >= 2*classicWidth:
		return true
	case cells > 0 && cells == s.shape().cells():
		return true
	}
	return s.builds(rows)
}

// stretches is what stands between the words of a line.
type stretches struct {
	boards  [][]row // each looks like a board
	lists   []row   // each a few tiles, written apart
	numbers []row   // each one number, spelled out in case it is a packed row
}

func (s *scanner) stretchesOf(line string) stretches {
	var found stretches
	isLong := func(cell string) bool { return len(cell) >= classicWidth }
	for _, part := range betweenWords(line) {
		rows := splitRows(part)
		if strings.HasSuffix(line, part) || !endsAsItStarts(rows) {
			rows = s.rowsOf(part)
		}
		switch {
		case s.looksLikeBoard(rows):
			found.boards = append(found.boards, rows)
		case len(rows) == 1 && len(rows[0].cells) == 2 && slices.ContainsFunc(rows[0].cells, isLong):
			cells := rows[0].cells // as in "Board 2 876"
			found.numbers = append(found.numbers, unpackCell(cells[0]), unpackCell(cells[1]))
		case len(rows) == 1 && !rows[0].packed && len(rows[0].cells) > 1:
			found.lists = append(found.lists, rows[0])
		default:
			found.numbers = append(found.numbers, rows...)
		}
	}
	return found
}

// endsAsItStarts reports whether a list's first number is also its last. Before a word,
// either may then be the label's, as in "3 1 2 0 3 moves".
func endsAsItStarts(rows []row) bool {
	if len(rows) != 1 {
		return false
	}
	cells := rows[0].cells
	return cells[0] == cells[len(cells)-1]
}

// isCaption reports whether what stands before a colon can be left out without losing tiles.
func (s *scanner) isCaption(label, rest string) bool {
	before := s.stretchesOf(strings.TrimRight(label, ":=). \t"))
	if len(before.boards) > 0 || countCells(before.lists) >= classicWidth {
		return false
	}
	after := s.stretchesOf(rest)
	if len(after.boards) > 0 || len(after.lists) > 0 {
		return true
	}
	// The label may be a row with a remark, as in "678: easy" or "678 depth=31".
	mayBeRow := func(r row) bool { return len(r.cells) >= classicWidth }
	rowBefore := slices.ContainsFunc(before.numbers, mayBeRow)
	rowAfter := slices.ContainsFunc(after.numbers, mayBeRow)
	return rowAfter || (!rowBefore && !hasWord(rest))
}

// readLabelled reads a line that has words: a board or a row with a label, or else a title.
func (s *scanner) readLabelled(line string, number int) {
	found := s.stretchesOf(line)
	listed := countCells(found.lists)
	manyNumbers := listed > 0 && listed+len(found.numbers) >= classicTiles
	switch {
	case len(found.boards) > 1:
		s.report(number, fmt.Errorf("%s holds more than one board; write one a line", quoted(line)))
	case len(found.boards) == 1 && listed < classicWidth:
		found.boards[0][0].labelled = true
		s.add(found.boards[0], number)
	case len(found.boards) == 1 || manyNumbers || mistyped().MatchString(line):
		s.add(splitRows(line), number) // a word stands among the tiles, and is reported
	default:
		s.readFewTiles(line, number, found)
	}
}

// readFewTiles takes a line as the open board's next row, or else keeps it as the heading of the next board.
func (s *scanner) readFewTiles(line string, number int, found stretches) {
	labelled := labelledRow{line: number, withWords: readRow(strings.ReplaceAll(line, ";", ","))}
	numbers := countCells(found.lists) + len(found.numbers)
	labelled.oneWord = numbers > 1 && len(labelled.withWords.cells) == numbers+1
	switch {
	case len(found.lists) > 0:
		labelled.tiles = slices.MaxFunc(found.lists, byWidth)
	case labelled.oneWord && len(slices.MaxFunc(found.numbers, byWidth).cells) < classicWidth:
		labelled.tiles = labelled.withWords
	case len(found.numbers) > 0:
		labelled.tiles = slices.MaxFunc(found.numbers, byWidth)
	}
	if s.continuesWith(labelled) {
		s.add([]row{labelled.rowAmong(s.width())}, number)
		return
	}
	if len(s.rows) > 0 || len(labelled.tiles.cells) < MinSide {
		s.endBoard() // a size line stays open for a row that may follow
	}
	holdsRow := countCells(found.lists) >= classicWidth
	if holdsRow && len(s.heading.tiles.cells) >= classicWidth && !s.heading.tiles.packed {
		s.reportStray() // the line before was neither a row nor a board's title
	}
	s.heading = labelled
	if s.stray.Err == nil && (s.listed || holdsRow) {
		s.stray = Entry{Line: number, Err: notABoard(strings.TrimSpace(line))}
	}
}

func byWidth(a, b row) int { return len(a.cells) - len(b.cells) }

func quoted(line string) string { return text.Quote(strings.TrimSpace(line)) }

// openRows returns the open board's rows, with the heading if that is its first row.
func (s *scanner) openRows() []row {
	if !s.belongs(s.heading, s.rows) {
		return s.rows
	}
	return append([]row{s.heading.rowAmong(commonWidth(s.rows))}, s.rows...)
}

// width is that of the open board, or of its heading while it has no other row.
func (s *scanner) width() int {
	if len(s.rows) == 0 {
		return len(s.heading.tiles.cells)
	}
	return commonWidth(s.openRows())
}
