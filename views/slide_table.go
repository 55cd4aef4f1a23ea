package views

import (
	"slices"
	"strings"

	"boardwalk/views/internal/canvas"
)

// Table is a table in a caption.
type Table struct {
	Columns []Alignment
	Rows    [][][]Run // the cells of each row, one for each column; the first row is the head
}

// Alignment is the side of its column at which a cell's text stands.
type Alignment int

// The alignments of a column.
const (
	AlignLeft Alignment = iota
	AlignCenter
	AlignRight
)

const columnGap = 3

// column is one column of a table, as it is set on the screen.
type column struct {
	cells     []textLine
	alignment Alignment
	width     int
	least     int // the width at which no word is broken
}

// lines sets a table in a width. Cells wrap where they must. The columns that do not fit
// even so follow in a table of their own, which has the first column again.
func (t Table) lines(width int, ink canvas.Ink) (lines []textLine) {
	for i, group := range groupsThatFit(t.columns(width, ink), width) {
		if i > 0 {
			lines = append(lines, nil)
		}
		narrow(group, width)
		for row := range t.Rows {
			lines = append(lines, rowLines(group, row)...)
		}
	}
	return lines
}

func (t Table) columns(width int, ink canvas.Ink) []column {
	columns := make([]column, len(t.Columns))
	widestWord := max(2, (width-columnGap)/2) // so that any column fits beside the first
	for i, alignment := range t.Columns {
		c := column{alignment: alignment}
		for _, row := range t.Rows {
			cell := spansOf(row[i], ink)
			c.cells = append(c.cells, cell)
			c.width = max(c.width, canvas.SpansWidth(cell))
			c.least = max(c.least, min(longestWord(cell), widestWord))
		}
		columns[i] = c
	}
	return columns
}

func longestWord(cell textLine) (width int) {
	var whole strings.Builder
	for _, span := range cell {
		whole.WriteString(span.Text)
	}
	for word := range strings.SplitSeq(whole.String(), " ") {
		width = max(width, canvas.TextWidth(word))
	}
	return width
}

func groupsThatFit(columns []column, width int) (groups [][]column) {
	var group []column
	used := 0
	for _, c := range columns {
		if len(group) > 1 && used+c.least > width {
			groups = append(groups, group)
			group = []column{columns[0]}
			used = columns[0].least + columnGap
		}
		group = append(group, c)
		used += c.least + columnGap
	}
	return append(groups, group)
}

// narrow takes from the widest columns until they all fit, or no more can be taken.
func narrow(columns []column, width int) {
	for widest := width; widest > 0; widest-- {
		total := -columnGap
		for i, c := range columns {
			columns[i].width = max(c.least, min(c.width, widest))
			total += columns[i].width + columnGap
		}
		if total <= width {
			return
		}
	}
}

func rowLines(columns []column, row int) []textLine {
	wrapped := make([][]textLine, len(columns))
	height := 1
	for i, c := range columns {
		wrapped[i] = canvas.WrapSpans(c.cells[row], c.width)
		height = max(height, len(wrapped[i]))
	}
	lines := make([]textLine, height)
	for y := range lines {
		for i, c := range columns {
			var part textLine
			if y < len(wrapped[i]) {
				part = wrapped[i][y]
			}
			if i > 0 {
				lines[y] = append(lines[y], spaces(columnGap))
			}
			lines[y] = append(lines[y], c.pad(part)...)
		}
	}
	return lines
}

func (c column) pad(line textLine) textLine {
	spare := max(0, c.width-canvas.SpansWidth(line))
	before := 0
	switch c.alignment {
	case AlignCenter:
		before = spare / 2
	case AlignRight:
		before = spare
	}
	return slices.Concat(textLine{spaces(before)}, line, textLine{spaces(spare - before)})
}

func spaces(count int) canvas.Span { return canvas.Normal(strings.Repeat(" ", count)) }
