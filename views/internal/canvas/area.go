package canvas

import "github.com/charmbracelet/lipgloss"

// Area is a rectangle of a canvas. Whatever is drawn in it is clipped to it.
type Area struct {
	Canvas *Canvas
	X, Y   int
	Size
}

// ASCII reports whether only ASCII may be drawn.
func (a Area) ASCII() bool { return a.Canvas.theme.ASCII() }

// Mono reports whether there are no colours.
func (a Area) Mono() bool { return a.Canvas.theme.mono }

// Part returns a rectangle inside a.
func (a Area) Part(x, y, w, h int) Area {
	left, top := Clamp(x, 0, a.W), Clamp(y, 0, a.H)
	right, bottom := Clamp(x+w, left, a.W), Clamp(y+h, top, a.H)
	return Area{a.Canvas, a.X + left, a.Y + top, Size{right - left, bottom - top}}
}

// Clamp keeps n between least and most.
func Clamp[N int | int64 | float64](n, least, most N) N { return max(least, min(n, most)) }

// Inset leaves x columns off each side, and y rows off the top and the bottom.
func (a Area) Inset(x, y int) Area { return a.Part(x, y, a.W-2*x, a.H-2*y) }

// Row returns one row of a.
func (a Area) Row(y int) Area { return a.Part(0, y, a.W, 1) }

// Centered returns a rectangle in the middle of a.
func (a Area) Centered(size Size) Area {
	return a.Part(max(0, a.W-size.W)/2, max(0, a.H-size.H)/2, size.W, size.H)
}

// SplitLeft cuts off w columns, and leaves a gap before the rest.
func (a Area) SplitLeft(w, gap int) (left, rest Area) {
	return a.Part(0, 0, w, a.H), a.Part(w+gap, 0, a.W, a.H)
}

// SplitTop cuts off h rows.
func (a Area) SplitTop(h int) (top, rest Area) { return a.Part(0, 0, a.W, h), a.Part(0, h, a.W, a.H) }

func (a Area) place(x, y int, c cell) {
	if x >= 0 && y >= 0 && y < a.H && c.width > 0 && x+int(c.width) <= a.W {
		a.Canvas.set(a.X+x, a.Y+y, c)
	}
}

// Put draws a glyph that is one cell wide.
func (a Area) Put(x, y int, glyph string, i Ink) { a.place(x, y, cell{glyph, 1, i}) }

// Fill draws a glyph in every cell.
func (a Area) Fill(glyph string, i Ink) {
	for y := range a.H {
		for x := range a.W {
			a.Put(x, y, glyph, i)
		}
	}
}

// Frame draws a border on the area's outermost cells.
func (a Area) Frame(i Ink) {
	if a.W < 2 || a.H < 2 {
		return
	}
	border := lipgloss.RoundedBorder()
	a.Row(0).Fill(border.Top, i)
	a.Row(a.H-1).Fill(border.Bottom, i)
	a.Part(0, 0, 1, a.H).Fill(border.Left, i)
	a.Part(a.W-1, 0, 1, a.H).Fill(border.Right, i)
	a.Put(0, 0, border.TopLeft, i)
	a.Put(a.W-1, 0, border.TopRight, i)
	a.Put(0, a.H-1, border.BottomLeft, i)
	a.Put(a.W-1, a.H-1, border.BottomRight, i)
}

// WithPadding widens the inside of a pane over its padding, where a list keeps its marker.
func (a Area) WithPadding() Area {
	if a.W == 0 {
		return a
	}
	return Area{a.Canvas, a.X - 1, a.Y, Size{a.W + 2, a.H}}
}
