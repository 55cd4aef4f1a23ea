package read

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"boardwalk/solver/text"
)

// block is lines that follow each other with the same number of cells: one drawn board, or several.
type block struct {
	lines   []line
	spaced  bool // it has blank lines between its rows
	caption wording
	mixed   int // how many of its lines have more than one glyph, as a row with a queen does
}

// joinsBlock reports whether a line belongs to a block. If not, the block has been read.
func (f *queensFile) joinsBlock(l line) bool {
	const boardsAtOnce = 64
	b := &f.block
	cells := cellsOn(l.content, f.size)
	if cells == nil {
		cells = f.loneGlyph(l)
	}
	open := len(b.lines) > 0
	fits := open && len(cells) == len(b.lines[0].cells)
	hasOneRow := len(b.lines) == 1 && b.mixed == 1
	switch {
	case l.isBlank() && (b.spaced || hasOneRow):
		b.spaced = true
		return true
	case !fits && isRule(l, cells) && (b.mixed > 0 || cells == nil):
		return true
	case cells == nil:
		f.closeBlock()
		return false
	}
	hasNewCaption := open && isCaptioned(l) && l.words != b.lines[len(b.lines)-1].words
	isFull := b.mixed >= boardsAtOnce*f.size && b.mixed%f.size == 0
	if !fits || hasNewCaption || isFull {
		f.closeBlock()
	}
	f.addToBlock(l)
	return true
}

func (f *queensFile) addToBlock(l line) {
	b := &f.block
	if len(b.lines) == 0 {
		f.closeRecords()
		f.closeLoneColumns()
		b.caption = l.wording
		if !isCaptioned(l) && f.above != nil {
			b.caption = f.above.wording
		}
	}
	b.lines = append(b.lines, l)
	if !isUniform(l.cells) || f.size == 1 {
		b.mixed++
	}
	if len(b.lines) >= mostKept*f.size {
		f.closeBlock()
	}
}

// loneGlyph takes a line with one glyph among spaces for a row of a board whose empty squares are not drawn.
func (f *queensFile) loneGlyph(l line) []string {
	if f.size <= 3 || len(l.tokens) != 1 {
		return nil
	}
	t := l.tokens[0]
	if t.kind != whole && utf8.RuneCountInString(t.text) == 1 && !t.is(openers+closers+",") {
		l.cells = []string{t.text}
	}
	return l.cells
}

func isCaptioned(l line) bool {
	return slices.ContainsFunc(strings.Fields(wideCells.Replace(l.words)), isWord)
}

// isRule reports whether a line is a border or a divider.
func isRule(l line, cells []string) bool {
	onlySymbols := !slices.ContainsFunc(l.tokens, func(t token) bool { return t.kind != symbol })
	return onlySymbols && !l.isBlank() && (cells == nil || isUniform(cells))
}

// closeBlock reads the block as boards, or else as ordinary lines.
func (f *queensFile) closeBlock() {
	b := f.block
	if len(b.lines) == 0 {
		return
	}
	f.block = block{}
	boards := f.boardsIn(b.lines)
	if boards == nil && len(b.lines) > 1 && isCaptioned(b.lines[0]) {
		boards = f.boardsIn(b.lines[1:])
		if boards != nil {
			f.readLine(b.lines[0])
		}
	}
	for _, board := range boards {
		f.addAnswer(Drawn, board, b.caption)
		b.caption.works = false
	}
	switch last := b.lines[len(b.lines)-1]; {
	case boards != nil:
		f.above = &content{}
	case b.mixed > 0 && f.looksDrawn(b):
		const unread = "%s of %s look like a board, but make none of size %d"
		f.Doubts.add(b.lines[0].number,
			fmt.Sprintf(unread, text.Count(len(b.lines), "row"), text.Count(len(last.cells), "cell"), f.size))
	default:
		for _, l := range b.lines {
			if !isRule(l, l.cells) {
				f.readLine(l)
			}
		}
	}
}

// looksDrawn tells part of a board from a banner, a figure or a wrong list of columns.
func (f *queensFile) looksDrawn(b block) bool {
	first := b.lines[0]
	if joined := strings.Join(first.cells, ""); isNumber(joined) {
		return b.mixed > 1 && strings.Trim(joined, "01") == ""
	}
	if isCaptioned(first) && b.mixed == 1 || len(first.cells) < f.size-1 {
		return false
	}
	isRow := func(l line) bool { return oddCell(l.cells) >= 0 && len(l.runs) == 0 }
	isFlatBoard := func(l line) bool {
		isLong := len(l.cells) >= f.size*f.size && !isUniform(l.cells)
		return isLong && len(l.runs) != 1 && strings.ContainsAny(l.text, "[Q")
	}
	isTall := b.mixed >= max(3, f.size-1)
	return isTall || slices.ContainsFunc(b.lines, isRow) || slices.ContainsFunc(b.lines, isFlatBoard)
}
