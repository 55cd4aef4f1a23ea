package read

import (
	"slices"
	"strconv"
	"strings"

	"boardwalk/solver/text"
)

// The forms of an answer.
const (
	Mapped   = "labelled solution"
	Drawn    = "drawn board"
	Columns  = "list of columns"
	Squares  = "list of squares"
	LineEach = "run of lines that each name a queen"
)

// LargestQueens is the largest board that is read.
const LargestQueens = 1000

// queensFile is the state of reading one file of queens.
type queensFile struct {
	List
	size       int // of the task
	statedSize int // that the file spoke of, or showed, last
	block      block
	records    []line  // that may each name one queen
	lone       []line  // that may each give one queen's column
	heading    wording // of the records
	index      int     // the number before the latest list of columns
	backtracks bool    // it shows queens that are taken back
	closing    line    // the latest line, if it was not understood
}

// Queens reads the solutions and totals in a file. Those of other sizes are kept too.
func Queens(contents string, size int) *List {
	f := &queensFile{size: size, statedSize: size}
	for l := range f.lines(text.Plain(contents)) {
		if !f.joinsBlock(l) {
			f.readLine(l)
		}
	}
	f.closeBlock()
	f.closeRecords()
	f.closeLoneColumns()
	f.readClosingNumber(f.closing, f.statedSize)
	f.settleUnfit()
	if f.backtracks && len(f.forms) > 1 { // the queens that a search puts down and takes back
		f.Listings = slices.DeleteFunc(f.Listings, func(l *Listing) bool { return l.Form == LineEach })
	}
	return &f.List
}

func (f *queensFile) readLine(l line) {
	if !f.isLoneColumn(l) {
		f.closeLoneColumns()
	}
	if l.isBlank() {
		return
	}
	defer f.movePast(l)
	f.closing = line{}
	if len(f.records) > 0 && f.records[0].words != l.words {
		f.closeRecords()
	}
	if f.readAnswers(l) {
		f.closeRecords()
		f.readTotalsBeside(l)
		return
	}
	figures := f.readSize(l)
	if f.readTotals(l, figures, f.statedSize) {
		f.addProse(l)
		return
	}
	if f.isLoneColumn(l) {
		f.lone = append(f.lone, l)
	}
	f.backtracks = f.backtracks || l.undoes && len(l.runs) > 0
	if f.addRecord(l) {
		return
	}
	f.addProse(l)
	if !f.above.awaitsValue() {
		f.closing = l
	}
}

// readAnswers reports whether the line had any.
func (f *queensFile) readAnswers(l line) bool {
	label, labelled := f.labelOn(l, "solution")
	taken := f.readMapped(l) || f.readSquares(l) || labelled && f.readWholeList(l, label) || f.readColumns(l)
	if labelled {
		f.checkFit(label, fitOfNumbers(label), "a solution", taken)
	}
	return taken
}

// readTotalsBeside reads a line that has answers too, such as "Solution 3 of 92: …". A long figure is a key.
func (f *queensFile) readTotalsBeside(l line) {
	if !l.isBare() && mentions(l.words, "of solutions") {
		isKey := func(each figure) bool { return len(strconv.FormatInt(each.value, 10)) >= f.size-1 }
		f.readTotals(l, slices.DeleteFunc(f.readSize(l), isKey), f.statedSize)
	}
}

// addAnswer takes an answer, with what its caption calls it.
func (f *queensFile) addAnswer(form string, a Answer, caption wording) {
	a.Working = caption.works
	a.Announced = caption.announces
	f.closing = line{}
	if side := max(a.Side, len(a.Values)); side == f.size || IsSolution(a.Values) {
		f.statedSize = side
	}
	f.add(form, a)
}

var squareSize = text.Pattern(`\b(\d+) ?(?:[xX*]|by) ?(\d+)\b`)

// readSize takes any mention of a board's size, and returns the line's other figures.
func (f *queensFile) readSize(l line) []figure {
	if match := squareSize().FindStringSubmatch(l.text); match != nil && match[1] == match[2] {
		size, _ := strconv.Atoi(match[1])
		f.stateSize(l, size)
		l = l.rewritten(strings.Replace(l.text, match[0], "", 1))
	}
	figures := l.figures(f.above)
	for i, each := range figures {
		endsLine := i == len(figures)-1 && l.tokens[len(l.tokens)-1].kind == whole
		if !isSize(each, endsLine) {
			continue
		}
		f.stateSize(l, int(each.value))
		if i+1 < len(figures) { // "Solutions for 8 queens: 92"
			start := strings.TrimSuffix(strings.TrimSuffix(each.before, "size"), " n")
			figures[i+1].before = start + " " + figures[i+1].before
		}
		return slices.Delete(figures, i, i+1)
	}
	if match := sizeAsLabel().FindStringSubmatch(l.text); match != nil {
		size, _ := strconv.Atoi(match[2])
		f.stateSize(l, size)
		return l.rewritten(strings.Replace(l.text, match[0], " :", 1)).figures(nil)
	}
	return figures
}

func (f *queensFile) stateSize(l line, size int) {
	f.statedSize = size
	f.NamesSize = true
	f.Take(l.number, l.number)
}

// isSize reports whether a figure is that of "8 queens" or "n = 8", and not that of "Solutions for this n: 92".
func isSize(f figure, endsLine bool) bool {
	countsQueens := strings.HasPrefix(f.after, "queen") && !f.afterColon
	calledSize := slices.Contains([]string{"n", "size", "queens", "dimension"}, lastWord(f.before))
	isTotal := countedAfter().MatchString(f.after) || endsLine && f.afterColon && countedBefore().MatchString(f.before)
	return countsQueens || calledSize && !isTotal
}

var (
	sizeAsLabel = text.Pattern(`(?i)\b(n|size) ?=? ?(\d+) ?[:)]`)
	mapLine     = text.Pattern(`(?i)\bm\s*\[([\d,\s]+)\][\s=:]*(?:#\s*(\d{1,18}))?\s*(.*)`)
)

// readMapped reads a line of the handout's map, or of boardwalk's JSON.
func (f *queensFile) readMapped(l line) bool {
	if o, ok := l.object(); ok && o.Columns != nil {
		f.addAnswer(Mapped, Answer{Line: l.number, Values: o.Columns, Class: o.Class, Label: o.Label}, wording{})
		return true
	}
	if !slices.ContainsFunc(l.tokens, func(t token) bool { return t.text == "m" || t.text == "M" }) {
		return false
	}
	match := mapLine().FindStringSubmatch(l.text)
	if match == nil || len(fieldsOf(match[1])) == 0 {
		return false
	}
	a := Answer{Line: l.number, Label: match[3]}
	a.Class, _ = strconv.ParseInt(match[2], 10, 64)
	keys := fieldsOf(match[1])
	for _, key := range keys {
		a.Values = append(a.Values, token{text: key}.value())
	}
	if len(keys) == 1 {
		a.Values = unpackKey(keys[0], f.size)
	}
	f.addAnswer(Mapped, a, wording{})
	return true
}

// IsSolution reports whether some columns, counted from 0 or from 1, solve the board of their own size.
func IsSolution(columns []int) bool {
	if len(columns) == 0 || len(columns) > LargestQueens || slices.Max(columns)-slices.Min(columns) >= len(columns) {
		return false
	}
	for row, col := range columns {
		for above, other := range columns[:row] {
			if col == other || col-other == row-above || other-col == row-above {
				return false
			}
		}
	}
	return slices.Min(columns) == 0 || slices.Min(columns) == 1
}
