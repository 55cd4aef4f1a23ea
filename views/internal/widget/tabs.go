package widget

import (
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// TabsWidth is the width of a row of tabs.
func TabsWidth(names []string) int {
	width := 0
	for _, name := range names {
		width += len(name) + 2
	}
	return width
}

// DrawTabs draws a row of clickable names from column x on, with the current one in a colour.
func DrawTabs(a canvas.Area, x int, names []string, current int, chosen role.Role, kind canvas.SpotKind) {
	for i, name := range names {
		tab := canvas.Dim(" " + name + " ")
		if i == current {
			tab.Ink = canvas.Ink{Fg: role.OnBright, Bg: chosen, Bold: true, Marked: true}
		}
		a.Part(x, 0, len(tab.Text), 1).AddSpot(kind, int64(i))
		x = a.Write(x, 0, tab)
	}
}
