package gridpic

import (
	"slices"
	"sync"

	"boardwalk/views/internal/canvas"
)

// Picture is a grid that is ready to draw. It is safe for concurrent use.
type Picture struct {
	grid     Grid
	weighted bool // some cost is not 1

	mutex  sync.Mutex
	scales map[fitting]*scale
}

// fitting is what a scale depends on.
type fitting struct {
	room     canvas.Size
	inGlyphs bool // there are no half cells in two colours
}

// New prepares a grid, whose costs must not change afterwards.
func New(g Grid) *Picture {
	isWeight := func(cost uint8) bool { return cost != 1 && cost != Wall }
	return &Picture{grid: g, weighted: slices.ContainsFunc(g.Costs, isWeight), scales: map[fitting]*scale{}}
}

// scale fits the grid to a room, or remembers how it did.
func (p *Picture) scale(f fitting) *scale {
	const mostKept = 8
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.scales[f] == nil {
		if len(p.scales) == mostKept {
			clear(p.scales)
		}
		p.scales[f] = p.fit(f)
	}
	return p.scales[f]
}

// Measure is the part of a room that the whole grid takes. In ASCII or without colours it may take less.
// It does the work that the first Draw would do, and so is worth a call in the background for a huge grid.
func (p *Picture) Measure(room canvas.Size) canvas.Size { return p.scale(fitting{room: room}).size }

// Draw draws the grid in the middle of an area. A square with a cell of its own is a canvas.SpotCell.
// If the squares are too many to tell apart and there is a Cursor, it draws the part round that.
func (p *Picture) Draw(a canvas.Area, m Marks) {
	s := p.scale(fitting{a.Size, a.Mono() || a.ASCII()})
	if s.reduced && p.grid.has(m.Cursor) {
		s = p.window(a.Size, m.Cursor)
	}
	if s.size.W == 0 || s.size.H == 0 {
		return
	}
	a = a.Centered(s.size)
	f := s.marked(p.grid, m)
	if s.square.H == 0 {
		drawBands(a, s, f)
	} else {
		drawSquares(a, s, f, p.grid, m.Way)
	}
	drawSigns(a, s, f, p.grid, m)
}

func (g Grid) has(square int32) bool { return square >= 0 && int(square) < g.Rows*g.Cols }

func (g Grid) rowAndCol(square int32) (row, col int) {
	return int(square) / g.Cols, int(square) % g.Cols
}
