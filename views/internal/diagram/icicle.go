package diagram

import (
	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/vector"
)

const icicleLeft = 22.0 // for the names of the levels

// Icicle draws a tree's map with a band for each depth, over a tick for each solution.
func Icicle(c picture.Icicle) vector.Drawing {
	const usualWidth = 480
	alt := "A map of a tree of " + text.Count(c.Moment.Nodes, "node") + ", with a band for each depth"
	narrow := func() vector.Drawing { return icicle(c, vector.NarrowWidth-2*icicleLeft) }
	return icicle(c, usualWidth).Described(alt).OrNarrow(narrow)
}

func icicle(c picture.Icicle, width float64) vector.Drawing {
	pitch := min(max(150/float64(c.Levels()), 9), 18)
	bottom := pitch * float64(c.Levels())
	d := vector.Drawing{W: width + 2*icicleLeft, H: bottom + 22}
	bandAt := func(depth int) band { return band{&d, width, pitch * float64(depth-1), pitch - 1} } // the root has none
	for depth := 1; depth <= c.Levels(); depth++ {
		b := bandAt(depth)
		d.Add(Write(Pt(icicleLeft-4, b.top+b.height/2), vector.End, c.LevelName(depth), Small))
		if c.Behind != nil && depth < len(c.Behind.Rows) {
			b.drawSpared(&c.Behind.Rows[depth])
		}
		if depth < len(c.Map.Rows) {
			b.drawNodes(c, &c.Map.Rows[depth])
		}
	}
	for _, id := range c.Lit {
		x := icicleLeft + width*float64(c.Map.Spans[id].Middle())
		d.Add(vector.Line(Pt(x, 0), Pt(x, bottom), Pen(role.Paper, 2.4)))
		d.Add(vector.Line(Pt(x, 0), Pt(x, bottom), vector.Style{Stroke: role.Related, Width: 1, Dashed: true}))
	}
	if c.Cursor != tree.None {
		for _, id := range c.Moment.Path(c.Cursor, c.Levels()+1)[1:] {
			bandAt(c.Moment.DepthOf(id)).fill(c.Map.Spans[id], Filled(Outline, role.Path))
		}
	}
	band{&d, width, bottom + 2, 6}.drawSolutions(c)
	return d
}

// IcicleKey explains the maps above it.
func IcicleKey(maps vector.Drawing, withPath, withSpared bool) vector.Drawing {
	node := Swatch(vector.Style{Fill: role.Expanded})
	entries := []vector.Drawing{KeyEntry(node, "a node spans all that lies under it")}
	if withSpared {
		entries = append(entries, KeyEntry(Swatch(vector.Style{Fill: role.Spared}), "only in the other search"))
	}
	if withPath {
		entries = append(entries, KeyEntry(Swatch(Filled(Outline, role.Path)), "path"))
	}
	tick := vector.Drawing{W: 2, H: 9, Shapes: []vector.Shape{vector.Line(Pt(1, 1), Pt(1, 8), Outline)}}
	return WithKey(maps, append(entries, KeyEntry(tick, "solutions, counted by first branch"))...)
}

// band is one row of an icicle.
type band struct {
	*vector.Drawing
	width, top, height float64
}

func (b band) fill(span tree.Span, style vector.Style) {
	width := max(0.4, b.width*float64(span.To-span.From))
	b.Add(Rect(Pt(icicleLeft+b.width*float64(span.From), b.top), width, b.height, style))
}

// drawRuns draws each stretch of bins that have one colour as one rectangle.
func (b band) drawRuns(color func(bin int) role.Role) {
	from := 0
	for bin := 1; bin <= tree.Bins; bin++ {
		if bin < tree.Bins && color(bin) == color(from) {
			continue
		}
		if fill := color(from); fill != role.None {
			b.fill(tree.Span{From: float32(from) / tree.Bins, To: float32(bin) / tree.Bins}, vector.Style{Fill: fill})
		}
		from = bin
	}
}

// drawSpared shades all of a row of the other search's map.
func (b band) drawSpared(row *[tree.Bins]tree.Bin) {
	b.drawRuns(func(bin int) role.Role {
		if row[bin].First == tree.None {
			return role.None
		}
		return role.Spared
	})
}

// drawNodes draws wide nodes one by one, and shades the rest by how much of each bin they cover.
func (b band) drawNodes(c picture.Icicle, row *[tree.Bins]tree.Bin) {
	isWide := func(id tree.ID) bool { return float64(c.Map.Spans[id].To-c.Map.Spans[id].From)*b.width >= 2 }
	b.drawRuns(func(bin int) role.Role {
		switch first := row[bin].First; {
		case !c.Moment.Has(first) || isWide(first):
			return role.None
		case row[bin].Cover > 0.6:
			return role.Expanded
		}
		return role.ExpandedMedium
	})
	drawn := tree.None
	for _, bin := range row {
		if bin.First != drawn && c.Moment.Has(bin.First) && isWide(bin.First) {
			b.fill(c.Map.Spans[bin.First], Filled(Pen(role.Paper, 0.5), role.Expanded))
			drawn = bin.First
		}
	}
}

func (b band) drawSolutions(c picture.Icicle) {
	var found [tree.Bins]role.Role
	for _, id := range c.Moment.Solutions(tree.None) {
		found[min(int(c.Map.Spans[id].Middle()*tree.Bins), tree.Bins-1)] = role.Solution
	}
	b.drawRuns(func(bin int) role.Role { return found[bin] })
	for _, child := range c.Moment.Children(c.Moment.Roots[0]) {
		span := c.Map.Spans[child]
		count := text.Number(len(c.Moment.Solutions(child)))
		if c.Moment.Has(child) && float64(span.To-span.From)*b.width > Small.Width(count) {
			at := Pt(icicleLeft+b.width*float64(span.Middle()), b.top+b.height+7)
			b.Add(Write(at, vector.Middle, count, Small))
		}
	}
}
