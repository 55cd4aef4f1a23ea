package widget

import (
	"strings"

	"boardwalk/solver/text"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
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
			a.Write(0, y, canvas.BoldTinted(role.Accent, entry))
		case i == 0 && hidden > 0:
			a.Write(0, y, canvas.Dim("⋮ "+text.Number(hidden+1)+" more"))
		default:
			a.Write(0, y, canvas.Normal(entry))
		}
	}
}

// DrawLargeStack draws a stack of up to so many entries as a pile of blocks, where each can have two rows or more.
func DrawLargeStack(a canvas.Area, title string, entries []string, most int) {
	rows := (a.H - PaneMargin.H) / max(1, most)
	if rows < 2 {
		DrawStack(a, title, entries)
		return
	}
	if rows < canvas.LargeRows && a.H > canvas.LargeRows*most { // the border is all that keeps the text small
		rows = canvas.LargeRows
		a.Center(0, canvas.BoldTinted(role.Link, title))
	} else {
		a = Pane(a, title, Position(int64(len(entries)), int64(most)))
	}
	if len(entries) == 0 {
		a.Message("empty")
	}
	widest := 0
	for _, entry := range entries {
		// A 1 is narrower than the other digits, and the size should not depend on it.
		large, _ := canvas.Enlarge(canvas.Normal(strings.ReplaceAll(entry, "1", "0")))
		widest = max(widest, large.Width()+2)
	}
	for i, entry := range entries {
		block := a.Part(0, a.H-(i+1)*rows, a.W, rows)
		ink := canvas.Ink{Fg: role.OnDark, Bg: role.Tile, Marked: true}
		switch {
		case i == len(entries)-1:
			ink.Fg, ink.Bg = role.OnBright, role.Current
		case i%2 == 1:
			ink.Bg = role.QuietTile
		}
		block.Fill(" ", ink)
		block.CenterAsLargeAs(widest, ink.Bg, canvas.Tinted(ink.Fg, entry))
	}
}
