package diagram

import (
	"math"

	"boardwalk/solver/text"
	"boardwalk/solver/tree"
	"boardwalk/views/internal/picture"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/vector"
)

const discRadius = 133.0

var (
	expandedEdge = Pen(role.Expanded, 0.4)
	frontierEdge = Pen(role.Frontier, 0.4)
	pathEdge     = Pen(role.Line, 1.5)
)

// discDrawing is a disc being drawn.
type discDrawing struct {
	vector.Drawing
	disc picture.Disc
}

// Disc draws all that lies under one root, with a ring for each move, and the path to a node unless that is None.
func Disc(disc picture.Disc, root, end tree.ID) vector.Drawing {
	const side = 2 * (discRadius + 12)
	d := discDrawing{vector.Drawing{W: side, H: side}, disc}
	rings := markedRings(disc.Rings)
	for _, depth := range rings {
		d.Add(Circle(d.center(), d.radius(depth), Pen(role.Guide, 0.6)))
	}
	d.drawEdges(root)
	var numbersTurn float32 // the numbers stand up or down, whichever is further from the path
	if end != tree.None {
		d.drawPath(end)
		if d.spot(tree.Polar{Depth: 1, Turn: disc.Map.Spans[end].Middle()}).Y < d.center().Y {
			numbersTurn = 0.5
		}
	}
	for _, depth := range rings {
		d.drawNumber(depth, numbersTurn)
	}
	d.Add(Circle(d.center(), 2.2, vector.Style{Fill: role.Line}))
	nodes := text.Count(max(0, disc.Moment.Below(root)+1), "node")
	return d.Described("A search tree of " + nodes + " as a disc, with the start at its centre")
}

func (d *discDrawing) center() vector.Point { return Pt(d.W/2, d.H/2) }

func (d *discDrawing) radius(depth int) float64 { return discRadius * d.disc.Rings.Radius(depth) }

func (d *discDrawing) spot(p tree.Polar) vector.Point {
	sin, cos := math.Sincos(2 * math.Pi * float64(p.Turn))
	radius := d.radius(int(p.Depth))
	return d.center().Plus(radius*sin, -radius*cos)
}

// drawEdges draws only once the moves that end too close to tell apart, which keeps the figure within TeX's memory.
func (d *discDrawing) drawEdges(root tree.ID) {
	const grain = 1.6
	const fewEdges = 1000 // so many leave room for heavier lines
	type ending struct {
		x, y     int
		expanded bool
	}
	drawn := map[ending]bool{}
	var waiting, dots []vector.Shape // the frontier lies over the rest, and its dots over every edge
	expanded, frontier := expandedEdge, frontierEdge
	if len(d.disc.Map.Edges[root]) <= fewEdges {
		expanded.Width, frontier.Width = 0.9, 0.7
	}
	for _, edge := range d.disc.Map.Edges[root] {
		to := d.spot(edge.To)
		end := ending{int(to.X / grain), int(to.Y / grain), edge.ExpandedAt <= d.disc.Moment.Step}
		if !d.disc.Moment.Has(edge.First) || drawn[end] {
			continue
		}
		drawn[end] = true
		if end.expanded {
			d.Add(vector.Line(d.spot(edge.From), to, expanded))
		} else {
			waiting = append(waiting, vector.Line(d.spot(edge.From), to, frontier))
			dots = append(dots, frontierDot(to, 1.2))
		}
	}
	d.Add(waiting...)
	d.Add(dots...)
}

func (d *discDrawing) drawPath(end tree.ID) {
	const mostBends = 64 // after so many moves, a path's angle has settled
	m := d.disc.Moment
	var path []vector.Point
	for _, id := range append(m.Path(end, mostBends), end) {
		path = append(path, d.spot(tree.Polar{Depth: int32(m.DepthOf(id)), Turn: d.disc.Map.Spans[id].Middle()}))
	}
	d.Add(vector.Path{Points: path, Style: pathEdge})
	if m.Fate(end) == tree.Solution {
		d.Add(goalDot(path[len(path)-1]))
	}
}

func (d *discDrawing) drawNumber(depth int, turn float32) {
	at := d.spot(tree.Polar{Depth: int32(depth), Turn: turn})
	number := text.Number(depth)
	width := Small.Width(number) + 2
	d.Add(Rect(at.Plus(-width/2, -4.5), width, 9, vector.Style{Fill: role.Paper}))
	d.Add(Write(at, vector.Middle, number, Small))
}

func frontierDot(at vector.Point, side float64) vector.Shape {
	return Square(at, side, vector.Style{Fill: role.FrontierEnd})
}

func goalDot(at vector.Point) vector.Shape {
	return Circle(at, 3.5, Filled(pathEdge, role.Goal))
}

// markedRings lists the depths whose rings are drawn and numbered.
func markedRings(r picture.Rings) (depths []int) {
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
	waiting := lineSwatch(frontierEdge)
	waiting.Add(frontierDot(Pt(waiting.W, waiting.H/2), 2.4))
	goal := vector.Drawing{W: 9, H: 9, Shapes: []vector.Shape{goalDot(Pt(4.5, 4.5))}}
	return WithKey(discs, KeyEntry(lineSwatch(expandedEdge), "expanded"), KeyEntry(waiting, "frontier"),
		KeyEntry(lineSwatch(pathEdge), "path"), KeyEntry(goal, "found"))
}
