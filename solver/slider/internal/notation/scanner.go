package notation

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"

	"boardwalk/solver/text"
)

// Entry is one board of a text, or the reason that it could not be read.
type Entry struct {
	Line  int // where it starts, from 1
	Board Board
	Err   error
}

// Scan reads every board of a file's text. A bad board does not stop the others.
func Scan(contents string, shape Shape) iter.Seq[Entry] { return scan(contents, shape, true) }

// longestLine is far more than a 16x16 board needs, however it is padded.
const longestLine = 8192

var (
	caption  = text.Pattern(`^\s*(?:[^:=]*\pL\pL[^:=]*[:=]|\d+(?:[:)]|\.\s))`)
	numbered = text.Pattern(`^\s*"?(\d+)"?\s*[\s,;]\s*(\S.*)$`)
	// edgeLetter matches an x or a b that stands by itself at either end of a line.
	edgeLetter = text.Pattern(`^[\s"'(\[]*[xb][\s"')\],;|:=.-]+|[\s"'(\[,;|:=-]+[xb][\s"')\],;]*$`)
)

// scanner groups lines into boards. Rows of one board share no tiles, and
// separate boards share nearly all, so it needs no blank lines between them.
type scanner struct {
	given    Shape
	numbered bool // a line may start with its board's number
	yield    func(Entry) bool
	stopped  bool

	rows     []row
	seen     map[string]bool
	start    int         // the line where the open board starts
	declared Shape       // from its size line
	heading  labelledRow // the line of words before it
	paused   bool        // a blank line or a rule follows its last row
	blank    bool        // the line before this one is blank
	boards   int         // how many have ended
	listed   bool        // the last board stood on one line
	stray    Entry       // words after such a board: a title if rows follow, else a bad board
}

func scan(contents string, shape Shape, numbered bool) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		s := scanner{given: shape, numbered: numbered, yield: yield, seen: map[string]bool{}}
		number := 0
		for line := range strings.Lines(text.Plain(contents)) {
			number++
			s.read(strings.TrimSuffix(line, "\n"), number)
			s.blank = strings.TrimSpace(line) == ""
			if s.stopped {
				return
			}
		}
		s.endBoard()
		s.reportStray()
	}
}

func (s *scanner) read(line string, number int) {
	line = s.withoutComment(plainCells(strings.ToLower(line)))
	if len(line) > longestLine {
		s.report(number, fmt.Errorf("the line is too long for a board of at most %d tiles a side", MaxSide))
		return
	}
	if label := caption().FindString(line); label != "" && s.isCaption(label, line[len(label):]) {
		s.endBoard()
		line = line[len(label):]
	}
	if !strings.ContainsFunc(line, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		s.paused = true // blank, or a rule between rows
		return
	}
	if hasWord(line) {
		s.readLabelled(line, number)
		return
	}
	if shape, ok := s.sizeLine(line); ok {
		s.endBoard()
		s.declared = shape
		s.start = number
		return
	}
	s.add(s.rowsOf(line), number)
}

// report ends the open board, and gives a line's fault.
func (s *scanner) report(number int, err error) {
	s.endBoard()
	s.reportStray()
	s.emit(Entry{Line: number, Err: err})
}

// sizeLine reads "3", "3x4" or "3 3", where that cannot be a row of tiles.
func (s *scanner) sizeLine(line string) (Shape, bool) {
	const longestSize = len("16x16")
	line = strings.Trim(line, " \t,;\"")
	shape, ok := readShape(line)
	if !ok || len(line) > longestSize || shape.Rows > 99 {
		return shape, false
	}
	xIsGap := strings.Contains(line, " x") || strings.Contains(line, "\tx") // as in the row "1 x 2"
	switch {
	case strings.Contains(line, "x") && !xIsGap:
		return shape, true
	case strings.ContainsAny(line, " ,*"): // "1 2" may be a row, but no row repeats a tile
		return shape, shape.Rows == shape.Cols && len(s.rows) == 0 && shape.check() == nil
	}
	betweenBoards := len(s.rows) == 0 || s.isWhole()
	if len(line) == 1 { // it could only be the short last row of a board that is two wide
		return shape, betweenBoards || commonWidth(s.rows) > 2
	}
	return shape, len(line) == 2 && shape.check() == nil && betweenBoards
}

// rowsOf drops a label that looks like a cell, if that is what makes the line a whole board.
func (s *scanner) rowsOf(line string) []row {
	rows := s.rowsAfterNumber(line)
	if !strings.ContainsAny(line, "xb") || s.builds(rows) {
		return rows
	}
	// As in "group b;123405786". The board has a gap of its own, so the letter is none.
	for _, span := range edgeLetter().FindAllStringIndex(line, -1) {
		rest := s.rowsAfterNumber(line[:span[0]] + line[span[1]:])
		if slices.ContainsFunc(rest, row.hasGap) && s.builds(rest) {
			return rest
		}
	}
	return rows
}

// rowsAfterNumber drops a leading number if that is what makes the line a whole board.
func (s *scanner) rowsAfterNumber(line string) []row {
	rows := splitRows(line)
	match := numbered().FindStringSubmatch(line)
	if !s.numbered || match == nil || s.declared != (Shape{}) || s.builds(rows) {
		return rows
	}
	rest := splitRows(match[2])
	numberIsBoard := len(match[1]) >= classicTiles && s.builds([]row{unpackCell(match[1])})
	if len(rest) == 0 || numberIsBoard {
		return rows
	}
	cells := len(rest) * len(rest[0].cells)
	packed := len(rows) == 1 && len(rows[0].cells) == 2 && cells > MinSide*MinSide // as in "7 413726580"
	if packed {
		return rest
	}
	wholeBoard := s.builds(rest) && (cells >= classicCells || s.given != Shape{})
	if wholeBoard && (len(s.rows) == 0 || s.isWhole() || s.repeats(rest[0])) {
		return rest
	}
	return rows
}

// builds reports whether some rows make a board.
func (s *scanner) builds(rows []row) bool {
	if len(rows) == 0 {
		return false
	}
	_, err := build(rows, s.shape())
	return err == nil
}

func (s *scanner) shape() Shape {
	if s.declared != (Shape{}) {
		return s.declared
	}
	return s.given
}

// isWhole reports whether the open board needs no more rows.
func (s *scanner) isWhole() bool { return s.builds(s.openRows()) }

// add takes the rows of one line, for the open board or a new one.
func (s *scanner) add(rows []row, number int) {
	if len(rows) == 0 {
		return
	}
	oneLine := len(rows) > 1 || rows[0].hasPackedBoard()
	if len(s.rows) > 0 && (oneLine || s.startsAnother(rows[0])) {
		s.endBoard()
	}
	if oneLine {
		s.heading = labelledRow{}
	}
	if s.start == 0 {
		s.start = number
	}
	s.rows = append(s.rows, rows...)
	s.paused = false
	for _, cell := range rows[0].cells {
		s.seen[tileKey(cell)] = true
	}
	if oneLine {
		s.emitBoard(true)
	}
}

// endBoard ends the open board, if there is one.
func (s *scanner) endBoard() { s.emitBoard(len(s.rows) == 1) }

// emitBoard gives the open board or its fault, and makes ready for the next.
func (s *scanner) emitBoard(oneLine bool) {
	if s.start == 0 {
		return
	}
	entry := Entry{Line: s.start}
	rows := s.openRows()
	if len(rows) > len(s.rows) {
		entry.Line = min(entry.Line, s.heading.line)
		oneLine = false
	}
	switch {
	case len(s.rows) == 0:
		entry.Err = fmt.Errorf("the size %s has no tiles after it", s.declared)
	case s.declared != Shape{} && s.declared.check() != nil:
		entry.Err = s.declared.check()
	default:
		entry.Board, entry.Err = build(rows, s.shape())
	}
	if entry.Err != nil {
		entry.Err = fmt.Errorf("%w; %s", entry.Err, boardExample)
	}
	if oneLine && s.boards > 0 {
		s.reportStray()
	}
	s.emit(entry)
	s.rows = nil
	s.start = 0
	s.heading = labelledRow{}
	s.boards++
	s.declared = Shape{}
	s.listed = oneLine && s.numbered
	s.stray = Entry{}
	clear(s.seen)
}

func (s *scanner) reportStray() {
	if s.stray.Err != nil {
		s.emit(s.stray)
		s.stray = Entry{}
	}
}

func (s *scanner) emit(entry Entry) {
	if !s.stopped {
		s.stopped = !s.yield(entry)
	}
}
