package pathview

import (
	"strconv"
	"strings"

	"boardwalk/solver/statespace"
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/widget"
)

// Row is one node of a table.
type Row struct {
	Node   statespace.Node
	Letter string // of a choice, or a place in an order
	Ink    canvas.Ink
	Sign   string // after the name, so that the ink is not alone in telling the row apart
}

// Table lists nodes with the numbers that their search goes by.
type Table struct {
	Measure statespace.Measure
	Name    func(statespace.State) string
	Rows    []Row
	Current int // -1 for none
	Spot    canvas.SpotKind
	HidesF  bool // the class is to add it up
	NoDepth bool // the nodes do not know theirs

	hidesH bool
}

type column struct {
	head  string
	value func(statespace.Node) string
}

func (t Table) columns() []column {
	m := t.Measure
	depth := column{"depth", func(n statespace.Node) string { return text.Number(n.Depth) }}
	g := column{"g", func(n statespace.Node) string { return m.Amount(n.G) }}
	h := column{"h", func(n statespace.Node) string { return m.Amount(n.H) }}
	f := column{"f", func(n statespace.Node) string { return m.Sum(n.G, n.H) }}
	switch {
	case m.Basis == statespace.ByDepth && !t.NoDepth:
		return []column{depth, g}
	case !m.Basis.Informed():
		return []column{g}
	case m.Basis == statespace.ByH || t.HidesF:
		return []column{g, h}
	case t.hidesH:
		return []column{g, f}
	}
	return []column{g, h, f}
}

// Cells gives the heads and the rows as plain text, for a figure.
func (t Table) Cells() (heads []string, rows [][]string) {
	table := t.widget(false)
	for _, column := range table.Columns {
		heads = append(heads, column.Head)
	}
	for _, row := range table.Rows {
		cells := make([]string, len(row))
		for c, span := range row {
			cells[c] = span.Text
		}
		rows = append(rows, cells)
	}
	return heads, rows
}

// widget spells out the sum in its heads if there is room.
func (t Table) widget(roomy bool) widget.Table {
	table := widget.Table{Current: t.Current, Spot: t.Spot, Tight: true, Columns: []widget.Column{{Left: true}}}
	columns := t.columns()
	for _, c := range columns {
		table.Columns = append(table.Columns, widget.Column{Head: c.head})
	}
	if roomy && len(columns) == 3 {
		table.Columns[2].Head = t.Measure.Weight.Formula()[len("g "):]
		table.Columns[3].Head = "= f"
	}
	for _, row := range t.Rows {
		name := t.Name(row.Node.State) + row.Sign
		if row.Letter != "" {
			name = row.Letter + " " + name
		}
		cells := []canvas.Span{{Text: name, Ink: row.Ink}}
		for _, c := range columns {
			cells = append(cells, canvas.Span{Text: c.value(row.Node), Ink: row.Ink})
		}
		table.Rows = append(table.Rows, cells)
	}
	return table
}

// Draw fills the inside of a pane. Names are cut short before any number is, but h goes before they are unreadable.
func (t Table) Draw(a canvas.Area) {
	const leastName = 4
	table := t.widget(true)
	if table.FullWidth() > a.W {
		table = t.widget(false)
	}
	longest := 0
	for _, row := range table.Rows {
		longest = max(longest, canvas.TextWidth(row[0].Text))
	}
	nameRoom := func() int { return longest + a.W + len(table.Columns) - 1 - table.FullWidth() }
	if nameRoom() < min(longest, leastName) && len(t.columns()) == 3 {
		t.hidesH = true
		table = t.widget(false)
	}
	room := max(leastName, nameRoom())
	for i, row := range table.Rows {
		sign := t.Rows[i].Sign
		row[0].Text = canvas.Shorten(strings.TrimSuffix(row[0].Text, sign), room-canvas.TextWidth(sign)) + sign
	}
	evenColumns(table, a.W)
	table.Draw(a)
}

// evenColumns gives the name all the width that is left over, and the numbers an equal width if there is room.
func evenColumns(table widget.Table, room int) {
	const widest = 6
	columns := table.Columns
	for width := 1; width <= widest && table.FullWidth()+len(columns)-1 <= room; width++ {
		for c := 1; c < len(columns); c++ {
			columns[c].Head = canvas.PadLeft(columns[c].Head, width)
		}
	}
	for table.FullWidth() < room {
		columns[0].Head += " "
	}
}

// ExpandedTable lists the last so many expansions of a search's latest round, with the very last picked out.
func ExpandedTable(s statespace.Snapshot, space statespace.Space, most int) Table {
	history := s.History
	return OrderTable(s, space, max(history.ThisRound(), len(history.States)-most), len(history.States))
}

// OrderTable lists the expansions from one place in a search's history up to another.
func OrderTable(s statespace.Snapshot, space statespace.Space, from, to int) Table {
	table := Table{Measure: s.Measure, Name: space.Name, Current: -1, NoDepth: true}
	for place := from; place < to; place++ {
		state := s.History.States[place]
		row := Row{Node: statespace.Node{State: state, G: s.History.G[place], H: space.H(state)}}
		row.Ink.Fg = role.Muted
		if place == len(s.History.States)-1 {
			row.Ink.Fg = role.Accent
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// Numbered puts each row's place before its name, counted on from a first one.
func (t Table) Numbered(first int) Table {
	width := len(strconv.Itoa(first + len(t.Rows) - 1))
	for i := range t.Rows {
		t.Rows[i].Letter = canvas.PadLeft(strconv.Itoa(first+i), width)
	}
	return t
}
