package views

import (
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// Size is a window or a part of one, in cells.
type Size struct{ W, H int }

// canvas is the one place where a frame is fitted to its window: nothing can be
// drawn outside it. It also remembers what lies where, for the mouse.
type canvas struct {
	Size
	theme *Theme
	cells []cell
	zones []zone
	page  int // the rows of the list on show, if there is one
	stark bool
}

// cell holds a glyph. One that is wider than a cell is followed by cells of width 0.
type cell struct {
	glyph string
	width int32
	ink   ink
}

var blank = cell{glyph: " ", width: 1}

func newCanvas(size Size, theme *Theme) *canvas {
	size = Size{max(0, size.W), max(0, size.H)}
	c := &canvas{Size: size, theme: theme, cells: make([]cell, size.W*size.H)}
	for i := range c.cells {
		c.cells[i] = blank
	}
	return c
}

func (c *canvas) whole() area { return area{c, 0, 0, c.Size} }

func (c *canvas) set(x, y int, glyph cell) {
	row := c.cells[y*c.W:][:c.W]
	end := x + int(glyph.width)
	// What is left of a wide glyph that is partly covered becomes blank.
	for at := x; row[at].width == 0; at-- {
		if row[at-1].width > 0 {
			for ; at-1 < x; at++ {
				row[at-1] = blank
			}
			break
		}
	}
	for at := end; at < c.W && row[at].width == 0; at++ {
		row[at] = blank
	}
	row[x] = glyph
	for at := x + 1; at < end; at++ {
		row[at] = cell{}
	}
}

func (c *canvas) String() string {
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

func (c *canvas) writeRow(out *strings.Builder, row []cell) {
	for len(row) > 0 && row[len(row)-1] == blank {
		row = row[:len(row)-1]
	}
	var current ink
	styled := false
	for x, cell := range row {
		if c.stark {
			cell.ink.fg, cell.ink.bg = cell.ink.fg.stark(), cell.ink.bg.stark()
		}
		if cell.ink != current && cell.width > 0 {
			if styled {
				out.WriteString(ansi.ResetStyle)
			}
			current, styled = cell.ink, c.theme.open(out, cell.ink)
		}
		out.WriteString(c.theme.glyph(cell.glyph))
		// Terminals disagree on the width of a joined emoji, so the next column is named outright.
		if cell.width == 2 && utf8.RuneCountInString(cell.glyph) > 1 && x+2 < c.W {
			out.WriteString(ansi.CursorHorizontalAbsolute(x + 3))
		}
	}
	if styled {
		out.WriteString(ansi.ResetStyle)
	}
}
