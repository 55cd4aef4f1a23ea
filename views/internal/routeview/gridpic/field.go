package gridpic

import (
	"slices"
)

// kind is what a patch shows. Where two meet in a cell, the later one matters more.
type kind uint8

const (
	floor kind = iota
	rough
	expanded
	wall
	frontier
	way
	terminus
	current
	cursor
)

// waves is the number of shades from the first expansion to the last.
const waves = 8

// patch is a square, or a block of squares that is shown as one.
type patch struct {
	kind kind
	wave uint8 // from 1 if it was expanded
}

// field is a grid, or a part of one, in patches.
type field struct {
	rows, cols     int
	patches        []patch
	rowOf, colOf   []int32 // of each row and column of the grid, or None
	squaresOfPatch int
}

func (f field) at(row, col int) patch { return f.patches[row*f.cols+col] }

// find gives the place of a square's patch, if it has one.
func (f field) find(square int32) (row, col int, ok bool) {
	cols := uint32(len(f.colOf))
	if uint32(square)/cols >= uint32(len(f.rowOf)) {
		return 0, 0, false
	}
	row, col = int(f.rowOf[uint32(square)/cols]), int(f.colOf[uint32(square)%cols])
	return row, col, row != None && col != None
}

// part has a patch for each square of a rectangle.
func (g Grid) part(top, left, rows, cols int) field {
	f := field{rows, cols, make([]patch, 0, rows*cols), shifted(g.Rows, top, rows), shifted(g.Cols, left, cols), 1}
	for row := range rows {
		for _, cost := range g.Costs[(top+row)*g.Cols+left:][:cols] {
			p := patch{}
			if cost == Wall {
				p.kind = wall
			} else if cost != 1 {
				p.kind = rough
			}
			f.patches = append(f.patches, p)
		}
	}
	return f
}

func shifted(all, first, count int) []int32 {
	places := slices.Repeat([]int32{None}, all)
	for i := range count {
		places[first+i] = int32(i)
	}
	return places
}

// marked returns a copy of the field with a search's marks on it.
func (f field) marked(g Grid, m Marks) field {
	f.patches = slices.Clone(f.patches)
	f.shade(m)
	mark := func(k kind, squares ...int32) {
		for _, square := range squares {
			row, col, ok := f.find(square)
			if p := &f.patches[max(0, row*f.cols+col)]; ok && (p.kind != wall || k >= way) {
				p.kind = k
			}
		}
	}
	mark(frontier, m.Frontier...)
	mark(way, m.Way...)
	mark(terminus, g.Start)
	mark(terminus, g.Goals...)
	mark(current, m.Current)
	mark(cursor, m.Cursor)
	return f
}

// shade gives each expanded patch its wave.
func (f field) shade(m Marks) {
	// Where a patch is many squares and the expansions are many too, a sample of them reaches every patch.
	const samplesOfPatch, leastSample = 8, 50_000
	stride := min(f.squaresOfPatch/samplesOfPatch, len(m.Expanded)/leastSample) | 1
	total := max(m.Scale, len(m.Expanded))
	for wave := range waves {
		end := min(len(m.Expanded), (total*(wave+1)+waves-1)/waves)
		for i := (total*wave + waves - 1) / waves; i < end; i += stride {
			row, col, ok := f.find(m.Expanded[i])
			if !ok {
				continue
			}
			if p := &f.patches[row*f.cols+col]; p.kind != wall {
				*p = patch{expanded, uint8(wave + 1)}
			}
		}
	}
}
