package picture

import (
	"math"

	"boardwalk/solver/tree"
	"boardwalk/views/internal/canvas"
	"boardwalk/views/internal/role"
)

// Rings says how far from the centre each depth lies. Two discs with the same Rings have the same scale.
type Rings struct {
	Deepest int
	Even    int // the depth to which they are evenly spaced; beyond it they are on a log scale
}

// RingsFor suits some searches, given how deep each goes.
func RingsFor(depths ...int) Rings {
	const mostEven, leastEven = 40, 10
	r := Rings{Deepest: 1, Even: mostEven}
	for _, depth := range depths {
		r.Deepest = max(r.Deepest, depth)
		r.Even = min(r.Even, max(depth, leastEven))
	}
	if r.Deepest <= 3*mostEven/2 {
		r.Even = r.Deepest
	}
	return r
}

// Radius is from 0 to 1.
func (r Rings) Radius(depth int) float64 {
	const evenShare = 0.65
	even := float64(r.Even)
	switch {
	case r.Even == r.Deepest:
		return float64(depth) / even
	case depth <= r.Even:
		return evenShare * float64(depth) / even
	}
	return evenShare + (1-evenShare)*math.Log(float64(depth)/even)/math.Log(float64(r.Deepest)/even)
}

// Disc draws a whole search with its root at the centre, and a ring for each move.
type Disc struct {
	Moment  tree.Moment
	Map     *tree.Disc
	Rings   Rings
	Cursor  tree.ID // None for no path
	TwoEnds bool    // the two roots are drawn side by side, turned so that they meet
}

// hub is where one root lies among the pixels.
type hub struct {
	x, y, radius float64
	turn         float64 // added to every angle
	rings        Rings
}

func (h hub) at(spot tree.Polar) Point {
	sin, cos := math.Sincos(2 * math.Pi * (float64(spot.Turn) + h.turn))
	away := h.radius * h.rings.Radius(int(spot.Depth))
	return Point{h.x + away*sin, h.y - away*cos}
}

// Reach is the depth that its Rings must allow for.
func (d Disc) Reach() int {
	if d.TwoEnds {
		return d.depthUnder(d.Moment.Roots[0]) + d.depthUnder(d.Moment.Roots[1])
	}
	return d.Moment.Depth
}

func (d Disc) depthUnder(root tree.ID) int {
	edges := d.Map.Edges[root]
	return int(edges[len(edges)-1].To.Depth) // each end goes breadth first
}

// Draw fills an area.
func (d Disc) Draw(a canvas.Area) {
	pixels := newMapPixels(a)
	width, height := float64(pixels.W), float64(pixels.H)
	centre := hub{x: width / 2, y: height / 2, radius: min(width, height)/2 - 0.5, rings: d.Rings}
	var goals []Point
	if d.TwoEnds {
		goals = d.drawTwoEnds(pixels, centre)
	} else {
		goals = d.drawRounds(pixels, centre)
	}
	pixels.draw(a)
	for _, goal := range goals {
		a.Put(int(goal.X), int(goal.Y)/2, "✓", TileInk(role.Goal))
	}
}

// drawRounds draws the round that the cursor is in, with the two before it in stronger shades.
// A search with one root is shaded by when it expanded each part.
func (d Disc) drawRounds(pixels mapPixels, centre hub) []Point {
	var rounds []tree.ID
	for _, root := range d.Moment.Roots {
		if d.Moment.Has(root) && (d.Cursor == tree.None || root <= d.Cursor) {
			rounds = append(rounds, root)
		}
	}
	for back := range min(len(rounds), 3) {
		shade := func(tree.Edge) mapKind { return mapSparse + mapKind(back) }
		if len(d.Moment.Roots) == 1 {
			shade = d.shadeByTime
		}
		d.drawEdges(pixels, centre, rounds[len(rounds)-1-back], shade)
	}
	if d.Cursor == tree.None {
		return nil
	}
	end := d.drawPath(pixels, centre, d.Cursor)
	if d.Moment.Fate(d.Cursor) == tree.Solution {
		return []Point{end}
	}
	return nil
}

func (d Disc) shadeByTime(edge tree.Edge) mapKind {
	switch share := float64(edge.ExpandedAt) / float64(max(1, d.Moment.Steps)); {
	case share < 0.15:
		return mapDense
	case share < 0.5:
		return mapMedium
	}
	return mapSparse
}

func (d Disc) drawTwoEnds(pixels mapPixels, centre hub) (goals []Point) {
	const right, left = 0.25, 0.75 // of a turn
	meeting := d.Moment.Whole().Solutions(tree.None)
	for end, root := range d.Moment.Roots {
		side := -1.0 // the start lies on the left
		facing := right
		if end == 1 {
			side = 1
			facing = left
		}
		h := centre
		depth := d.depthUnder(root)
		if len(meeting) == 2 {
			depth = d.Moment.DepthOf(meeting[end])
			h.turn = facing - float64(d.Map.Spans[meeting[end]].Middle())
		}
		h.x += side * h.radius * h.rings.Radius(depth)
		d.drawEdges(pixels, h, root, d.shadeByTime)
		switch met := d.Cursor != tree.None && d.Moment.Fate(d.Cursor) == tree.Solution; {
		case met:
			goals = []Point{d.drawPath(pixels, h, meeting[end])}
		case d.Cursor != tree.None && d.Moment.Contains(root, d.Cursor):
			d.drawPath(pixels, h, d.Cursor)
		}
	}
	return goals
}

func (d Disc) drawEdges(pixels mapPixels, h hub, root tree.ID, shade func(tree.Edge) mapKind) {
	for _, edge := range d.Map.Edges[root] {
		if !d.Moment.Has(edge.First) {
			break
		}
		kind := mapFrontier
		if edge.ExpandedAt <= d.Moment.Step {
			kind = shade(edge)
		}
		pixels.line(h.at(edge.From), h.at(edge.To), kind, edge.First)
	}
}

// drawPath returns where the path ends. Its angle has settled long before the end of a deep one.
func (d Disc) drawPath(pixels mapPixels, h hub, id tree.ID) Point {
	const turning = 64
	at := Point{h.x, h.y}
	for _, node := range append(d.Moment.Path(id, turning), id) {
		next := h.at(tree.Polar{Depth: int32(d.Moment.DepthOf(node)), Turn: d.Map.Spans[node].Middle()})
		pixels.line(at, next, mapPath, node)
		at = next
	}
	return at
}

// line leaves out its first pixel, which is the parent's, unless it has no other.
func (m mapPixels) line(from, to Point, kind mapKind, node tree.ID) {
	steps := max(1, math.Ceil(max(math.Abs(to.X-from.X), math.Abs(to.Y-from.Y))))
	for step := 1.0; step <= steps; step++ {
		share := step / steps
		m.set(int(from.X+share*(to.X-from.X)), int(from.Y+share*(to.Y-from.Y)), kind, node)
	}
}
