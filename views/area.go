package views

import "github.com/charmbracelet/lipgloss"

// area is a rectangle of a canvas. Whatever is drawn in it is clipped to it.
type area struct {
	canvas *canvas
	x, y   int
	Size
}

func (a area) ascii() bool { return a.canvas.theme.look.ASCII }
func (a area) mono() bool  { return a.canvas.theme.mono }

// part returns a rectangle inside a.
func (a area) part(x, y, w, h int) area {
	left, top := clamp(x, 0, a.W), clamp(y, 0, a.H)
	return area{a.canvas, a.x + left, a.y + top, Size{clamp(x+w, left, a.W) - left, clamp(y+h, top, a.H) - top}}
}

func clamp[N int | int64 | float64](n, least, most N) N { return max(least, min(n, most)) }

func (a area) inset(x, y int) area { return a.part(x, y, a.W-2*x, a.H-2*y) }

func (a area) row(y int) area { return a.part(0, y, a.W, 1) }

func (a area) centered(size Size) area {
	return a.part(max(0, a.W-size.W)/2, max(0, a.H-size.H)/2, size.W, size.H)
}

// splitLeft cuts off w columns, and leaves a gap before the rest.
func (a area) splitLeft(w, gap int) (left, rest area) {
	return a.part(0, 0, w, a.H), a.part(w+gap, 0, a.W, a.H)
}

func (a area) splitTop(h int) (top, rest area) { return a.part(0, 0, a.W, h), a.part(0, h, a.W, a.H) }

func (a area) place(x, y int, c cell) {
	if x >= 0 && y >= 0 && y < a.H && c.width > 0 && x+int(c.width) <= a.W {
		a.canvas.set(a.x+x, a.y+y, c)
	}
}

// put draws a glyph that is one cell wide.
func (a area) put(x, y int, glyph string, i ink) { a.place(x, y, cell{glyph, 1, i}) }

func (a area) fill(glyph string, i ink) {
	for y := range a.H {
		for x := range a.W {
			a.put(x, y, glyph, i)
		}
	}
}

func (a area) frame(i ink) {
	if a.W < 2 || a.H < 2 {
		return
	}
	border := lipgloss.RoundedBorder()
	a.row(0).fill(border.Top, i)
	a.row(a.H-1).fill(border.Bottom, i)
	a.part(0, 0, 1, a.H).fill(border.Left, i)
	a.part(a.W-1, 0, 1, a.H).fill(border.Right, i)
	a.put(0, 0, border.TopLeft, i)
	a.put(a.W-1, 0, border.TopRight, i)
	a.put(0, a.H-1, border.BottomLeft, i)
	a.put(a.W-1, a.H-1, border.BottomRight, i)
}

// paneChrome is what a pane's border and padding take.
var paneChrome = Size{4, 2}

// pane draws a titled box and returns its inside. The note is dropped if there is no room.
func (a area) pane(title, note string) area {
	if a.H <= paneChrome.H || a.W <= paneChrome.W {
		return a.part(0, 0, 0, 0)
	}
	a.frame(ink{fg: rule})
	top := a.part(1, 0, a.W-2, 1)
	end := top.write(1, 0, span{" " + title + " ", ink{fg: link, bold: true}})
	if note = " " + note + " "; len(note) > 2 && end+textWidth(note) < top.W {
		top.write(top.W-1-textWidth(note), 0, dim(note))
	}
	return a.inset(paneChrome.W/2, paneChrome.H/2)
}

// outset widens the inside of a pane over its padding, where a list keeps its marker.
func (a area) outset() area {
	if a.W == 0 {
		return a
	}
	return area{a.canvas, a.x - 1, a.y, Size{a.W + 2, a.H}}
}

// sideWidth is the least width that the panes beside a board need.
const sideWidth = 40

// besideBoard splits a body into the board's part and the panes' part. The
// board comes first: the panes go if they would leave it too little.
func besideBoard(a area, measure func(Size) Size) (board, side area) {
	size := measure(Size{max(a.W-sideWidth-2, a.W*3/10), a.H})
	if size.W+2+sideWidth > a.W || size.H > a.H {
		return a, a.part(0, 0, 0, 0)
	}
	width := max(size.W, min(a.W-sideWidth-2, 2*a.H)*7/8)
	return a.splitLeft(width, 2)
}

// besidePicture is besideBoard for a picture that fills whatever it is given.
func besidePicture(a area) (picture, side area) {
	if a.W < 2*sideWidth-4 {
		return a, a.part(0, 0, 0, 0)
	}
	return a.splitLeft(min(a.W-sideWidth-1, a.W*2/3), 1)
}
