package widget

import (
	"slices"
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

// DrawPile draws a stack of up to so many entries as a pile of blocks, with a dotted place for each that may come.
// Each entry is some words and numbers, of which the numbers are large if the blocks are.
func DrawPile(a canvas.Area, title string, entries [][]string, most int) {
	rows := (a.H - PaneMargin.H) / max(1, most)
	if rows == 0 {
		lines := make([]string, len(entries))
		for i, entry := range entries {
			lines[i] = strings.Join(entry, "")
		}
		DrawStack(a, title, lines)
		return
	}
	a = Pane(a, title, Position(int64(len(entries)), int64(most))).WithPadding()
	lines := make([][]canvas.Span, len(entries))
	for i, entry := range entries {
		ink := canvas.Ink{Fg: role.OnDark, Bg: role.Tile, Bold: true}
		switch {
		case i == len(entries)-1:
			ink = canvas.Ink{Fg: role.OnBright, Bg: role.Current, Bold: true, Marked: true}
		case i%2 == 1:
			ink.Bg = role.QuietTile
		}
		for _, part := range entry {
			lines[i] = append(lines[i], canvas.Span{Text: part, Ink: ink})
		}
	}
	numerals := canvas.LargestNumerals(a, func(n canvas.Numerals) bool {
		tooWide := func(line []canvas.Span) bool { return n.Width(line...) > a.W }
		return n.Rows() < rows && !slices.ContainsFunc(lines, tooWide)
	})
	for i := range max(most, len(lines)) {
		block := a.Part(0, a.H-(i+1)*rows, a.W, rows)
		if i >= len(lines) {
			block.Inset(1, 0).Row((rows-1)/2).Fill("·", canvas.Ink{Fg: role.Border})
			continue
		}
		block.Fill(" ", lines[i][0].Ink)
		numerals.Center(block, lines[i]...)
	}
}
