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
	letter := func(square int32, words string) {
		if row, col, ok := f.find(square); ok {
			cells := s.cells(a, row, col)
			cells.Center((cells.H-1)/2, canvas.Span{Text: words, Ink: f.at(row, col).writing()})
		}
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
		// A tag may run into the next square, which is better than a tag that is not there.
		if row, col, ok := f.find(square); ok {
			cells := s.cells(a, row, col)
			x := cells.X - a.X + cells.W - canvas.TextWidth(m.Tags[square])
			a.Write(max(0, x), cells.Y-a.Y, canvas.Span{Text: m.Tags[square], Ink: tagInk(f.at(row, col))})
		}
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
