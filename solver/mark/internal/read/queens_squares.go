package read

import (
	"slices"
	"strings"

	"boardwalk/solver/queens"
)

// readSquares reads a line that names every queen's square.
func (f *queensFile) readSquares(l line) bool {
	if len(l.runs) < min(2, f.size) {
		return false
	}
	a, ok := f.bracketedPairs(l)
	if !ok {
		a, ok = f.alternating(l)
	}
	if !ok {
		a = f.chessSquares(l)
		ok = len(a.Values) >= max(min(3, f.size), f.size-1)
	}
	if !ok {
		return false
	}
	each := len(a.Values)
	if each%f.size == 0 && each != f.statedSize {
		each = f.size
	}
	for from := 0; from < len(a.Values); from += each {
		part := Answer{Line: l.number, FromZero: a.FromZero}
		part.Rows = a.Rows[from : from+each]
		part.Values = a.Values[from : from+each]
		f.addAnswer(Squares, part, f.caption(l))
	}
	return true
}

// bracketedPairs reads "(0, 1) (1, 3) (2, 0) (3, 2)".
func (f *queensFile) bracketedPairs(l line) (a Answer, ok bool) {
	for _, r := range l.runs {
		if len(r.values) == 2 && r.bracketed && l.tokens[r.first-1].is(openers) {
			a.Rows = append(a.Rows, r.values[0])
			a.Values = append(a.Values, r.values[1])
		}
	}
	return a, len(a.Values) >= 3
}

// alternating reads rows and columns in turn, whatever stands between them: "{0: 1, 1: 3, …}" or "row 1 col 2, …".
func (f *queensFile) alternating(l line) (a Answer, ok bool) {
	numbers := numbersOn(l)
	if f.size < 4 || len(numbers) != 2*f.size && len(numbers) != 2*f.size+1 {
		return a, false
	}
	for pair := range slices.Chunk(numbers[len(numbers)%2:], 2) {
		a.Rows = append(a.Rows, pair[0])
		a.Values = append(a.Values, pair[1])
	}
	return a, countsUp(a.Rows) || countsUp(a.Values)
}

func numbersOn(l line) []int {
	var numbers []int
	for _, t := range l.tokens {
		if t.kind == whole {
			numbers = append(numbers, t.value())
		}
	}
	return numbers
}

// chessSquares reads names such as "b4".
func (f *queensFile) chessSquares(l line) Answer {
	a := Answer{FromZero: true}
	for i, t := range l.tokens {
		if t.kind != whole || !t.glued || l.tokens[i-1].kind != word {
			continue
		}
		square, named := queens.ChessSquare(strings.ToLower(l.tokens[i-1].text)+t.text, f.size)
		if named && square.Col <= f.size {
			a.Rows = append(a.Rows, square.Row)
			a.Values = append(a.Values, square.Col)
		}
	}
	return a
}

// addRecord keeps a line that may name one queen, as "rank 1 holds file 2" does.
func (f *queensFile) addRecord(l line) bool {
	numbers := numbersOn(l)
	hasPair := len(numbers) >= 2 && len(numbers) <= 4 && slices.Max(numbers) <= max(f.size, queens.MaxSize)
	namesSquare := hasPair || len(f.chessSquares(l).Values) == 1
	if f.size < 4 || !namesSquare || l.undoes {
		f.closeRecords()
		return false
	}
	if len(f.records) == 0 {
		f.heading = wording{}
		if f.above != nil {
			f.heading = f.above.wording
		}
	}
	f.records = append(f.records, l)
	if len(f.records) == mostKept*f.size {
		f.closeRecords()
	}
	return true
}

// closeRecords reads lines of one wording, in which the rows or the columns count up, as solutions.
func (f *queensFile) closeRecords() {
	records := f.records
	if len(records) == 0 {
		return
	}
	f.records = nil
	size := f.size
	if len(records) == f.statedSize {
		size = f.statedSize
	}
	for group := range slices.Chunk(records, size) {
		first := group[0]
		a, ok := f.squaresOfRecords(group)
		switch {
		case ok && len(records)%size == 0 && size > 3:
			caption := f.heading
			caption.works = caption.works || first.works
			f.addAnswer(LineEach, a, caption)
		case len(group) >= max(3, size-1) && !first.works && !f.backtracks && mentions(first.words, "queen row col"):
			f.Doubts.add(first.number, "the lines from here seem to name queens, but they make no whole board")
		default:
			f.addProse(first)
		}
	}
}

func (f *queensFile) squaresOfRecords(group []line) (a Answer, ok bool) {
	a.Line = group[0].number
	a.Last = group[len(group)-1].number
	for _, l := range group {
		numbers := numbersOn(l)
		switch named := f.chessSquares(l); {
		case len(named.Values) == 1:
			numbers = []int{named.Rows[0], named.Values[0]}
			a.FromZero = true
		case len(numbers) < 2:
			return a, false
		}
		a.Rows = append(a.Rows, numbers[len(numbers)-2])
		a.Values = append(a.Values, numbers[len(numbers)-1])
	}
	words := group[0].words
	a.Unsure = words != "" && words != "q" && !mentions(words, "queen row col rank file")
	complete := func(values []int) bool { return countsUp(slices.Sorted(slices.Values(values))) }
	isTable := countsUp(a.Rows) && a.Unsure && !IsSolution(a.Values)
	return a, (complete(a.Rows) || complete(a.Values)) && !isTable
}
