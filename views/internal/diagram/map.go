package diagram

import (
	"math"

	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/figure"
	"boardwalk/views/internal/vector"
)

const (
	icicleWidth = 480.0
	icicleLeft  = 22.0 // for the names of the levels
)

// Icicle draws a tree's map with a band for each depth, over a tick for each solution.
func Icicle(c figure.Icicle) vector.Drawing {
	pitch := min(max(150/float64(c.Levels()), 9), 18)
	bottom := pitch * float64(c.Levels())
	d := vector.Drawing{W: icicleWidth + 2*icicleLeft, H: bottom + 22}
	for depth := 1; depth <= c.Levels(); depth++ {
		b := band{&d, pitch * float64(depth-1), pitch - 1}
		d.Add(write(pt(icicleLeft-4, b.top+b.height/2), vector.End, c.LevelName(depth), Small))
		if c.Behind != nil && depth < len(c.Behind.Rows) {
			b.drawRuns(func(bin int) vector.Color {
				if c.Behind.Rows[depth][bin].First == tree.None {
					return ""
				}
				return spared
			})
		}
		if depth < len(c.Map.Rows) {
			b.drawNodes(c, &c.Map.Rows[depth])
		}
	}
	for _, id := range c.Lit {
		x := icicleLeft + icicleWidth*float64(c.Map.Spans[id].Middle())
		d.Add(vector.Line(pt(x, 0), pt(x, bottom), pen(vector.White, 2.4)))
		d.Add(vector.Line(pt(x, 0), pt(x, bottom), vector.Style{Stroke: red, Width: 1, Dashed: true}))
	}
	if c.Cursor != tree.None {
		for depth, id := range c.Moment.Path(c.Cursor, c.Levels()+1)[1:] {
			band{&d, pitch * float64(depth), pitch - 1}.fill(c.Map.Spans[id], filled(outline, amber))
		}
	}
	band{&d, bottom + 2, 6}.drawSolutions(c)
	return d
}

// spared is the colour of what only the other search makes.
const spared vector.Color = "E9E9E9"

// IcicleKey explains the maps above it.
func IcicleKey(maps vector.Drawing, withPath, withSpared bool) vector.Drawing {
	entries := []vector.Drawing{keyEntry(swatch(vector.Style{Fill: blue}), "a node spans all that lies under it")}
	if withSpared {
		entries = append(entries, keyEntry(swatch(vector.Style{Fill: spared}), "only in the other search"))
	}
	if withPath {
		entries = append(entries, keyEntry(swatch(filled(outline, amber)), "path"))
	}
	tick := vector.Drawing{W: 2, H: 9, Shapes: []vector.Shape{vector.Line(pt(1, 1), pt(1, 8), outline)}}
	return withKey(maps, append(entries, keyEntry(tick, "solutions, counted by first branch"))...)
}

// band is one row of an icicle.
type band struct {
	*vector.Drawing
	top, height float64
}

func (b band) fill(span tree.Span, style vector.Style) {
	width := max(0.4, icicleWidth*float64(span.To-span.From))
	b.Add(rect(pt(icicleLeft+icicleWidth*float64(span.From), b.top), width, b.height, style))
}

// drawRuns draws each stretch of bins that have one colour as one rectangle.
func (b band) drawRuns(color func(bin int) vector.Color) {
	from := 0
	for bin := 1; bin <= tree.Bins; bin++ {
		if bin < tree.Bins && color(bin) == color(from) {
			continue
		}
		if fill := color(from); fill != "" {
			b.fill(tree.Span{From: float32(from) / tree.Bins, To: float32(bin) / tree.Bins}, vector.Style{Fill: fill})
		}
		from = bin
	}
}

// drawNodes draws wide nodes one by one, and shades the rest by how much of each bin they cover.
func (b band) drawNodes(c figure.Icicle, row *[tree.Bins]tree.Bin) {
	isWide := func(id tree.ID) bool { return (c.Map.Spans[id].To-c.Map.Spans[id].From)*icicleWidth >= 2 }
	b.drawRuns(func(bin int) vector.Color {
		switch first := row[bin].First; {
		case !c.Moment.Has(first) || isWide(first):
			return ""
		case row[bin].Cover > 0.6:
			return blue
		}
		return "93A9C8"
	})
	drawn := tree.None
	for _, bin := range row {
		if bin.First != drawn && c.Moment.Has(bin.First) && isWide(bin.First) {
			b.fill(c.Map.Spans[bin.First], filled(pen(vector.White, 0.5), blue))
			drawn = bin.First
		}
	}
}

func (b band) drawSolutions(c figure.Icicle) {
	var found [tree.Bins]vector.Color
	for _, id := range c.Moment.Solutions(tree.None) {
		found[min(int(c.Map.Spans[id].Middle()*tree.Bins), tree.Bins-1)] = vector.Black
	}
	b.drawRuns(func(bin int) vector.Color { return found[bin] })
	for _, child := range c.Moment.Children(c.Moment.Roots[0]) {
		span := c.Map.Spans[child]
		count := text.Number(len(c.Moment.Solutions(child)))
		if c.Moment.Has(child) && float64(span.To-span.From)*icicleWidth > Small.Width(count) {
			at := pt(icicleLeft+icicleWidth*float64(span.Middle()), b.top+b.height+7)
			b.Add(write(at, vector.Middle, count, Small))
		}
	}
}

const discRadius = 135.0

var (
	expandedEdge = pen(blue, 0.4)
	frontierEdge = pen("D9A441", 0.4)
)

// Disc draws all that lies under one root, with a ring for each move, and the path to a node unless that is None.
func Disc(disc figure.Disc, root, end tree.ID) vector.Drawing {
	const margin = 12
	d := vector.Drawing{W: 2 * (discRadius + margin), H: 2 * (discRadius + margin)}
	center := pt(d.W/2, d.H/2)
	spot := func(p tree.Polar) vector.Point {
		sin, cos := math.Sincos(2 * math.Pi * float64(p.Turn))
		away := discRadius * disc.Rings.Radius(int(p.Depth))
		return center.Plus(away*sin, -away*cos)
	}
	rings := markedRings(disc.Rings)
	for _, depth := range rings {
		d.Add(circle(center, discRadius*disc.Rings.Radius(depth), pen(pale, 0.6)))
	}
	// Moves that end too close to tell apart are drawn once, which keeps the figure within TeX's memory.
	type dot struct {
		x, y     int
		expanded bool
	}
	const grain = 1.6
	taken := map[dot]bool{}
	var waiting []vector.Shape
	for _, edge := range disc.Map.Edges[root] {
		to := spot(edge.To)
		place := dot{int(to.X / grain), int(to.Y / grain), edge.ExpandedAt <= disc.Moment.Step}
		if !disc.Moment.Has(edge.First) || taken[place] {
			continue
		}
		taken[place] = true
		if place.expanded {
			d.Add(vector.Line(spot(edge.From), to, expandedEdge))
		} else {
			d.Add(vector.Line(spot(edge.From), to, frontierEdge))
			waiting = append(waiting, frontierDot(to))
		}
	}
	d.Add(waiting...)
	if end != tree.None {
		const turning = 64 // the angle of a deeper path has settled
		var path []vector.Point
		for _, id := range append(disc.Moment.Path(end, turning), end) {
			polar := tree.Polar{Depth: int32(disc.Moment.DepthOf(id)), Turn: disc.Map.Spans[id].Middle()}
			path = append(path, spot(polar))
		}
		d.Add(vector.Path{Points: path, Style: pen(vector.Black, 1.5)})
		if disc.Moment.Fate(end) == tree.Solution {
			d.Add(goalDot(path[len(path)-1]))
		}
	}
	var away float32 // the numbers stand up or down, whichever is further from the path
	if end != tree.None && spot(tree.Polar{Depth: 1, Turn: disc.Map.Spans[end].Middle()}).Y < center.Y {
		away = 0.5
	}
	for _, depth := range rings {
		at := spot(tree.Polar{Depth: int32(depth), Turn: away})
		width := Small.Width(text.Number(depth)) + 2
		d.Add(rect(at.Plus(-width/2, -4.5), width, 9, vector.Style{Fill: vector.White}))
		d.Add(write(at, vector.Middle, text.Number(depth), Small))
	}
	d.Add(circle(center, 2.2, vector.Style{Fill: vector.Black}))
	return d
}

func frontierDot(at vector.Point) vector.Shape { return square(at, 1.2, vector.Style{Fill: red}) }
func goalDot(at vector.Point) vector.Shape {
	return circle(at, 3.5, filled(pen(vector.Black, 1.5), amber))
}

// markedRings lists the depths whose rings are drawn and numbered.
func markedRings(r figure.Rings) (depths []int) {
	step := int(roundStep(int64(r.Even)))
	for depth := step; depth <= r.Even; depth += step {
		depths = append(depths, depth)
	}
	for depth := 100; depth <= r.Deepest; depth *= 10 {
		const roomForNumber = 9
		if discRadius*(r.Radius(depth)-r.Radius(depths[len(depths)-1])) >= roomForNumber {
			depths = append(depths, depth)
		}
	}
	return depths
}

// DiscKey explains the discs above it.
func DiscKey(discs vector.Drawing) vector.Drawing {
	waiting := stroke(frontierEdge)
	waiting.Add(square(pt(waiting.W, waiting.H/2), 2.4, vector.Style{Fill: red}))
	goal := vector.Drawing{W: 9, H: 9, Shapes: []vector.Shape{goalDot(pt(4.5, 4.5))}}
	return withKey(discs, keyEntry(stroke(expandedEdge), "expanded"), keyEntry(waiting, "frontier"),
		keyEntry(stroke(pen(vector.Black, 1.5)), "path"), keyEntry(goal, "found"))
}
