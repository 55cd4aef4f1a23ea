package notation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"boardwalk/solver/route/internal/grid"
	"boardwalk/solver/route/internal/network"
)

// graphStatements writes a graph in the plain form, and leaves out what goes without saying.
func graphStatements(graph *network.Network) []string {
	nodes := indexOf(graph.Names)
	names := make([]string, len(graph.Names))
	for node, name := range graph.Names {
		names[node] = written(name)
		if nodes.anyCase[strings.ToUpper(name)] == several || len(names) == 2 && isNumber(name) {
			names[node] = inQuotes(name)
		}
	}
	var statements []string
	links := linksOf(graph)
	if !namesInOrder(links, len(names)) {
		statements = append(statements, "nodes "+strings.Join(names, " "))
	}
	for _, l := range links {
		by := "->"
		if l.TwoWay {
			by = " - "
		}
		statements = append(statements, names[l.From]+by+names[l.To]+" "+decimal(l.Cost, graph.Unit))
	}
	for node, h := range graph.H {
		statements = append(statements, "h("+names[node]+")="+decimal(h, graph.Unit))
	}
	for node, at := range graph.At {
		statements = append(statements, "at("+names[node]+")="+coordinate(at.X)+" "+coordinate(at.Y))
	}
	if _, inDoubt := nodes.find("start"); graph.Start != network.None && (inDoubt || graph.Names[graph.Start] != "S") {
		statements = append(statements, "start "+names[graph.Start])
	}
	if _, inDoubt := nodes.find("goal"); inDoubt || len(graph.Goals) != 1 || graph.Names[graph.Goals[0]] != "G" {
		for _, goal := range graph.Goals { // one each, since two names side by side may spell a third
			statements = append(statements, "goal "+names[goal])
		}
	}
	return statements
}

func coordinate(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

func linksOf(graph *network.Network) []network.Link {
	if graph.Links != nil {
		return graph.Links
	}
	var links []network.Link
	for from, edges := range graph.Edges {
		for _, edge := range edges {
			links = append(links, network.Link{From: int32(from), To: edge.To, Cost: edge.Cost})
		}
	}
	return links
}

// namesInOrder reports whether the links alone name every node, and in its order.
func namesInOrder(links []network.Link, nodes int) bool {
	var next int32
	for _, l := range links {
		for _, node := range [...]int32{l.From, l.To} {
			if node > next {
				return false
			}
			if node == next {
				next++
			}
		}
	}
	return int(next) == nodes
}

// gridLines writes a drawn maze, or a Moving AI map if it lacks a start or a goal. Open squares are dots,
// since spaces get trimmed. An end is written in words where a letter would hide something.
func gridLines(g *grid.Grid) []string {
	var above, below []string
	wall := byte('#')
	isMaze := g.Start != grid.None && len(g.Goals) > 0
	if !isMaze {
		above = []string{"type octile", fmt.Sprint("height ", g.Rows), fmt.Sprint("width ", g.Cols), "map"}
		wall = '@'
	}
	squares := make([]byte, len(g.Costs))
	for square, cost := range g.Costs {
		switch cost {
		case grid.Wall:
			squares[square] = wall
		case 1:
			squares[square] = '.'
		default:
			squares[square] = '0' + cost
		}
	}
	isTaken := func(square int32) bool { return !isMaze || squares[square] != '.' }
	if g.Start != grid.None && isTaken(g.Start) {
		below = append(below, "start "+g.Name(g.Start))
	} else if g.Start != grid.None {
		squares[g.Start] = 'S'
	}
	inWords := !slices.IsSorted(g.Goals) || slices.ContainsFunc(g.Goals, isTaken)
	for _, goal := range g.Goals {
		if inWords {
			below = append(below, "goal "+g.Name(goal))
		} else {
			squares[goal] = 'G'
		}
	}
	if isMaze && g.Diagonal {
		below = append(below, diagonalWord)
	}
	for row := range slices.Chunk(squares, g.Cols) {
		above = append(above, string(row))
	}
	return append(above, below...)
}
