package views

import (
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/widget"
)

// Glossary lists terms beside the meanings of the current one and of those after it.
type Glossary struct {
	Title   string
	Terms   []Choice // each with its meaning as the detail
	Current int
}

func (g Glossary) drawOver(a canvas.Area) {
	const namesWidth, widest, tallest = 18, 92, 30
	size := canvas.Size{W: min(widest, a.W-widget.PaneMargin.W), H: min(tallest, a.H-widget.PaneMargin.H)}
	a.Fill(" ", canvas.Ink{})
	last := int64(len(g.Terms) - 1)
	inside := widget.Dialog(a, g.Title, widget.Position(int64(g.Current+1), last+1), size)
	names, meanings := inside.SplitLeft(min(namesWidth, inside.W/3), 3)
	name := func(n int64) [][]canvas.Span { return widget.OneLine(canvas.Normal(" " + g.Terms[n].Name)) }
	widget.List{Last: last, Current: int64(g.Current), Spot: canvas.SpotChoice, Item: name}.Draw(names)

	for i, term := range g.Terms[g.Current:] {
		heading := canvas.Bold(term.Name)
		rows := 1 + len(canvas.Wrap(term.Detail, meanings.W))
		if i == 0 {
			heading = canvas.BoldTinted(role.Accent, term.Name)
		} else if rows > meanings.H {
			return
		}
		meanings.Write(0, 0, heading)
		meanings.Part(0, 1, meanings.W, rows).Paragraph(canvas.Normal(term.Detail))
		_, meanings = meanings.SplitTop(rows + 1)
	}
}
