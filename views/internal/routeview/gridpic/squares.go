package gridpic

import (
	"image"

	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// leastForLine is the least side of a square, in pixels, through which the way is a line and not a filling.
const leastForLine = 3

// drawSquares draws a grid in which every square has a cell of its own.
func drawSquares(a canvas.Area, s *scale, f field, g Grid, steps []int32) {
	pixels := field{rows: 2 * s.size.H, cols: s.size.W, patches: make([]patch, 2*s.size.H*s.size.W)}
	for row := range f.rows {
		for col := range f.cols {
			corner := image.Pt(col*s.square.W, row*s.square.H)
			pixels.fill(corner, s.square, s.ground(f.at(row, col)))
		}
	}
	if s.square.W >= leastForLine {
		s.drawWay(pixels, steps)
	}
	for y := range a.H {
		for x := range a.W {
			upper, lower := pixels.at(2*y, x), pixels.at(2*y+1, x)
			if !inGlyphs(a) {
				a.PaintCell(x, y, [4]role.Role{upper.color(), upper.color(), lower.color(), lower.color()})
				continue
			}
			span := lower.glyph(a)
			switch {
			case lower.kind >= terminus:
				span = canvas.Span{Text: " ", Ink: lower.writing()}
			case lower.kind == wall:
				span.Ink.Bg = role.Wall // or the shading would outweigh it
			case lower.kind == expanded && s.square.W >= leastForLine:
				span.Text = " " // one sign is enough for a large square
			}
			a.Put(x, y, span.Text, span.Ink)
		}
	}
	for row := range f.rows {
		for col := range f.cols {
			square := (s.first.row+row)*g.Cols + s.first.col + col
			cells := s.cells(a, row, col)
			cells.AddSpot(canvas.SpotCell, int64(square))
			s.drawInside(cells, f.at(row, col), g.Costs[square])
		}
	}
}

// ground is what fills a square, under its line and its signs.
func (s *scale) ground(p patch) patch {
	isSign := p.kind == frontier || p.kind == way && s.square.W >= leastForLine
	switch {
	case isSign && p.wave > 0:
		return patch{expanded, p.wave}
	case isSign:
		return patch{}
	}
	return p
}

func chief(a, b patch) patch {
	if b.kind > a.kind {
		return b
	}
	return a
}

// fill covers a rectangle of pixels, but for those that matter more.
func (f field) fill(corner image.Point, size canvas.Size, p patch) {
	for y := corner.Y; y < corner.Y+size.H; y++ {
		for x := corner.X; x < corner.X+size.W; x++ {
			f.patches[y*f.cols+x] = chief(f.at(y, x), p)
		}
	}
}

// drawWay joins the middles of the way's squares.
func (s *scale) drawWay(pixels field, steps []int32) {
	side := s.square.W
	margin := (side + 1) / 3
	pen := canvas.Size{W: side - 2*margin, H: side - 2*margin}
	for i, square := range steps {
		row, col, ok := s.find(square)
		lastRow, lastCol, lastOK := s.find(steps[max(0, i-1)])
		if !ok || !lastOK {
			continue
		}
		for t := range side {
			corner := image.Pt(col*side+(lastCol-col)*t+margin, row*side+(lastRow-row)*t+margin)
			pixels.fill(corner, pen, patch{kind: way})
		}
	}
}

// cells is the cells that show a patch. If squares have cells of their own, it is only those.
func (s *scale) cells(a canvas.Area, row, col int) canvas.Area {
	if s.square.H > 0 {
		top, bottom := (row*s.square.H+1)/2, (row+1)*s.square.H/2
		return a.Part(col*s.square.W, top, s.square.W, bottom-top)
	}
	for y, b := range s.bands {
		if row < b.first+b.count {
			return a.Part(col, y, 1, 1)
		}
	}
	return a.Part(col, len(s.bands)-1, 1, 1)
}

// drawInside writes a square's cost, or the sign of the frontier, or a dot by which large squares can be counted.
func (s *scale) drawInside(a canvas.Area, p patch, cost uint8) {
	const digits = "0123456789"
	x, y := (a.W-1)/2, (a.H-1)/2
	sign := frontierSign
	if inGlyphs(a) {
		sign = looks[frontier].glyph
	}
	switch {
	case cost != 1 && int(cost) < len(digits):
		a.Put(x, y, digits[cost:cost+1], p.writing())
		switch {
		case p.kind == frontier:
			a.Put(x+1, y, sign, p.writing())
		case p.kind >= current:
			a.Put(x+1, y, looks[p.kind].glyph, p.writing())
		case p.kind == expanded && inGlyphs(a):
			a.Put(x, y+1, p.glyph(a).Text, p.glyph(a).Ink)
		}
	case p.kind == expanded && inGlyphs(a):
		a.Put(x, y, p.glyph(a).Text, p.glyph(a).Ink)
	case p.kind == frontier:
		a.Put(x, y, sign, p.writing())
	case p.kind == floor && s.square.W >= leastForLine && !inGlyphs(a):
		a.Put(x, y, "·", canvas.Ink{Fg: role.Border})
	}
}
