package notation

import (
	"fmt"
	"iter"
	"regexp"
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
	caption  = regexp.MustCompile(`^\s*(?:[^:=]*\pL\pL[^:=]*[:=]|\d+(?:[:)]|\.\s))`)
	numbered = regexp.MustCompile(`^\s*"?(\d+)"?\s*[\s,;]\s*(\S.*)$`)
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
		s.close()
		s.reportStray()
	}
}

func (s *scanner) read(line string, number int) {
	line = s.withoutComment(plainCells(strings.ToLower(line)))
	if len(line) > longestLine {
		s.report(number, fmt.Errorf("the line is too long for a board of at most %d tiles a side", MaxSide))
		return
	}
	if label := caption.FindString(line); label != "" && s.isCaption(label, line[len(label):]) {
		s.close()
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
		s.close()
		s.declared = shape
		s.start = number
		return
	}
	s.add(s.rowsOf(line), number)
}

// report ends the open board, and gives a line's fault.
func (s *scanner) report(number int, err error) {
	s.close()
	s.reportStray()
	s.emit(Entry{Line: number, Err: err})
}

// sizeLine reads "3" or "3x4". Two bare numbers are a size only if they repeat
// or cannot be tiles of a small board, since "1 2" may as well be a row.
func (s *scanner) sizeLine(line string) (Shape, bool) {
	line = strings.Trim(line, " \t,;\"")
	shape, ok := readShape(line)
	switch {
	case !ok || len(line) > 5 || shape.Rows > 99:
		return shape, false
	case strings.Contains(line, "x") && !strings.Contains(line, " x") && !strings.Contains(line, "\tx"):
		return shape, true
	case strings.ContainsAny(line, " ,*"):
		return shape, shape.Rows == shape.Cols && len(s.rows) == 0 && shape.check() == nil
	}
	betweenBoards := len(s.rows) == 0 || s.whole()
	if len(line) == 1 {
		return shape, betweenBoards || commonWidth(s.rows) > 2
	}
	return shape, len(line) == 2 && shape.check() == nil && betweenBoards
}

// rowsOf drops a leading number if that is what makes the line a whole board.
func (s *scanner) rowsOf(line string) []row {
	rows := splitRows(line)
	match := numbered.FindStringSubmatch(line)
	if !s.numbered || match == nil || s.declared != (Shape{}) || s.builds(rows) {
		return rows
	}
	rest := splitRows(match[2])
	numberIsBoard := len(match[1]) >= boardsWorth && s.builds([]row{spell(match[1])})
	if len(rest) == 0 || numberIsBoard {
		return rows
	}
	cells := len(rest) * len(rest[0].cells)
	packed := len(rows) == 1 && len(rows[0].cells) == 2 && cells > 4
	if packed {
		return rest
	}
	wholeBoard := s.builds(rest) && (cells >= 9 || s.given != Shape{})
	if wholeBoard && (len(s.rows) == 0 || s.whole() || s.repeats(rest[0])) {
		return rest
	}
	return rows
}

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

func (s *scanner) whole() bool { return s.builds(s.openRows()) }

// tileKey is the same for every way to write the gap, and leaves out a colon that ends a row.
func tileKey(cell string) string {
	cell = strings.TrimSuffix(cell, ":")
	if tile, ok := tileOf(cell); ok && tile == gap {
		return "0"
	}
	return cell
}

func (s *scanner) shared(r row) int {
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

func (s *scanner) repeats(r row) bool { return 2*s.shared(r) > len(r.cells) }

func (s *scanner) add(rows []row, number int) {
	if len(rows) == 0 {
		return
	}
	oneLine := len(rows) > 1 || rows[0].hasPackedBoard()
	if len(s.rows) > 0 && (oneLine || s.startsAnother(rows[0])) {
		s.close()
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
		s.finish(true)
	}
}

func (s *scanner) startsAnother(r row) bool {
	rows := s.openRows()
	width := commonWidth(rows)
	otherWidth := len(r.cells) > width+1 || len(r.cells) < width-1
	switch {
	case len(rows) == s.declared.Rows || len(rows) > 4*MaxSide:
		return true
	case s.whole():
		if r.labelled && s.continuesWith(labelledRow{tiles: r, withWords: r}) {
			return false // a label's number may repeat a tile
		}
		if len(rows) == 1 && rows[0].labelled && width == len(r.cells)+1 && width == MinSide*MinSide {
			return false // a label's number made a row of three look like a 2x2 board
		}
		return s.shared(r) > 0 || otherWidth
	case s.declared != Shape{}:
		return false
	}
	setApart := s.paused || r.labelled || s.shared(r) == len(r.cells)
	couldEnd := len(rows) >= width || width > 4 || setApart && len(rows) > 1
	if couldEnd && s.repeats(r) {
		return true
	}
	return otherWidth && len(r.cells) >= 9 && s.builds([]row{r})
}

func (s *scanner) close() { s.finish(len(s.rows) == 1) }

func (s *scanner) finish(oneLine bool) {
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
