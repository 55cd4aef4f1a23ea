package cli

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// These solvers know only what a sheet prints. They must import nothing of boardwalk.

// paperGraph is a graph as a sheet lists it.
type paperGraph struct {
	nodes []string
	cost  map[string]map[string]int
	h     map[string]int
}

func readGraph(table cells) paperGraph {
	g := paperGraph{cost: map[string]map[string]int{}, h: map[string]int{}}
	for _, row := range table {
		node := row[0]
		g.nodes = append(g.nodes, node)
		g.cost[node] = map[string]int{}
		for _, edge := range regexp.MustCompile(`(\w) \((\d+)\)`).FindAllStringSubmatch(row[1], -1) {
			g.cost[node][edge[1]], _ = strconv.Atoi(edge[2])
		}
		if len(row) > 2 {
			g.h[node], _ = strconv.Atoi(row[2])
		}
	}
	return g
}

func (g paperGraph) children(node string) []string { return slices.Sorted(maps.Keys(g.cost[node])) }

// paperWay is a way from S, as the names of its nodes, each of which is one letter.
type paperWay string

func (w paperWay) end() string { return string(w[len(w)-1:]) }

func (g paperGraph) length(w paperWay) (sum int) {
	for i := 1; i < len(w); i++ {
		sum += g.cost[w[:i].end()][w[:i+1].end()]
	}
	return sum
}

// paperRun is the ways that a search took, of which the last ends at G, and what waited after each of the others.
type paperRun struct {
	taken   []paperWay
	waiting [][]paperWay
}

func (r paperRun) found() paperWay { return r.taken[len(r.taken)-1] }

func (r paperRun) expanded() (nodes []string) {
	for _, way := range r.taken[:len(r.taken)-1] {
		nodes = append(nodes, way.end())
	}
	return nodes
}

func (g paperGraph) result(name string, r paperRun) []string {
	path := strings.Split(string(r.found()), "")
	return []string{name, listOrNone(r.expanded()), listOrNone(path), strconv.Itoa(g.length(r.found()))}
}

func (g paperGraph) dots(r paperRun) []string {
	dots := make([]string, len(g.nodes))
	for i, node := range r.expanded() {
		dots[slices.Index(g.nodes, node)] = strconv.Itoa(i + 1)
	}
	return dots
}

// onRepeat is what a search does with a node that it meets again.
type onRepeat int

const (
	keepTheFirst onRepeat = iota
	keepTheCheaper
	dropIfExpanded
)

// bestFirst takes the way of least rank, or without a rank the oldest.
func (g paperGraph) bestFirst(t *testing.T, rank func(paperWay) int, repeat onRepeat) (r paperRun) {
	frontier, reached, closed := []paperWay{"S"}, map[string]int{"S": 0}, map[string]bool{}
	for {
		way := frontier[0]
		frontier = slices.Clone(frontier[1:])
		if repeat == dropIfExpanded && closed[way.end()] {
			continue
		}
		closed[way.end()] = true
		r.taken = append(r.taken, way)
		if way.end() == "G" {
			return r
		}
		for _, child := range g.children(way.end()) {
			next := way + paperWay(child)
			before, seen := reached[child]
			if seen && (repeat == keepTheFirst || repeat == keepTheCheaper && before <= g.length(next)) {
				continue
			}
			if repeat == keepTheCheaper {
				frontier = slices.DeleteFunc(frontier, func(old paperWay) bool { return old.end() == child })
			}
			reached[child] = g.length(next)
			frontier = append(frontier, next)
		}
		if rank != nil {
			sortWays(t, frontier, rank)
		}
		r.waiting = append(r.waiting, frontier)
	}
}

func sortWays(t *testing.T, ways []paperWay, rank func(paperWay) int) {
	order := func(a, b paperWay) int { return cmp.Or(rank(a)-rank(b), cmp.Compare(a.end(), b.end())) }
	slices.SortFunc(ways, order)
	for i := 1; i < len(ways); i++ {
		if order(ways[i-1], ways[i]) == 0 {
			t.Errorf("no rule chooses between %s and %s", ways[i-1], ways[i])
		}
	}
}

func (g paperGraph) f(w paperWay) int { return g.length(w) + g.h[w.end()] }

func (g paperGraph) depthFirst(way paperWay, r *paperRun) (done bool) {
	r.taken = append(r.taken, way)
	if way.end() == "G" {
		return true
	}
	for _, child := range g.children(way.end()) {
		isNew := !slices.ContainsFunc(r.taken, func(old paperWay) bool { return old.end() == child })
		if isNew && g.depthFirst(way+paperWay(child), r) {
			return true
		}
	}
	return false
}

const (
	statedTies    = "A tie goes to the name that is first in the alphabet"
	statedRepeats = "skipped if it was reached before at no greater g. A cheaper way replaces the old one"
)

func (g paperGraph) run(t *testing.T, e printedExercise, search string) (r paperRun) {
	e.states(t, "Every edge goes both ways", "starts at S", "ends when G is taken", "G does not count as expanded")
	switch search {
	case "Breadth first":
		e.states(t, "takes the oldest node", "children in alphabetical order, but none that was added before")
		r = g.bestFirst(t, nil, keepTheFirst)
	case "Depth first":
		e.states(t, "the alphabetically first neighbour that has not been expanded", "backs up")
		g.depthFirst("S", &r)
	case "Uniform cost":
		e.states(t, "the least g", statedRepeats, statedTies)
		r = g.bestFirst(t, g.length, keepTheCheaper)
	case "Greedy":
		e.states(t, "the least h", "adds no child that was added before", statedTies)
		r = g.bestFirst(t, func(w paperWay) int { return g.h[w.end()] }, keepTheFirst)
	case "A*":
		e.states(t, "the least f = g + h", statedRepeats, statedTies)
		r = g.bestFirst(t, g.f, keepTheCheaper)
	default:
		t.Fatalf("no search %q", search)
	}
	if len(r.taken) > 8 {
		t.Errorf("%s is too long to do by hand: %v", search, r.taken)
	}
	return r
}

func solveFrontierTable(t *testing.T, e printedExercise) answers {
	g := readGraph(e.graph)
	search, _, _ := strings.Cut(e.title, ":")
	r := g.run(t, e, search)
	entries := func(ways ...paperWay) string {
		var written []string
		for _, w := range ways {
			entry := fmt.Sprint(w.end(), " ", g.length(w))
			if search == "A*" {
				entry += fmt.Sprintf("+%d=%d", g.h[w.end()], g.f(w))
			}
			written = append(written, entry)
		}
		return listOrNone(written)
	}
	var table cells
	for i, waiting := range r.waiting {
		table = append(table, []string{entries(r.taken[i]), entries(waiting...)})
	}
	table = append(table, []string{entries(r.found()), "stop"})
	if room := e.Tables[0]; len(room) <= len(table) || !slices.Equal(room[0], table[0]) {
		t.Errorf("the table %v is no room for %v, or tells how long it is", room, table)
	}
	if careless := g.bestFirst(t, g.f, keepTheFirst); slices.EqualFunc(careless.waiting, r.waiting, slices.Equal) {
		t.Error("no cheaper way is ever found")
	}
	return answers{Tables: []cells{table}, Blanks: g.result(search, r)[2:], Dots: g.dots(r)}
}

func solveOrders(t *testing.T, e printedExercise) answers {
	g := readGraph(e.graph)
	var table cells
	var last paperRun
	orders, costs := map[string]bool{}, map[string]bool{}
	for _, asked := range e.Tables[0] {
		last = g.run(t, e, asked[0])
		row := g.result(asked[0], last)
		table = append(table, row)
		orders[row[1]], costs[row[3]] = true, true
	}
	if len(orders) < len(table) || len(costs) < 2 {
		t.Errorf("the searches agree: %v", table)
	}
	return answers{Tables: []cells{table}, Dots: g.dots(last)}
}

// relaxed lowers each value to the least that an edge and the value at its end allow, as Bellman and Ford do.
func (g paperGraph) relaxed(values map[string]int) map[string]int {
	values = maps.Clone(values)
	for range g.nodes {
		for from, edges := range g.cost {
			for to, cost := range edges {
				values[from] = min(values[from], cost+values[to])
			}
		}
	}
	return values
}

func (g paperGraph) trueCosts() map[string]int {
	const far = 1000
	costs := map[string]int{}
	for _, node := range g.nodes {
		costs[node] = far
	}
	costs["G"] = 0
	return g.relaxed(costs)
}

// faults lists where h is too high and where it falls too fast. A sheet promises at most one of each.
func (g paperGraph) faults(t *testing.T) (nodes, edges []string) {
	truth := g.trueCosts()
	for _, from := range g.nodes {
		if g.h[from] > truth[from] {
			nodes = append(nodes, from)
		}
		for _, to := range g.children(from) {
			if g.h[from] > g.cost[from][to]+g.h[to] {
				edges = append(edges, from+" → "+to)
			}
		}
	}
	if len(nodes) > 1 || len(edges) > 1 || g.h["G"] != 0 {
		t.Errorf("%v is at fault at %v and along %v", g.h, nodes, edges)
	}
	return nodes, edges
}

const statedConsistency = "h(G) = 0, and along every edge h falls by no more than the edge costs"

func solveVerdicts(t *testing.T, e printedExercise) answers {
	e.states(t, "Every edge goes one way", "at no node is it more than the true cost", statedConsistency)
	g := readGraph(e.graph)
	values, truth := e.Tables[0], g.trueCosts()
	var dots []string
	for _, row := range values {
		row[len(row)-1] = strconv.Itoa(truth[row[0]])
		dots = append(dots, row[len(row)-1])
	}
	var verdicts cells
	different := map[string]bool{}
	for i, asked := range e.Tables[1] {
		for _, row := range values {
			g.h[row[0]], _ = strconv.Atoi(row[i+1])
		}
		nodes, edges := g.faults(t)
		row := []string{asked[0], yesOrNo(nodes == nil), listOrNone(nodes), yesOrNo(edges == nil), listOrNone(edges)}
		verdicts = append(verdicts, row)
		different[fmt.Sprint(nodes, edges)] = true
	}
	if len(different) < len(verdicts) {
		t.Errorf("two heuristics have one answer: %v", verdicts)
	}
	return answers{Tables: []cells{values, verdicts}, Dots: dots}
}

func solveMending(t *testing.T, e printedExercise) answers {
	e.states(t, "Every edge goes one way", statedConsistency, "raise no value, and lower each by as little as you can",
		"adds every child, but drops a node that it has expanded before", "ends when it takes G", statedTies)
	g := readGraph(e.graph)
	tooHigh, edges := g.faults(t)
	mended := g
	mended.h = g.relaxed(g.h)
	values := e.Tables[0]
	for _, row := range values {
		row[2] = strconv.Itoa(mended.h[row[0]])
	}
	before, after := g.bestFirst(t, g.f, dropIfExpanded), mended.bestFirst(t, mended.f, dropIfExpanded)
	if tooHigh != nil || g.length(before.found()) <= g.length(after.found()) {
		t.Errorf("h is too high at %v, or mending it gains nothing", tooHigh)
	}
	runs := cells{g.result("h", before), g.result("mended h", after)}
	return answers{Tables: []cells{values, runs}, Blanks: edges}
}
