package gridpic

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strconv"

	"boardwalk/solver/text"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/vector"
)

const (
	mostNumbered = 50   // squares a side, in a figure with lines and numbers
	mostRects    = 1500 // of the walls, and again of the shading, so that TeX has the memory
	mostCorners  = 1500 // of the way
)

var (
	wayPen      = diagram.Pen(role.Conflict, 2)
	frontierPen = diagram.Filled(diagram.Pen(role.Line, 0.7), role.Paper)
	currentPen  = diagram.Filled(diagram.Pen(role.Line, 1.4), role.Current)
	cursorPen   = vector.Style{Stroke: role.Line, Width: 1.4, Dashed: true}
)

// figure is a grid being drawn on paper.
type figure struct {
	vector.Drawing
	grid Grid
	side float64 // of a square
}

// Figure draws the grid for paper. A small one has its rows and columns numbered from 0.
func (p *Picture) Figure(m Marks) vector.Drawing {
	const longest, largestSide = 440, 26
	g := p.grid
	if g.Rows <= 0 || g.Cols <= 0 {
		return vector.Drawing{}
	}
	f := figure{grid: g, side: min(largestSide, longest/float64(max(g.Rows, g.Cols)))}
	f.W, f.H = f.side*float64(g.Cols), f.side*float64(g.Rows)
	f.addAreas(m, p.groundColor)
	if g.isNumbered() {
		f.addRules()
	}
	f.addAreas(NoMarks(), wallColor)
	f.Add(diagram.Rect(diagram.Pt(0, 0), f.W, f.H, diagram.Outline))
	f.addMarks(m)
	f.addWriting(m)
	if !g.isNumbered() {
		return f.Padded(7).Described(g.describe(m))
	}
	return f.withNumbers(1).Described(g.describe(m)).OrNarrow(func() vector.Drawing { return f.withNumbers(5) })
}

func (g Grid) describe(m Marks) string {
	name := func(square int32) string {
		row, col := g.rowAndCol(square)
		return fmt.Sprint(row, ",", col)
	}
	alt := fmt.Sprintf("A grid of %d by %d, with the start at %s.", g.Rows, g.Cols, name(g.Start))
	if len(g.Goals) > 0 {
		alt += " A goal is at " + name(g.Goals[0]) + "."
	}
	if len(m.Expanded) > 0 {
		alt += " Expanded: " + text.Count(len(m.Expanded), "square") + "."
	}
	if len(m.Way) > 1 {
		alt += fmt.Sprintf(" A path of %s leads to %s.", text.Count(len(m.Way)-1, "move"), name(m.Way[len(m.Way)-1]))
	}
	for _, square := range slices.Sorted(maps.Keys(m.Tags)) {
		alt += fmt.Sprintf(" Label %s is at %s.", m.Tags[square], name(square))
	}
	return alt
}

func (g Grid) isNumbered() bool { return max(g.Rows, g.Cols) <= mostNumbered }

func wallColor(p patch) role.Role {
	if p.kind == wall {
		return role.Wall
	}
	return role.None
}

// groundColor has half as many shades as the screen. It shows costs and the frontier where no sign fits.
func (p *Picture) groundColor(at patch) role.Role {
	switch {
	case at.kind == frontier && !p.grid.isNumbered():
		return role.Frontier
	case at.wave > 0:
		return role.Wave1 + role.Role((at.wave-1)/2*2)
	case at.kind == rough && !p.grid.isNumbered():
		return role.Current
	}
	return role.None
}

// addAreas fills the patches that have a colour, as finely as a bounded number of rectangles allows.
func (f *figure) addAreas(m Marks, color func(patch) role.Role) {
	g := f.grid
	longer := max(g.Rows, g.Cols)
	for side := min(longer, 512); ; side = side * 2 / 3 {
		small := g.reduce(max(1, g.Rows*side/longer), max(1, g.Cols*side/longer)).marked(g, m)
		areas := small.areas(color)
		if len(areas) > mostRects && !g.isNumbered() {
			continue
		}
		w, h := f.W/float64(small.cols), f.H/float64(small.rows)
		for _, a := range areas {
			style := vector.Style{Fill: a.color, Stroke: a.color, Width: 0.25} // the stroke hides the seams
			corner := diagram.Pt(w*float64(a.Min.X), h*float64(a.Min.Y))
			f.Add(diagram.Rect(corner, w*float64(a.Dx()), h*float64(a.Dy()), style))
		}
		return
	}
}

type area struct {
	image.Rectangle
	color role.Role
}

// areas joins patches of one colour into runs along a row, and equal runs of following rows into rectangles.
func (f field) areas(color func(patch) role.Role) (areas []area) {
	begun := slices.Repeat([]int{None}, f.cols) // the last area that began at each column
	for row := range f.rows {
		for left, right := 0, 0; left < f.cols; left = right {
			c := color(f.at(row, left))
			for right < f.cols && color(f.at(row, right)) == c {
				right++
			}
			if i := begun[left]; i != None && areas[i].color == c && areas[i].Max == image.Pt(right, row) {
				areas[i].Max.Y++
			} else if c != role.None {
				begun[left] = len(areas)
				areas = append(areas, area{image.Rect(left, row, right, row+1), c})
			}
		}
	}
	return areas
}

func (f *figure) addRules() {
	pen := diagram.Pen(role.Border, 0.4)
	for row := 1; row < f.grid.Rows; row++ {
		f.Add(vector.Line(diagram.Pt(0, f.side*float64(row)), diagram.Pt(f.W, f.side*float64(row)), pen))
	}
	for col := 1; col < f.grid.Cols; col++ {
		f.Add(vector.Line(diagram.Pt(f.side*float64(col), 0), diagram.Pt(f.side*float64(col), f.H), pen))
	}
}

func (f *figure) middle(square int32) vector.Point {
	row, col := f.grid.rowAndCol(square)
	return diagram.Pt(f.side*(float64(col)+0.5), f.side*(float64(row)+0.5))
}

func (f *figure) addMarks(m Marks) {
	if f.grid.has(m.Current) {
		f.Add(diagram.Square(f.middle(m.Current), max(5, f.side), currentPen))
	}
	if f.grid.has(m.Cursor) {
		f.Add(diagram.Square(f.middle(m.Cursor), max(5, f.side), cursorPen))
	}
	if f.grid.isNumbered() {
		for _, square := range m.Frontier {
			f.Add(diagram.Circle(f.middle(square), 0.3*f.side, frontierPen))
		}
	}
	var points []vector.Point
	for _, square := range corners(m.Way) {
		points = append(points, f.middle(square))
	}
	if len(points) > 1 {
		f.Add(vector.Path{Points: points, Style: wayPen})
	}
}

// corners keeps the ends of a way and the squares at which it turns, or an even sample of those.
func corners(steps []int32) (kept []int32) {
	for i, square := range steps {
		if i == 0 || i == len(steps)-1 || square-steps[i-1] != steps[i+1]-square {
			kept = append(kept, square)
		}
	}
	if len(kept) <= mostCorners {
		return kept
	}
	sample := make([]int32, mostCorners)
	for i := range sample {
		sample[i] = kept[i*(len(kept)-1)/(mostCorners-1)]
	}
	return sample
}

func (f *figure) addWriting(m Marks) {
	const mostGoals = 300
	g := f.grid
	if g.isNumbered() {
		f.addCosts(m.Way)
	}
	for _, goal := range g.Goals[:min(len(g.Goals), mostGoals)] {
		f.addTerminus(goal, "G")
	}
	f.addTerminus(g.Start, "S")
	for _, square := range slices.Sorted(maps.Keys(m.Tags)) {
		if tag := text.Safe(m.Tags[square]); g.has(square) && tag != "" {
			small := diagram.Sized(diagram.Bold, max(5, 0.3*f.side))
			corner := f.middle(square).Plus(-0.44*f.side, -0.46*f.side+small.Size/2)
			f.Add(diagram.Write(corner, vector.Start, tag, small))
		}
	}
}

func (f *figure) addCosts(steps []int32) {
	font := diagram.Sized(diagram.Plain, min(11, 0.7*f.side))
	for square, cost := range f.grid.Costs {
		if cost == 1 || cost == Wall {
			continue
		}
		middle := f.middle(int32(square))
		if slices.Contains(steps, int32(square)) {
			f.Add(diagram.Circle(middle, 0.6*font.Size, vector.Style{Fill: role.Paper}))
		}
		f.Add(diagram.Write(middle, vector.Middle, strconv.Itoa(int(cost)), font))
	}
}

func (f *figure) addTerminus(square int32, letter string) {
	if f.grid.has(square) {
		radius := max(5.5, 0.38*f.side)
		f.Add(diagram.Circle(f.middle(square), radius, diagram.Filled(diagram.Pen(role.Line, 1), role.Terminus)))
		f.Add(diagram.Write(f.middle(square), vector.Middle, letter, diagram.Sized(diagram.Bold, 1.3*radius)))
	}
}

// withNumbers numbers every so many rows and columns. Where that is not each one, the numbers are large enough
// to be shrunk to a phone. The squares stand in the same place either way, so that a web page can share them.
func (f *figure) withNumbers(every int) vector.Drawing {
	font := diagram.Sized(diagram.Small, min(8, 0.62*f.side))
	left, top := font.Width("00")+4, font.Size+4
	if every > 1 {
		font.Size = top
	}
	d := vector.Drawing{W: left + f.W + 2, H: top + f.H + 2}
	d.Put(f.Drawing, diagram.Pt(left, top))
	for row := 0; row < f.grid.Rows; row += every {
		d.Add(diagram.Write(diagram.Pt(left-3, top+f.side*(float64(row)+0.5)), vector.End, strconv.Itoa(row), font))
	}
	for col := 0; col < f.grid.Cols; col += every {
		d.Add(diagram.Write(diagram.Pt(left+f.side*(float64(col)+0.5), top/2), vector.Middle, strconv.Itoa(col), font))
	}
	return d
}

// Key lists, for diagram.WithKey, the signs that Figure uses for some marks.
func (p *Picture) Key(m Marks) (entries []vector.Drawing) {
	add := func(isUsed bool, meaning string, shapes ...vector.Shape) {
		if isUsed {
			entries = append(entries, diagram.KeyEntry(vector.Drawing{W: 9, H: 9, Shapes: shapes}, meaning))
		}
	}
	center := diagram.Pt(4.5, 4.5)
	swatch := func(fill role.Role) vector.Shape {
		return diagram.Square(center, 9, diagram.Filled(diagram.Pen(role.Border, 0.4), fill))
	}
	isNumbered := p.grid.isNumbered()
	add(slices.Contains(p.grid.Costs, Wall), "wall", swatch(role.Wall))
	add(p.weighted && !isNumbered, "cost other than 1", swatch(p.groundColor(patch{kind: rough})))
	add(len(m.Expanded) > 0, "expanded early", swatch(role.Wave1))
	add(len(m.Expanded) > 0, "late", swatch(role.Wave8))
	add(len(m.Frontier) > 0 && isNumbered, "frontier", diagram.Circle(center, 3.5, frontierPen))
	add(len(m.Frontier) > 0 && !isNumbered, "frontier", swatch(role.Frontier))
	add(p.grid.has(m.Current), "current", diagram.Square(center, 8, currentPen))
	add(len(m.Way) > 1, "path", vector.Line(center.Plus(-4.5, 0), center.Plus(4.5, 0), wayPen))
	return entries
}
