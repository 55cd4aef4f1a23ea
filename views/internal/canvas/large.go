package canvas

import (
	"boardwalk/views/internal/role"
)

// LargeText is a line in the large font, as columns of dots.
type LargeText struct {
	columns []largeColumn
}

type largeColumn struct {
	dots  uint8 // a bit for each, from the top
	color role.Role
}

// Enlarge sets spans in the large font, and reports whether it has all their characters.
func Enlarge(spans ...Span) (LargeText, bool) {
	var text LargeText
	for _, span := range spans {
		for _, r := range span.Text {
			glyph, ok := largeGlyph(r)
			if !ok {
				return LargeText{}, false
			}
			for x := range len(glyph[0]) + 1 {
				column := largeColumn{color: span.Ink.Fg}
				for y, row := range glyph {
					if x < len(row) && row[x] == '#' {
						column.dots |= 1 << y
					}
				}
				text.columns = append(text.columns, column)
			}
		}
	}
	return text, true
}

// Width is in cells, one for each dot.
func (t LargeText) Width() int { return max(0, len(t.columns)-1) }

// DrawLarge centres a line in the area's width, at a scale of 1 or more, with its top so many half
// rows down. If it is too wide its dots are half as wide. Only its dots are drawn, on a background.
func (a Area) DrawLarge(text LargeText, top, scale int, background role.Role) {
	dotWidth := 2 * scale // in half cells
	for dotWidth > 1 && text.Width()*dotWidth > 2*a.W {
		dotWidth--
	}
	left := (2*a.W - text.Width()*dotWidth) / 4 * 2
	for y := top / 2; y <= (top+2*LargeRows*scale-1)/2; y++ {
		for x := max(0, left/2); x < a.W; x++ {
			mask, color := 0, role.None
			for quarter := range 4 {
				column, row := (2*x+quarter%2-left)/dotWidth, 2*y+quarter/2-top
				if row >= 0 && column < len(text.columns) && text.columns[column].dots>>(row/scale)&1 != 0 {
					mask |= 1 << quarter
					color = text.columns[column].color
				}
			}
			if mask != 0 {
				a.Put(x, y, quadrants[mask], Ink{Fg: color, Bg: background, Marked: background != role.None})
			}
		}
	}
}

// CenterLarge draws one line in the middle of the area, as large as fits, and else in bold.
func (a Area) CenterLarge(background role.Role, spans ...Span) {
	a.CenterAsLargeAs(0, background, spans...)
}

// CenterAsLargeAs is CenterLarge for one of several lines that share a size: that at which the widest fits.
func (a Area) CenterAsLargeAs(widest int, background role.Role, spans ...Span) {
	text, ok := Enlarge(spans...)
	widest = max(widest, text.Width(), 1)
	if !ok || a.ASCII() || a.H < LargeRows || widest > 2*a.W {
		bold := make([]Span, len(spans))
		for i, span := range spans {
			bold[i] = Span{span.Text, Ink{Fg: span.Ink.Fg, Bg: background, Bold: true, Marked: background != role.None}}
		}
		a.Center((a.H-1)/2, bold...)
		return
	}
	const largest = 3
	scale := Clamp(min(a.H/LargeRows, a.W/widest), 1, largest)
	a.DrawLarge(text, a.H-LargeRows*scale+scale/2, scale, background)
}
