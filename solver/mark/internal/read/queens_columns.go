package read

import (
	"slices"

	"boardwalk/solver/text"
)

// readColumns reads lists of columns: "1 3 0 2", "[1, 3, 0, 2]" or "1302", one or several to a line.
func (f *queensFile) readColumns(l line) bool {
	caption := f.caption(l)
	found := false
	for _, r := range l.runs {
		standsAlone := l.isBare() || l.announces || r.bracketed
		for _, columns := range f.listsIn(l, r) {
			onBoard := slices.Max(columns) <= f.size
			unsure := !standsAlone || !onBoard
			areFigures := unsure && !l.isBare() && len(columns) != f.size && !IsSolution(columns)
			switch {
			case !areFigures:
				f.addAnswer(Columns, Answer{Line: l.number, Values: columns, Unsure: unsure}, caption)
				found = true
			case len(columns) == f.size-1 && onBoard && !caption.works:
				f.Doubts.add(l.number, text.Quote(l.text)+" may be a solution with a column that could not be read")
			}
		}
	}
	if !found && l.isBare() && len(l.runs) >= max(3, f.size-1) && !l.mayHaveYear && !caption.works {
		f.Doubts.add(l.number, text.Quote(l.text)+" may be a solution, but it could not be read")
	}
	return found
}

// readWholeList takes a label's numbers for one solution, unless they are keys or make several.
func (f *queensFile) readWholeList(l line, label label) bool {
	columns := label.numbers()
	makesSeveral := len(columns) > f.size && len(columns)%f.size == 0
	if columns == nil || makesSeveral || len(l.runs) == 0 || f.keysIn(l, l.runs[len(l.runs)-1]) != nil {
		return false
	}
	f.addAnswer(Columns, Answer{Line: l.number, Values: columns}, l.wording)
	return true
}

// isLoneColumn reports whether a line is one number that may be a column.
func (f *queensFile) isLoneColumn(l line) bool {
	return f.size > 3 && len(l.tokens) == 1 && l.tokens[0].kind == whole && l.tokens[0].value() <= f.size
}

// closeLoneColumns reads lines that have one column each. They may be other figures, so they can never fail.
func (f *queensFile) closeLoneColumns() {
	lines := f.lone
	f.lone = nil
	if len(lines) < max(3, f.size-1) {
		return
	}
	f.closing = line{}
	if len(lines)%f.size != 0 {
		f.Doubts.add(lines[0].number, "the lines from here may give a column each, but they make no whole board")
		return
	}
	for board := range slices.Chunk(lines, f.size) {
		a := Answer{Line: board[0].number, Last: board[f.size-1].number, Unsure: true}
		for _, l := range board {
			a.Values = append(a.Values, l.tokens[0].value())
		}
		f.addAnswer(Columns, a, wording{})
	}
}

// listsIn cuts a run of numbers into lists of columns, or returns nil if it is something else.
func (f *queensFile) listsIn(l line, r run) [][]int {
	if keys := f.keysIn(l, r); keys != nil {
		return keys
	}
	values := r.values
	switch {
	case f.size == 1 && f.isLoneQueen(l, r):
		return [][]int{values}
	case f.isNumbered(l, r):
		f.index = values[0]
		return [][]int{values[1:]}
	case len(values) < 3 && (len(values) != f.size || f.size == 1 || !r.bracketed):
		return nil
	case len(values) != f.size && (l.mayHaveYear || slices.Max(values) > 4*max(f.size, len(values))):
		return nil
	case f.size > 3 && len(values)%f.size == 0 && len(values) != f.statedSize && !IsSolution(values):
		return slices.Collect(slices.Chunk(values, f.size))
	}
	return [][]int{values}
}

// isLoneQueen reports whether a run may be the one solution of size 1.
func (f *queensFile) isLoneQueen(l line, r run) bool {
	standsAsAnswer := r.bracketed || l.words == "solution" || l.isBare() && f.count == 0
	return len(r.values) == 1 && r.values[0] <= 1 && standsAsAnswer
}

// isNumbered reports whether a run is a solution's number and then its columns.
func (f *queensFile) isNumbered(l line, r run) bool {
	values := r.values
	if f.size <= 2 || len(values) != f.size+1 || r.bracketed || IsSolution(values) {
		return false
	}
	afterWord := r.first > 0 && l.tokens[r.first-1].kind == word
	return values[0] == f.index+1 || values[0] <= 1 || afterWord || IsSolution(values[1:])
}

// keysIn reads a run of keys such as "1302", after a number of their own or none.
func (f *queensFile) keysIn(l line, r run) [][]int {
	var keys [][]int
	for i, t := range l.tokens[r.first : r.last+1] {
		switch {
		case t.kind != whole:
		case len(t.text) >= max(4, f.size-1) || len(t.text) == f.statedSize && f.statedSize > 3:
			keys = append(keys, unpackKey(t.text, f.size))
		case i > 0:
			return nil
		}
	}
	if len(keys) == 0 || IsSolution(keys[0]) && len(keys[0]) == f.size {
		return keys
	}
	if f.isFigure(l, r) {
		return nil
	}
	return keys
}

// isFigure reports whether the words beside some digits make them a figure, as in "Nodes: 15720", and no key.
func (f *queensFile) isFigure(l line, r run) bool {
	label := l.wordsBefore(r.first)
	if l.isBare() && f.above.awaitsValue() && !f.above.asks {
		label = f.above.words
	}
	hasUnit := l.wordsAfter(r.last) != ""
	isTotal := mentions(label, "total count number") || countedBefore().MatchString(label) && !l.isBare()
	namesOther := otherFigure().MatchString(label) || label != "" && !announcing().MatchString(label)
	return hasUnit || isTotal || namesOther
}

// unpackKey spells out a key without commas. Above size 10 it looks for a reading that is a solution.
func unpackKey(key string, size int) []int {
	digits := digitsOf(key)
	if size < 10 || len(digits) <= size || len(digits) > 2*size {
		return digits
	}
	const mostSteps = 100 // for each digit; the readings of a long key are too many to try
	steps := mostSteps * len(digits)
	best := digits
	var read func(rest, columns []int) bool
	read = func(rest, columns []int) bool {
		if len(rest) == 0 && len(columns) == size {
			best = slices.Clone(columns)
			return IsSolution(columns)
		}
		steps--
		if len(rest) == 0 || len(columns) == size || steps < 0 {
			return false
		}
		try := func(col, used int) bool {
			return col <= size && !slices.Contains(columns, col) && read(rest[used:], append(columns, col))
		}
		if try(rest[0], 1) {
			return true
		}
		return len(rest) > 1 && rest[0] > 0 && try(10*rest[0]+rest[1], 2)
	}
	read(digits, nil)
	return best
}
