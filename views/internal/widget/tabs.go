package widget

import (
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// Tabs is a row of names with one chosen. Each has a space on either side.
type Tabs struct {
	Names   []string
	Current int
	Tight   bool // two neighbours share the space between them
}

func (t Tabs) overlap() int {
	if t.Tight {
		return 1
	}
	return 0
}

// Width is the columns that the row takes.
func (t Tabs) Width() int {
	width := t.overlap()
	for _, name := range t.Names {
		width += len(name) + 2 - t.overlap()
	}
	return width
}

// Draw writes the clickable names from column x on, with the current one in a colour.
func (t Tabs) Draw(a canvas.Area, x int, chosen role.Role, kind canvas.SpotKind) {
	for i, name := range t.Names {
		a.Part(x, 0, len(name)+2, 1).AddSpot(kind, int64(i))
		ink := canvas.Ink{Fg: role.Muted}
		if i == t.Current {
			ink = canvas.Ink{Fg: role.OnBright, Bg: chosen, Bold: true, Marked: true}
		}
		if t.Tight { // the colour would touch the next name
			a.Write(x+1, 0, canvas.Span{Text: name, Ink: ink})
		} else {
			a.Write(x, 0, canvas.Span{Text: " " + name + " ", Ink: ink})
		}
		x += len(name) + 2 - t.overlap()
	}
}
