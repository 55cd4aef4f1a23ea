package picture

import (
	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// mapKind is what a pixel of a map shows. Where two meet, the later kind wins.
type mapKind uint8

const (
	mapEmpty mapKind = iota
	mapFrontier
	mapSparse
	mapMedium
	mapDense
	mapSolution
	mapLit
	mapPath
)

// Each kind has a glyph of its own, for a terminal without colours or without half blocks.
var mapLooks = [...]struct {
	color role.Role
	glyph string
}{
	mapEmpty:    {role.None, " "},
	mapFrontier: {role.Frontier, "○"},
	mapSparse:   {role.ExpandedSparse, "▒"},
	mapMedium:   {role.ExpandedMedium, "▒"},
	mapDense:    {role.Expanded, "▓"},
	mapSolution: {role.Solution, "✓"},
	mapLit:      {role.Related, litSign},
	mapPath:     {role.Path, "█"},
}

// MapLegend gives the swatches of what is expanded, in the frontier and on the path.
func MapLegend(a canvas.Area) (expanded, frontier, path canvas.Span) {
	swatch := func(kind mapKind) canvas.Span {
		if a.Mono() || a.ASCII() {
			return canvas.Tinted(mapLooks[kind].color, mapLooks[kind].glyph)
		}
		return canvas.Tinted(mapLooks[kind].color, "■")
	}
	return swatch(mapDense), swatch(mapFrontier), swatch(mapPath)
}

type mapPixel struct {
	kind mapKind
	node tree.ID // that a click there picks
}

// mapPixels is a map being drawn. A pixel is half a cell, and so about square.
type mapPixels struct {
	canvas.Size
	pixels []mapPixel
}

func newMapPixels(a canvas.Area) mapPixels {
	return mapPixels{canvas.Size{W: a.W, H: 2 * a.H}, make([]mapPixel, 2*a.W*a.H)}
}

func (m mapPixels) set(x, y int, kind mapKind, node tree.ID) {
	if x >= 0 && y >= 0 && x < m.W && y < m.H && kind > m.pixels[y*m.W+x].kind {
		m.pixels[y*m.W+x] = mapPixel{kind, node}
	}
}

func (m mapPixels) draw(a canvas.Area) {
	for y := range a.H {
		for x := range a.W {
			upper, lower := m.pixels[2*y*m.W+x], m.pixels[(2*y+1)*m.W+x]
			chief := upper
			if lower.kind > upper.kind {
				chief = lower
			}
			if chief.kind > mapEmpty {
				a.Part(x, y, 1, 1).AddSpot(canvas.SpotNode, int64(chief.node))
			}
			if a.Mono() || a.ASCII() {
				a.Put(x, y, mapLooks[chief.kind].glyph, canvas.Ink{Fg: mapLooks[chief.kind].color})
				continue
			}
			above, below := mapLooks[upper.kind].color, mapLooks[lower.kind].color
			a.PaintCell(x, y, [4]role.Role{above, above, below, below})
		}
	}
}
