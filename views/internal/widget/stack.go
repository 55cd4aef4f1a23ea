package widget

import (
	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
)

// DrawStack draws entries from the bottom up, and keeps the top in sight.
func DrawStack(a canvas.Area, title string, entries []string) {
	a = Pane(a, title, "")
	if len(entries) == 0 {
		a.Message("empty")
	}
	hidden := max(0, len(entries)-a.H)
	for i, entry := range entries[hidden:] {
		switch y := a.H - 1 - i; {
		case hidden+i == len(entries)-1:
			if canvas.TextWidth(entry+" top") <= a.W {
				entry += " top"
			}
			a.Write(0, y, canvas.BoldTinted(canvas.Accent, entry))
		case i == 0 && hidden > 0:
			a.Write(0, y, canvas.Dim("⋮ "+text.Number(hidden+1)+" more"))
		default:
			a.Write(0, y, canvas.Normal(entry))
		}
	}
}
