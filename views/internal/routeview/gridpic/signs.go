package gridpic

import (
	"maps"
	"slices"

	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// drawSigns writes what must be found at a glance: the start, the goals, the tags and the cursor.
func drawSigns(a canvas.Area, s *scale, f field, g Grid, m Marks) {
	const mostLetters = 4 // in shared cells, where each hides a square
	write := func(square int32, words string, ink func(patch) canvas.Ink) {
		row, col, ok := f.find(square)
		if !ok {
			return
		}
		cells := s.cells(a, row, col)
		if cells.H > 1 && inGlyphs(a) && words != "" {
			cells.Row((cells.H-1)/2).Fill(" ", ink(f.at(row, col)))
		}
		if canvas.TextWidth(words) <= cells.W {
			cells.Center((cells.H-1)/2, canvas.Span{Text: words, Ink: ink(f.at(row, col))})
		}
	}
	letter := func(square int32, words string) {
		if inGlyphs(a) && s.square.W == 2 {
			words += " "
		}
		write(square, words, patch.writing)
	}
	if g.has(m.Current) && s.square.H > 0 && g.Costs[m.Current] == 1 {
		letter(m.Current, looks[current].glyph)
	}
	if g.has(m.Cursor) && (g.Costs[m.Cursor] == 1 || g.Costs[m.Cursor] == Wall || s.square.H == 0) {
		letter(m.Cursor, cursorSign(g.Costs[m.Cursor]))
	}
	if len(g.Goals) <= mostLetters || s.square.H > 0 {
		for _, goal := range g.Goals {
			letter(goal, "G")
		}
	}
	letter(g.Start, "S")
	for _, square := range slices.Sorted(maps.Keys(m.Tags)) {
		write(square, m.Tags[square], tagInk)
	}
}

// cursorSign tells what the cursor hides.
func cursorSign(cost uint8) string {
	if cost == Wall {
		return "#"
	}
	return looks[cursor].glyph
}

func tagInk(under patch) canvas.Ink {
	if under.kind == cursor {
		return under.writing()
	}
	return canvas.Ink{Fg: role.OnBright, Bg: role.Tag, Bold: true, Marked: true}
}
