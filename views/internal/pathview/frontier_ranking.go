package pathview

import (
	"cmp"
	"slices"
	"strings"

	"boardwalk/solver/statespace"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/scene"
	"boardwalk/views/internal/widget"
)

// rankingStyle is how large the frontier is drawn. The zero value is for an ordinary table.
type rankingStyle struct {
	canvas.Numerals
	whole bool // g and h are as large as f, and not written under the name
}

const (
	borders     = 2 // of a pane, whose padding a ranking uses
	longestName = 9
)

// rankingStyle is the largest that leaves the picture the width that it needs.
func (t Trace) rankingStyle(view scene.View) rankingStyle {
	if !view.Projected && !view.Roomy() && !view.Few() || t.States > manyStates {
		return rankingStyle{}
	}
	const wholeMap = 68 // columns, in which a map of twenty towns keeps its names
	room := min(view.Room.W-wholeMap, view.Room.W*2/5)
	switch {
	case view.Chosen != nil && !slices.Contains(view.Chosen, scene.Board):
		room = view.Room.W - (scene.SideWidth+2)*min(1, len(view.Chosen)-1)
	case t.States <= fewStates:
		room = view.Room.W / 2
	}
	styles := []rankingStyle{{canvas.MediumNumerals, true}, {canvas.MediumNumerals, false}}
	if view.Roomy() && (view.Projected || view.Few()) {
		styles = slices.Insert(styles, 0, rankingStyle{canvas.TallNumerals, true})
	}
	for _, style := range styles {
		if t.ranking(Table{Measure: t.State.Measure}, style).EntrySize().W+borders <= room {
			return style
		}
	}
	return rankingStyle{}
}

// widestCost is as long as a cost is likely to be, judged from the start alone so that it holds for the whole search.
func (t Trace) widestCost() string {
	const movesAhead = 3
	start := t.Space.Start()
	cost := t.Space.H(start)
	for _, edge := range t.Space.Successors(start, nil) {
		cost = max(cost, movesAhead*edge.Cost)
	}
	return strings.Repeat("0", max(2, len(t.State.Amount(cost))))
}

// ranking sets a table's rows large. Each ends in the number that the search goes by, which for A* is a sum.
func (t Trace) ranking(table Table, style rankingStyle) widget.Ranking {
	columns := table.columns()
	key := columns[len(columns)-1]
	if t.State.Basis == statespace.ByDepth {
		key = columns[0]
	}
	summed := t.State.Basis == statespace.ByF
	largeSum := summed && style.whole && !t.State.Weight.IsSet()
	largeName := len(t.Space.Name(t.Space.Start())) <= 2 && (largeSum || !summed)

	r := widget.Ranking{Numerals: style.Numerals, Close: !largeSum && style.Numerals == canvas.MediumNumerals}
	addColumn := func(head, widest string) {
		r.Heads = append(r.Heads, head)
		r.Widest = append(r.Widest, widest)
	}
	if largeName {
		addColumn("", "W")
		addColumn("", "  ")
	} else {
		r.Picture = canvas.Size{W: longestName, H: style.Rows()}
	}
	if largeSum {
		addColumn("g", t.widestCost())
		addColumn("", "+")
		addColumn("h", t.widestCost())
		addColumn("", "=")
	}
	addColumn(key.head, t.widestCost())

	for _, row := range table.Rows {
		tinted := func(tint role.Role, text string) canvas.Span {
			return canvas.BoldTinted(cmp.Or(row.Ink.Fg, tint), text)
		}
		name := tinted(role.None, t.Space.Name(row.Node.State))
		g, h := tinted(role.Link, t.State.Amount(row.Node.G)), tinted(role.Good, t.State.Amount(row.Node.H))
		entry := widget.Entry{Sign: tinted(role.None, row.Sign), Struck: row.Sign == replacedSign}
		if largeName {
			name.Text = canvas.Shorten(name.Text, 5)
			entry.Cells = []canvas.Span{name, {}}
		} else {
			entry.Draw = func(a canvas.Area) {
				a.Write(0, (a.H-1)/2, name)
				if summed && !largeSum && !t.State.Weight.IsSet() {
					a.Write(0, (a.H+1)/2, g, canvas.Dim("+"), h, canvas.Dim("="))
				}
			}
		}
		if largeSum {
			entry.Cells = append(entry.Cells, g, canvas.Dim("+"), h, canvas.Dim("="))
		}
		entry.Cells = append(entry.Cells, tinted(role.Accent, key.value(row.Node)))
		r.Entries = append(r.Entries, entry)
	}
	return r
}
