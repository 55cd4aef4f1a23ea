package views

import "slices"

// column describes one column of a table. Where there is no room for all of
// them, those with the highest spare number go first; 0 always stays.
type column struct {
	head  string
	left  bool
	spare int
}

// table is a list under a row of headings.
type table struct {
	columns []column
	rows    [][]span
	current int // -1 for none
	pick    SpotKind
	tight   bool // it narrows the gaps before it drops a column
}

const columnGap = 2

// widths returns each column's width, or 0 for one that is dropped, and the room left over.
func (t table) widths(room int) ([]int, int) {
	widths := make([]int, len(t.columns))
	room += columnGap
	for c, column := range t.columns {
		widths[c] = textWidth(column.head)
		for _, row := range t.rows {
			widths[c] = max(widths[c], textWidth(row[c].text))
		}
		room -= widths[c] + columnGap
	}
	slack := 0
	if t.tight {
		slack = len(t.columns) - 1
	}
	for spare := len(t.columns); room+slack < 0 && spare > 0; spare-- {
		if c := slices.IndexFunc(t.columns, func(c column) bool { return c.spare == spare }); c >= 0 {
			room, widths[c] = room+widths[c]+columnGap, 0
			slack = max(0, slack-1)
		}
	}
	return widths, room
}

func (t table) draw(a area) {
	widths, room := t.widths(a.W)
	shown := 0
	for _, width := range widths[1:] {
		shown += min(1, width)
	}
	line := func(cell func(c int) span) []span {
		var spans []span
		left, gaps := room, shown
		for c, width := range widths {
			if width == 0 {
				continue
			}
			s := cell(c)
			if t.columns[c].left {
				s.text = padRight(s.text, width)
			}
			if c > 0 {
				share := max(-1, left/gaps)
				if left < 0 {
					share = -1
				}
				width, left, gaps = width+columnGap+share, left-share, gaps-1
			}
			spans = append(spans, span{padLeft(s.text, width), s.ink})
		}
		return spans
	}
	a.write(0, 0, line(func(c int) span { return dim(t.columns[c].head) })...)
	_, body := a.splitTop(1)
	list{last: int64(len(t.rows) - 1), current: int64(t.current), pick: t.pick, item: func(n int64) [][]span {
		return oneLine(line(func(c int) span { return t.rows[n][c] })...)
	}}.draw(body)
}
