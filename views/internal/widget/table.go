package widget

import (
	"slices"

	"boardwalk/views/internal/canvas"
)

// Column describes one column of a table. Where there is no room for all of
// them, those with the highest DropOrder go first; 0 always stays.
type Column struct {
	Head      string
	Left      bool
	DropOrder int
}

// Table is a list under a row of headings.
type Table struct {
	Columns []Column
	Rows    [][]canvas.Span
	Current int // -1 for none
	Spot    canvas.SpotKind
	Lines   int  // for each row; 0 means 1
	Tight   bool // it narrows the gaps before it drops a column
}

// ColumnGap is the room between two columns.
const ColumnGap = 2

// fullWidths is the width of the widest cell in each column.
func (t Table) fullWidths() []int {
	widths := make([]int, len(t.Columns))
	for c, column := range t.Columns {
		widths[c] = canvas.TextWidth(column.Head)
		for _, row := range t.Rows {
			widths[c] = max(widths[c], canvas.TextWidth(row[c].Text))
		}
	}
	return widths
}

// FullWidth is the room that the table needs to show every column.
func (t Table) FullWidth() int { return withGaps(t.fullWidths()) }

func withGaps(widths []int) int {
	total := ColumnGap * (len(widths) - 1)
	for _, width := range widths {
		total += width
	}
	return total
}

// fit returns each column's width, or 0 for one that is dropped, and the room left over.
func (t Table) fit(room int) ([]int, int) {
	widths := t.fullWidths()
	room -= withGaps(widths)
	slack := 0
	if t.Tight {
		slack = len(t.Columns) - 1
	}
	for order := len(t.Columns); room+slack < 0 && order > 0; order-- {
		if c := slices.IndexFunc(t.Columns, func(c Column) bool { return c.DropOrder == order }); c >= 0 {
			room += widths[c] + ColumnGap
			widths[c] = 0
			slack = max(0, slack-1)
		}
	}
	return widths, room
}

// Draw fills the inside of a pane with the headings and the rows.
func (t Table) Draw(a canvas.Area) {
	widths, room := t.fit(a.W)
	heads := make([]canvas.Span, len(t.Columns))
	for c, column := range t.Columns {
		heads[c] = canvas.Dim(column.Head)
	}
	a.Write(0, 0, t.line(heads, widths, room)...)
	_, body := a.SplitTop(1)
	List{
		Last:    int64(len(t.Rows) - 1),
		Current: int64(t.Current),
		Spot:    t.Spot,
		Item: func(n int64) [][]canvas.Span {
			above := make([][]canvas.Span, max(0, t.Lines-2)/2)
			return append(above, t.line(t.Rows[n], widths, room))
		},
		Lines: t.Lines,
	}.Draw(body)
}

// line pads a row's cells to their columns, and shares the room left over among the gaps.
func (t Table) line(cells []canvas.Span, widths []int, room int) []canvas.Span {
	gaps := 0
	for _, width := range widths[1:] {
		if width > 0 {
			gaps++
		}
	}
	var spans []canvas.Span
	for c, width := range widths {
		if width == 0 {
			continue
		}
		cell := cells[c]
		if t.Columns[c].Left {
			cell.Text = canvas.PadRight(cell.Text, width)
		}
		if c > 0 {
			share := room / gaps
			if room < 0 {
				share = -1
			}
			width += ColumnGap + share
			room -= share
			gaps--
		}
		cell.Text = canvas.PadLeft(cell.Text, width)
		spans = append(spans, cell)
	}
	return spans
}
