package gridpic

import (
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/vector"
)

// Picture is a grid that is ready to draw. It is safe for concurrent use.
type Picture struct{ grid Grid }

// New prepares a grid, which must not change afterwards.
func New(g Grid) *Picture { return &Picture{g} }

// Measure is the part of a room that Draw fills.
func (p *Picture) Measure(room canvas.Size) canvas.Size {
	return canvas.Size{W: min(room.W, 2*p.grid.Cols), H: min(room.H, p.grid.Rows)}
}

// Draw draws the grid in the middle of an area. A square with a cell of its own is a canvas.SpotCell.
func (p *Picture) Draw(a canvas.Area, m Marks) {
	a = a.Centered(p.Measure(a.Size))
	square := func(i int) canvas.Area { return a.Part(i%p.grid.Cols*2, i/p.grid.Cols, 2, 1) }
	for i, cost := range p.grid.Costs {
		if cost == Wall {
			square(i).Fill("█", canvas.Ink{Fg: role.Muted})
		}
	}
	for _, i := range m.Way {
		square(int(i)).Fill("●", canvas.Ink{Fg: role.Path})
	}
}

// Figure draws the grid for paper.
func (p *Picture) Figure(_ Marks) vector.Drawing {
	d := vector.Drawing{W: 4 * float64(p.grid.Cols), H: 4 * float64(p.grid.Rows)}
	for i, cost := range p.grid.Costs {
		if cost == Wall {
			corner := diagram.Pt(float64(i%p.grid.Cols*4), float64(i/p.grid.Cols*4))
			d.Add(diagram.Rect(corner, 4, 4, vector.Style{Fill: role.Muted}))
		}
	}
	return d
}
