package mark

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"boardwalk/solver/queens"
	"boardwalk/solver/text"
)

// placement is one claimed solution, as it was written.
type placement struct {
	line       int
	rows, cols []int64 // rows is nil for a list of columns
	exact      bool    // its form fixes that it counts from 0
	flaw       string  // what kept it from being read whole
	class      int64
	label      string
}

// queensFile is the placements of a file, by the way that they are written.
type queensFile struct {
	size                int
	mapped, drawn, rest []placement
	open                *placement // the drawn board whose rows are being read
	spaced              bool       // its rows have blank lines between them
}

var (
	mapLine     = newPhrase("[", `\bm\s*\[([\d,\s]+)\][\s=:]*(?:#\s*(\d{1,18}))?\s*(.*)`)
	solutionTag = regexp.MustCompile(`(?i)^[\W\d]*$|solution\W*\d*\W*$|choice`)
)

func readQueens(contents string, size int) *queensFile {
	f := &queensFile{size: size}
	for l := range linesOf(text.Plain(contents)) {
		if !f.readRow(l) {
			f.closeBoard()
			f.readList(l)
		}
	}
	f.closeBoard()
	return f
}

func (f *queensFile) readList(l line) {
	if o, ok := l.object(); ok && o.Columns != nil {
		f.mapped = append(f.mapped, placement{line: l.number, cols: o.Columns, class: o.Class, label: o.Label})
		return
	}
	if match := mapLine.find(l.whole); match != nil {
		p := placement{line: l.number, label: match[3]}
		words := tokens(match[1])
		p.cols, _ = integers(words)
		if len(words) == 1 {
			p.cols = unpackKey(words[0], f.size)
		}
		p.class, _ = strconv.ParseInt(match[2], 10, 64)
		f.mapped = append(f.mapped, p)
		return
	}
	if lists := bracketed(l.whole); len(lists) > 0 {
		f.addBracketed(l.number, lists)
		return
	}
	rest, _, _ := strings.Cut(l.rest, "#")
	words := tokens(strings.ToLower(rest))
	if p, ok := f.readChess(words); ok {
		p.line = l.number
		f.rest = append(f.rest, p)
		return
	}
	numbers, ok := integers(words)
	if ok && len(words) == f.size+1 && numbers[0] == int64(len(f.rest)+1) ||
		ok && len(words) == 2 && f.size > 2 && len(words[0]) < f.size {
		words, numbers = words[1:], numbers[1:] // a spreadsheet's first column
	}
	switch {
	case !ok || f.size == 1 && l.caption != "":
	case len(words) > 1 && f.aboutRight(len(words), l) && len(words[0]) < 3:
		f.rest = append(f.rest, placement{line: l.number, cols: numbers})
	default:
		for _, word := range words {
			// A figure with a caption, such as "Nodes: 15720", is no solution.
			if digits := unpackKey(word, f.size); f.aboutRight(len(digits), l) && solutionTag.MatchString(l.caption) {
				f.rest = append(f.rest, placement{line: l.number, cols: digits})
			}
		}
	}
}

// aboutRight allows a queen too many or too few, where a line holds nothing else.
func (f *queensFile) aboutRight(count int, l line) bool {
	return count == f.size || count >= max(3, f.size-1) && count <= f.size+1 && !l.prompted &&
		solutionTag.MatchString(l.caption)
}

// unpackKey spells out a key without commas. Above size 10 it looks for a reading that is a solution.
func unpackKey(word string, size int) []int64 {
	digits, _ := digitsOf(word)
	if size < 10 || len(digits) <= size || len(digits) > 2*size {
		return digits
	}
	var best []int64
	var read func(rest, cols []int64) bool
	read = func(rest, cols []int64) bool {
		if len(rest) == 0 || len(cols) == size {
			if len(rest) > 0 || len(cols) < size {
				return false
			}
			best = slices.Clone(cols)
			_, _, clash := queens.Clash(placement{cols: cols}.squares(0))
			return !clash
		}
		try := func(col int64, used int) bool {
			return col <= int64(size) && !slices.Contains(cols, col) && read(rest[used:], append(cols, col))
		}
		return try(rest[0], 1) || len(rest) > 1 && rest[0] > 0 && try(10*rest[0]+rest[1], 2)
	}
	read(digits, nil)
	if best == nil {
		return digits
	}
	return best
}

func (f *queensFile) addBracketed(number int, lists [][]int64) {
	if len(lists) > 2 && !slices.ContainsFunc(lists, func(list []int64) bool { return len(list) != 2 }) {
		size := len(lists)
		if size%f.size == 0 {
			size = f.size
		}
		for pairs := range slices.Chunk(lists, size) {
			p := placement{line: number}
			for _, pair := range pairs {
				p.rows = append(p.rows, pair[0])
				p.cols = append(p.cols, pair[1])
			}
			f.rest = append(f.rest, p)
		}
		return
	}
	for _, list := range lists {
		if len(list) >= max(3, f.size-1) || len(list) == f.size {
			f.rest = append(f.rest, placement{line: number, cols: list})
		}
	}
}

func (f *queensFile) readChess(words []string) (p placement, ok bool) {
	for _, word := range words {
		square, named := queens.ChessSquare(word, f.size)
		if !named {
			return p, false
		}
		p.rows = append(p.rows, int64(square.Row))
		p.cols = append(p.cols, int64(square.Col))
	}
	p.exact = true
	return p, len(words) >= max(1, f.size-1)
}

// squares reads a placement, given the number that its file counts from.
func (p placement) squares(base int64) []queens.Square {
	if p.exact {
		base = 0
	}
	squares := make([]queens.Square, len(p.cols))
	for i, col := range p.cols {
		squares[i] = (queens.Square{Row: i, Col: int(col - base)})
		if p.rows != nil {
			squares[i].Row = int(p.rows[i] - base)
		}
	}
	return squares
}

// baseOf decides, once for a file, whether it counts from 0 or from 1.
func baseOf(placements []placement, size int) int64 {
	votes := 0
	for _, p := range placements {
		switch {
		case p.exact:
		case slices.Contains(p.cols, 0):
			votes--
		case slices.Contains(p.cols, int64(size)):
			votes++
		}
	}
	return int64(min(1, max(0, votes)))
}
