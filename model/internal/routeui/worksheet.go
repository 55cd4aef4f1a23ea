package routeui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"boardwalk/model/internal/command"
	"boardwalk/model/internal/sheet"
	"boardwalk/solver/route"
	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
	"boardwalk/views"
)

func worksheet() command.Worksheet {
	return command.Worksheet{Topics: []sheet.Topic{
		sheet.NewTopic("frontier", "the frontier", fillUniformCost, orderUninformed),
		sheet.NewTopic("astar", "A*", fillAStar, orderInformed),
		sheet.NewTopic("heuristics", "heuristics", judgeHeuristics, mendHeuristic),
	}}
}

// sheetGraph is the graph of an exercise, from S to G. Its nodes are numbered as the states of its problem are.
type sheetGraph struct {
	names  []string
	at     []string // each node's position, as it is written
	edges  []sheetEdge
	oneWay bool
	h      []int           // nil if it has none
	unit   statespace.Cost // what a search counts for a cost of 1
}

// sheetEdge leads to the right, or down.
type sheetEdge struct {
	from, to statespace.State
	cost     int
}

// randomGraph has no edges that cross, and a consistent h.
func randomGraph(random *search.Random, nodes, leastEdges int) sheetGraph {
	const seeds = 1 << 30
	for {
		if g := renamed(route.Random(nodes, uint64(random.Below(seeds))), random); len(g.edges) >= leastEdges {
			return g
		}
	}
}

// renamed shuffles the names between S and G. In the order of their columns, BFS would always recite the alphabet.
func renamed(m *route.Map, random *search.Random) sheetGraph {
	nodes := m.Len()
	space := route.Problem{Map: m}.Space()
	g := sheetGraph{unit: statespace.Cost(space.Unit())}
	var inner []string
	for node := range statespace.State(nodes) {
		x, y, _ := m.Position(node)
		g.at = append(g.at, fmt.Sprint(x, y))
		g.h = append(g.h, g.whole(space.H(node)))
		if node != m.Start() && !m.IsGoal(node) {
			inner = append(inner, m.Name(node))
		}
		for _, edge := range space.Successors(node, nil) {
			if toX, toY, _ := m.Position(edge.To); toX > x || toX == x && toY < y {
				g.edges = append(g.edges, sheetEdge{node, edge.To, g.whole(edge.Cost)})
			}
		}
	}
	search.Shuffle(random, inner)
	for node := range statespace.State(nodes) {
		name := m.Name(node)
		if node != m.Start() && !m.IsGoal(node) {
			name, inner = inner[0], inner[1:]
		}
		g.names = append(g.names, name)
	}
	return g
}

// whole is a search's cost as the sheet writes it.
func (g sheetGraph) whole(cost statespace.Cost) int { return int(cost / g.unit) }

// withH is the same graph with another heuristic, or for nil with none.
func (g sheetGraph) withH(h []int) sheetGraph {
	g.h = h
	return g
}

// typed writes the graph as the app takes it. It leaves the layout to the app, which keeps a command short.
func (g sheetGraph) typed() string {
	link := "-"
	if g.oneWay {
		link = "->"
	}
	var statements []string
	for _, e := range g.edges {
		statements = append(statements, fmt.Sprintf("%s%s%s %d", g.names[e.from], link, g.names[e.to], e.cost))
	}
	for node, h := range g.h {
		if h > 0 {
			statements = append(statements, fmt.Sprintf("h(%s)=%d", g.names[node], h))
		}
	}
	return strings.Join(statements, ", ")
}

func (g sheetGraph) figure(scale float64, marks graphMarks) func() views.Figure {
	return func() views.Figure { return views.RouteFigure(g.problem(), scale, marks.tags, marks.path, marks.fault) }
}

func (g sheetGraph) problem() route.Problem {
	written := "nodes " + strings.Join(g.names, " ") + "\n" + g.typed()
	for node, at := range g.at {
		written += fmt.Sprintf("\nat(%s)=%s", g.names[node], at)
	}
	m, err := route.Read(written, route.Options{})
	if err != nil {
		panic(err) // no user's text is in it
	}
	return route.Problem{Map: m}
}

// inApp is the command that opens the app on the graph.
func (g sheetGraph) inApp(shows, flags string) sheet.Command {
	return sheet.Command{Shows: shows, Line: fmt.Sprintf("boardwalk route %s %q", flags, g.typed())}
}

// inOrder lists the nodes as a table does: S, the others by name, and G.
func (g sheetGraph) inOrder() (nodes []statespace.State) {
	for node := range g.names {
		nodes = append(nodes, statespace.State(node))
	}
	slices.SortFunc(nodes[1:], func(a, b statespace.State) int { return cmp.Compare(g.names[a], g.names[b]) })
	return nodes
}

func (g sheetGraph) namesOf(nodes []statespace.State) (names []string) {
	for _, node := range nodes {
		names = append(names, g.names[node])
	}
	return names
}

// graphMarks is what a key draws on a graph.
type graphMarks struct {
	caption     string
	tagged      string // what the tags are
	tags        map[statespace.State]string
	path, fault []statespace.State
}

// picture is the graph as it is given.
func (g sheetGraph) picture() sheet.Picture {
	return sheet.Picture{Drawing: sheet.Drawing{Figure: g.figure(1, graphMarks{}), Table: g.table()}}
}

// solvedAs is the graph as it is given, which in the key has some marks.
func (g sheetGraph) solvedAs(marks graphMarks) sheet.Picture {
	picture, table := g.picture(), g.table()
	if marks.tags != nil {
		table.Columns = append(table.Columns, sheet.Column{Head: marks.tagged, Share: 1})
		for row, node := range g.inOrder() {
			table.Rows[row] = append(table.Rows[row], marks.tags[node])
		}
	}
	picture.Solved = &sheet.Drawing{Caption: marks.caption, Figure: g.figure(1, marks), Table: table}
	return picture
}

// table lists the edges that leave each node.
func (g sheetGraph) table() sheet.Table {
	table := sheet.Table{Columns: []sheet.Column{{Head: "node", Share: 1}, {Head: "edges to (cost)", Share: 6}}}
	if g.h != nil {
		table.Columns = append(table.Columns, sheet.Column{Head: "h", Share: 1})
	}
	for _, node := range g.inOrder() {
		var edges []string
		for _, e := range g.edges {
			switch {
			case e.from == node:
				edges = append(edges, fmt.Sprintf("%s (%d)", g.names[e.to], e.cost))
			case e.to == node && !g.oneWay:
				edges = append(edges, fmt.Sprintf("%s (%d)", g.names[e.from], e.cost))
			}
		}
		slices.Sort(edges)
		row := []string{g.names[node], sheet.List(edges)}
		if g.h != nil {
			row = append(row, fmt.Sprint(g.h[node]))
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}
