package widget

import (
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// List is the one scrolling list: a window over a sequence of any length, which
// asks only for the rows that it shows.
type List struct {
	First, Last int64
	Current     int64
	Lines       int // for each item; 0 means 1
	Item        func(n int64) [][]canvas.Span
	Spot        canvas.SpotKind // what a click on an item means
}

// OneLine is an item that takes one line.
func OneLine(spans ...canvas.Span) [][]canvas.Span { return [][]canvas.Span{spans} }

// Draw fills the inside of a pane, with the current item in the middle where it can be.
func (l List) Draw(a canvas.Area) {
	a = a.WithPadding()
	lines := max(1, l.Lines)
	rows := int64(a.H / lines)
	if l.Spot == canvas.SpotItem {
		a.Canvas.ListRows = int(rows)
	}
	top := max(l.First, min(l.Current-(rows-1)/2, l.Last-rows+1))
	for i := int64(0); i < rows && i <= l.Last-top; i++ {
		slot := a.Part(0, int(i)*lines, a.W, lines)
		slot.AddSpot(l.Spot, top+i)
		DrawItem(slot, l.Item(top+i), top+i == l.Current)
	}
}

// DrawItem draws one item of a list, with a marker and a bar if it is the current one.
func DrawItem(a canvas.Area, lines [][]canvas.Span, current bool) {
	chosen := canvas.Ink{Fg: role.OnSelection, Bg: role.Selection, Bold: true, Marked: true}
	if current {
		a.Fill(" ", chosen)
		a.Put(0, 0, "▸", chosen)
	}
	for y, spans := range lines {
		for i := range spans {
			if current {
				spans[i].Ink = chosen
			}
		}
		a.Part(1, 0, a.W-1, a.H).Write(0, y, spans...)
	}
}
