package views

import (
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/widget"
)

// Choice is one row of a Menu.
type Choice struct{ Name, Detail string }

// Menu offers a list to pick from.
type Menu struct {
	Title   string
	Choices []Choice
	Current int
}

func (m Menu) drawOver(a canvas.Area) {
	names, details := 0, 0
	for _, choice := range m.Choices {
		names = max(names, canvas.TextWidth(choice.Name))
		details = max(details, canvas.TextWidth(choice.Detail))
	}
	width := max(names+widget.ColumnGap+details, canvas.TextWidth(m.Title)+4, 30)
	note := ""
	if len(m.Choices)+widget.PaneMargin.H > a.H { // some rows are out of sight
		note = widget.Position(int64(m.Current+1), int64(len(m.Choices)))
	}
	inside := widget.Dialog(a, m.Title, note, canvas.Size{W: width, H: len(m.Choices)})
	item := func(n int64) [][]canvas.Span {
		choice := m.Choices[n]
		if width > inside.W {
			return widget.OneLine(canvas.Bold(choice.Name))
		}
		name := canvas.PadRight(choice.Name, names+widget.ColumnGap)
		return widget.OneLine(canvas.Bold(name), canvas.Dim(choice.Detail))
	}
	last := int64(len(m.Choices) - 1)
	widget.List{Last: last, Current: int64(m.Current), Spot: canvas.SpotChoice, Item: item}.Draw(inside)
}
