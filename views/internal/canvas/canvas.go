// Package canvas is the lowest layer of the views: a grid of cells, the areas that clip what is
// drawn on it, and the inks, pixels, text and clickable spots that go there. It knows no puzzle.
package canvas

import (
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// Size is a window or a part of one, in cells.
type Size struct{ W, H int }

// Canvas is the one place where a frame is fitted to its window: nothing can be
// drawn outside it. It also remembers what lies where, for the mouse.
type Canvas struct {
	Size
	theme        *Theme
	cells        []cell
	zones        []zone
	ListRows     int         // the rows of the list on show, if there is one
	Panes        []NamedArea // those that the layout has placed
	HighContrast bool
}

// cell holds a glyph. One that is wider than a cell is followed by cells of width 0.
type cell struct {
	glyph string
	width int16
	ink   Ink
}

var blank = cell{glyph: " ", width: 1}

// New returns a blank canvas.
func New(size Size, theme *Theme) *Canvas {
	size = Size{max(0, size.W), max(0, size.H)}
	c := &Canvas{Size: size, theme: theme, cells: make([]cell, size.W*size.H)}
	for i := range c.cells {
		c.cells[i] = blank
	}
	return c
}

// Whole is the area that covers the canvas.
func (c *Canvas) Whole() Area { return Area{c, 0, 0, c.Size} }

func (c *Canvas) set(x, y int, glyph cell) {
	row := c.cells[y*c.W:][:c.W]
	end := x + int(glyph.width)
	// What is left of a wide glyph that is partly covered becomes blank.
	start := x
	for row[start].width == 0 {
		start--
	}
	for at := start; at < x; at++ {
		row[at] = blank
	}
	for at := end; at < c.W && row[at].width == 0; at++ {
		row[at] = blank
	}
	row[x] = glyph
	for at := x + 1; at < end; at++ {
		row[at] = cell{}
	}
}

func (c *Canvas) String() string {
	var out strings.Builder
	out.Grow(3 * len(c.cells))
	for y := range c.H {
		if y > 0 {
			out.WriteByte('\n')
		}
		c.writeRow(&out, c.cells[y*c.W:][:c.W])
	}
	return out.String()
}

func (c *Canvas) writeRow(out *strings.Builder, row []cell) {
	for len(row) > 0 && row[len(row)-1] == blank {
		row = row[:len(row)-1]
	}
	var last paint
	var current pen
	for x, cell := range row {
		next := c.paint(cell.ink)
		if cell.glyph == " " && next == (paint{bg: next.bg}) && next.bg != own {
			next.fg = last.fg // it does not show on a blank, so it need not be changed
		}
		if next != last && cell.width > 0 {
			last = next
			current.change(out, c.theme.pen(next))
		}
		out.WriteString(c.theme.glyph(cell.glyph))
		// Terminals disagree on the width of a joined emoji, so the next column is named outright.
		if cell.width == 2 && utf8.RuneCountInString(cell.glyph) > 1 && x+2 < c.W {
			out.WriteString(ansi.CursorHorizontalAbsolute(x + 3))
		}
	}
	current.change(out, pen{})
}
