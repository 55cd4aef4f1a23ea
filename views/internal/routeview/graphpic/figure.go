package graphpic

import (
	"slices"
	"strings"

	"boardwalk/solver/text"
	"boardwalk/views/internal/diagram"
	"boardwalk/views/internal/role"
	"boardwalk/views/internal/routeview/layout"
	"boardwalk/views/internal/vector"
)

var (
	nameFont = diagram.Sized(diagram.Bold, 11)
	noteFont = diagram.Sized(diagram.Plain, 8)
	costFont = diagram.Plain
	tagFont  = vector.Font{Size: 8, Role: role.OnDark, Bold: true}
)

// nodeStyles tells the marks apart by their outlines and by the lightness of their faces.
var nodeStyles = [...]vector.Style{
	Unseen:   {Fill: role.Unvisited, Stroke: role.Line, Width: 0.8},
	Waiting:  {Fill: role.Paper, Stroke: role.Next, Width: 1.8, Dashed: true},
	Expanded: {Fill: role.Wave6, Stroke: role.Line, Width: 0.8},
	Current:  {Fill: role.Wave8, Stroke: role.Line, Width: 2.6},
	Added:    {Fill: role.Added, Stroke: role.Next, Width: 1.8, Dashed: true},
	Refused:  {Fill: role.Discarded, Stroke: role.Line, Width: 0.8, Dashed: true},
	OnPath:   {Fill: role.Path, Stroke: role.Line, Width: 1.8},
	Faulty:   {Fill: role.Paper, Stroke: role.Conflict, Width: 3},
	Cursor:   {Fill: role.Cursor, Stroke: role.Line, Width: 2.6, Dashed: true},
}

var edgeStyles = [...]vector.Style{
	Unused:      diagram.Pen(role.Muted, 0.5),
	InTree:      diagram.Pen(role.Link, 1.4),
	Tried:       {Stroke: role.Line, Width: 1.4, Dashed: true},
	RefusedEdge: {Stroke: role.Muted, Width: 1.4, Dashed: true},
	OnWay:       diagram.Pen(role.Line, 2.6),
	FaultyEdge:  {Stroke: role.Conflict, Width: 2.6, Dashed: true},
}

var edgeMeanings = [...]string{
	InTree: "search tree", Tried: "tried", RefusedEdge: "skipped", OnWay: "path", FaultyEdge: "at fault",
}

// Figure draws the graph for paper. An arrow leads into the start, and a goal has two outlines.
func (p *Picture) Figure(m Marks) vector.Drawing {
	narrow := func() vector.Drawing { return p.figureOn(p.narrowPage(), m) }
	return p.figureOn(p.page(), m).Described(p.describe(m)).OrNarrow(narrow)
}

// describe lists the marked nodes, and then the graph. Their order is the graph's, and says nothing of the search's.
func (p *Picture) describe(m Marks) string {
	var marked [len(meanings)][]string
	var tags, notes, edges []string
	for i, node := range p.graph.Nodes {
		marked[m.node(i)] = append(marked[m.node(i)], node.Name)
		if m.tag(i) != "" {
			tags = append(tags, m.tag(i)+" at "+node.Name)
		}
		if node.Note != "" {
			notes = append(notes, node.Name+" "+node.Note)
		}
	}
	for _, e := range p.graph.Edges {
		link := " to "
		if e.TwoWay {
			link = " and "
		}
		edges = append(edges, p.graph.Nodes[e.From].Name+link+p.graph.Nodes[e.To].Name+" "+e.Cost)
	}
	alt := "A graph of " + text.Count(len(p.graph.Nodes), "node") + "."
	add := func(heading string, items []string) {
		if items != nil {
			alt += " " + text.Capital(heading) + ": " + strings.Join(items, ", ") + "."
		}
	}
	for mark := Waiting; int(mark) < len(marked); mark++ {
		add(meanings[mark], marked[mark])
	}
	add("labels", tags)
	add("edges", edges)
	add("nodes", notes)
	return alt
}

func (p *Picture) figureOn(page *page, m Marks) vector.Drawing {
	var d vector.Drawing
	for edge, e := range p.graph.Edges {
		style := edgeStyles[m.edge(e)]
		if m.isPlain() {
			style = diagram.Outline
		}
		addLine(&d, page.lines[edge], style, !e.TwoWay)
	}
	addLine(&d, page.entry, diagram.Pen(role.Line, 1.2), true)
	for edge, e := range p.graph.Edges {
		if label := page.costs[edge]; e.Cost != "" {
			if label.onLine {
				size := label.half.Times(2)
				d.Add(diagram.Rect(point(label.at.Minus(label.half)), size.X, size.Y, vector.Style{Fill: role.Paper}))
			}
			d.Add(diagram.Write(point(label.at), vector.Middle, e.Cost, costFont))
		}
	}
	for node, o := range page.ovals {
		addNode(&d, o, nodeStyles[m.node(node)], slices.Contains(p.graph.Goals, node))
	}
	for node, box := range page.tags {
		if tag := m.tag(node); tag != "" {
			font := tagFont.Fitting(tag, 3*box.half.X)
			face := oval{at: box.at, half: layout.Point{X: max(box.half.Y, font.Width(tag)/2+2), Y: box.half.Y}}
			d.Add(face.outline(0, vector.Style{Fill: role.Line}))
			d.Add(diagram.Write(point(box.at), vector.Middle, tag, font))
		}
	}
	size := page.most.Minus(page.least)
	cropped := vector.Drawing{W: size.X, H: size.Y}
	cropped.Put(d, point(page.least.Times(-1)))
	return cropped.Padded(3)
}

func point(p layout.Point) vector.Point { return vector.Point(p) }

func addNode(d *vector.Drawing, o oval, style vector.Style, isGoal bool) {
	d.Add(o.outline(0, style))
	if isGoal {
		d.Add(o.outline(goalRing, diagram.Outline))
	}
	name := point(o.at)
	if o.note != "" {
		name.Y -= 4.5
		d.Add(diagram.Write(point(o.at).Plus(0, 6), vector.Middle, o.note, noteFont))
	}
	d.Add(diagram.Write(name, vector.Middle, o.name, nameFont))
}

// addLine draws a line through some points, with an arrowhead at the last if it has one.
func addLine(d *vector.Drawing, points []layout.Point, style vector.Style, hasHead bool) {
	if len(points) < 2 {
		return
	}
	if hasHead {
		length := 6.5 + 1.2*style.Width
		tip := points[len(points)-1]
		for len(points) > 1 && points[len(points)-1].Minus(tip).Length() < length {
			points = points[:len(points)-1]
		}
		back := points[len(points)-1].Minus(tip).Unit().Times(length)
		base, aside := tip.Plus(back), back.Normal().Times(0.38)
		head := []vector.Point{point(tip), point(base.Plus(aside)), point(base.Minus(aside))}
		d.Add(vector.Path{Points: head, Style: vector.Style{Fill: style.Stroke}})
		points = append(slices.Clip(points), tip.Plus(back.Times(0.9)))
	}
	line := vector.Path{Style: style}
	for _, p := range points {
		line.Points = append(line.Points, point(p))
	}
	d.Add(line)
}

// Key lists, for diagram.WithKey, the signs that Figure uses for some marks.
func (p *Picture) Key(m Marks) (entries []vector.Drawing) {
	add := func(sign vector.Drawing, meaning string) { entries = append(entries, diagram.KeyEntry(sign, meaning)) }
	ring := func(radius float64, style vector.Style) vector.Shape {
		return diagram.Circle(diagram.Pt(6, 6), radius, style)
	}
	line := func(style vector.Style, hasHead bool) vector.Drawing {
		sign := vector.Drawing{W: 16, H: 12}
		addLine(&sign, []layout.Point{{Y: 6}, {X: sign.W, Y: 6}}, style, hasHead)
		return sign
	}
	if p.graph.Start >= 0 {
		add(line(diagram.Pen(role.Line, 1.2), true), "start")
	}
	if len(p.graph.Goals) > 0 {
		rings := []vector.Shape{ring(5.5, diagram.Outline), ring(3.5, diagram.Outline)}
		add(vector.Drawing{W: 12, H: 12, Shapes: rings}, "goal")
	}
	var onNodes [len(nodeStyles)]bool
	for node := range p.graph.Nodes {
		onNodes[m.node(node)] = true
	}
	for mark, style := range nodeStyles {
		if onNodes[mark] && NodeMark(mark) != Unseen {
			add(vector.Drawing{W: 12, H: 12, Shapes: []vector.Shape{ring(5, style)}}, meanings[mark])
		}
	}
	for mark, style := range edgeStyles {
		isMarked := func(e Edge) bool { return m.edge(e) == EdgeMark(mark) }
		isExplained := EdgeMark(mark) == OnWay && onNodes[OnPath] || EdgeMark(mark) == Unused
		if !isExplained && slices.ContainsFunc(p.graph.Edges, isMarked) {
			add(line(style, false), edgeMeanings[mark])
		}
	}
	return entries
}
