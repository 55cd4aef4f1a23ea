package read

import (
	"slices"

	"boardwalk/solver/text"
)

// readColumns reads lists of columns: "1 3 0 2", "[1, 3, 0, 2]" or "1302", one or several to a line.
func (f *queensFile) readColumns(l line) bool {
	if len(l.runs) == 0 {
		return false
	}
	caption := f.caption(l)
	before := f.count
	for _, r := range l.runs {
		for _, columns := range f.listsIn(l, r) {
			a := Answer{Line: l.number, Values: columns}
			alone := l.isBare() || l.announces || r.bracketed
			a.Unsure = !alone || slices.Max(columns) > f.size
			if a.Unsure && len(columns) != f.size && !IsSolution(columns) && !l.isBare() {
				if len(columns) == f.size-1 && slices.Max(columns) <= f.size && !caption.works {
					f.Doubts.add(l.number, text.Quote(l.text)+" may be a solution with a column that could not be read")
				}
				continue // figures among words
			}
			f.place(Columns, a, caption)
		}
	}
	if f.count == before && l.isBare() && len(l.runs) >= max(3, f.size-1) && !isDate(l) && !caption.works {
		f.Doubts.add(l.number, text.Quote(l.text)+" may be a solution, but it could not be read")
	}
	return f.count > before
}

func isDate(l line) bool {
	return slices.ContainsFunc(l.tokens, func(t token) bool { return t.kind == whole && len(t.text) == 4 })
}

func (f *queensFile) listsIn(l line, r run) [][]int {
	values := r.values
	if keys := f.keysIn(l, r); keys != nil {
		return keys
	}
	afterWord := r.first > 0 && l.tokens[r.first-1].kind == word
	numbered := len(values) == f.size+1 && !r.bracketed && !IsSolution(values) &&
		(values[0] == f.index+1 || values[0] <= 1 || afterWord || IsSolution(values[1:]))
	switch {
	case f.size == 1 && len(values) == 1 && values[0] <= 1 && (r.bracketed || l.words == "solution" ||
		l.isBare() && f.count == 0):
		return [][]int{values}
	case numbered && f.size > 2:
		f.index = values[0]
		return [][]int{values[1:]}
	case len(values) < 3 && (len(values) != f.size || f.size == 1 || !r.bracketed):
		return nil
	case len(values) != f.size && (isDate(l) || slices.Max(values) > 4*max(f.size, len(values))):
		return nil
	case len(values)%f.size == 0 && f.size > 3 && !IsSolution(values) && len(values) != f.inForce:
		return slices.Collect(slices.Chunk(values, f.size))
	}
	return [][]int{values}
}

// keysIn reads a run of keys such as "1302", after a number of their own or none.
func (f *queensFile) keysIn(l line, r run) [][]int {
	var keys [][]int
	for i, t := range l.tokens[r.first : r.last+1] {
		switch {
		case t.kind != whole:
		case len(t.text) >= max(4, f.size-1) || len(t.text) == f.inForce && f.inForce > 3:
			keys = append(keys, unpackKey(t.text, f.size))
		case i > 0:
			return nil
		}
	}
	if len(keys) == 0 || IsSolution(keys[0]) && len(keys[0]) == f.size {
		return keys
	}
	// A figure, such as "Nodes: 15720", is no solution.
	label := l.clause(r.first, -1)
	if l.isBare() && f.above != nil && f.above.isOpen() && !f.above.asks {
		label = f.above.words
	}
	if l.clause(r.last, 1) != "" || otherFigure.MatchString(label) || mentions(label, "total count number") ||
		label != "" && !announcing.MatchString(label) || countedBefore.MatchString(label) && !l.isBare() {
		return nil
	}
	return keys
}

// unpackKey spells out a key without commas. Above size 10 it looks for a reading that is a solution.
func unpackKey(key string, size int) []int {
	digits := digitsOf(key)
	if size < 10 || len(digits) <= size || len(digits) > 2*size {
		return digits
	}
	best := digits
	var read func(rest, columns []int) bool
	read = func(rest, columns []int) bool {
		if len(rest) == 0 && len(columns) == size {
			best = slices.Clone(columns)
			return IsSolution(columns)
		}
		if len(rest) == 0 || len(columns) == size {
			return false
		}
		try := func(col, used int) bool {
			return col <= size && !slices.Contains(columns, col) && read(rest[used:], append(columns, col))
		}
		return try(rest[0], 1) || len(rest) > 1 && rest[0] > 0 && try(10*rest[0]+rest[1], 2)
	}
	read(digits, nil)
	return best
}
