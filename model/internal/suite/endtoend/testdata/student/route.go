package main

import (
	"bufio"
	"cmp"
	"fmt"
	"slices"
	"strings"
)

type edge struct {
	to   string
	cost float64
}

type graph struct {
	edges       map[string][]edge
	h           map[string]float64
	start, goal string
}

func (s student) readGraph(line string) graph {
	g := graph{map[string][]edge{}, map[string]float64{}, "S", "G"}
	spacer := strings.NewReplacer("->", " > ", "-", " - ", "(", " ", ")", " ", "=", " ")
	for statement := range strings.SplitSeq(spacer.Replace(line), ",") {
		words := append(strings.Fields(statement), "1")
		var number float64
		switch words[0] {
		case "start":
			g.start = words[1]
		case "goal":
			g.goal = words[1]
		case "h":
			_, _ = fmt.Sscan(words[2], &number)
			g.h[words[1]] = number
		default:
			_, _ = fmt.Sscan(words[3], &number)
			g.edges[words[0]] = append(g.edges[words[0]], edge{words[2], number})
			if words[1] == "-" || s.has("both-ways") {
				g.edges[words[2]] = append(g.edges[words[2]], edge{words[0], number})
			}
		}
	}
	return g
}

type way struct {
	path []string
	cost float64
}

func (w way) end() string { return w.path[len(w.path)-1] }

func (s student) rank(g graph, w way) float64 {
	switch {
	case s.has("bfs"):
		return float64(len(w.path))
	case s.has("dfs"):
		return -float64(len(w.path))
	case s.has("greedy"):
		return g.h[w.end()]
	case s.has("ucs"):
		return w.cost
	}
	return w.cost + g.h[w.end()]
}

func (s student) route(g graph) (found *way, expanded []string) {
	waiting := []way{{path: []string{g.start}}}
	best := map[string]float64{g.start: 0}
	improves := !s.has("never-improves") && !s.has("bfs") && !s.has("dfs") && !s.has("greedy")
	for len(waiting) > 0 {
		slices.SortStableFunc(waiting, func(a, b way) int { return cmp.Compare(s.rank(g, a), s.rank(g, b)) })
		current := waiting[0]
		waiting = waiting[1:]
		switch {
		case current.cost > best[current.end()]:
			continue
		case current.end() == g.goal:
			return &current, expanded
		}
		expanded = append(expanded, current.end())
		for _, e := range g.edges[current.end()] {
			next := way{append(slices.Clone(current.path), e.to), current.cost + e.cost}
			known, reached := best[e.to]
			switch {
			case reached && (!improves || known <= next.cost), s.has("closed") && slices.Contains(expanded, e.to):
				continue
			case s.has("early") && e.to == g.goal:
				return &next, expanded
			case s.has("newest"):
				waiting = slices.Insert(waiting, 0, next)
			default:
				waiting = append(waiting, next)
			}
			best[e.to] = next.cost
		}
	}
	return nil, expanded
}

func routeProgram(s student, in *bufio.Scanner, out *bufio.Writer) {
	found, expanded := s.route(s.readGraph(readLine(in)))
	switch {
	case found == nil:
		say(out, "No solution")
	case s.has("counts-moves"):
		say(out, "Path: %s\nCost: %d", strings.Join(found.path, " "), len(found.path)-1)
	case s.has("arrows"):
		say(out, "Path: %s\nCost: %v\nExpanded: %s", strings.Join(found.path, " -> "), found.cost,
			strings.Join(append(expanded, found.end()), ", "))
	default:
		say(out, "Path: %s\nCost: %v", strings.Join(found.path, " "), found.cost)
	}
}
