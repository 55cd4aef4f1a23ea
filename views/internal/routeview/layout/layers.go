package layout

import (
	"cmp"
	"slices"
)

// ranksByHops puts each node in the column of its distance from the start.
// A part that the start does not reach begins in the second column.
func (g Graph) ranksByHops() []int {
	neighbours := g.neighbours()
	ranks := hops(neighbours, max(0, g.Start))
	for root := range ranks {
		if ranks[root] != unreached {
			continue
		}
		for node, count := range hops(neighbours, root) {
			if count != unreached {
				ranks[node] = count + 1
			}
		}
	}
	return ranks
}

// ranksByFlow puts each node to the right of all that lead to it, except by a link that closes a cycle.
func (g Graph) ranksByFlow() []int {
	byHops := g.ranksByHops()
	next := make([][]int, len(g.Sizes))
	for _, l := range g.Links {
		if l.OneWay || byHops[l.From] < byHops[l.To] {
			next[l.From] = append(next[l.From], l.To)
		} else if byHops[l.To] < byHops[l.From] {
			next[l.To] = append(next[l.To], l.From)
		}
	}
	_, finished := depthFirst(next, max(0, g.Start))
	ranks := slices.Repeat([]int{1}, len(g.Sizes))
	ranks[max(0, g.Start)] = 0
	placed := make([]bool, len(g.Sizes))
	for _, node := range slices.Backward(finished) {
		placed[node] = true
		for _, to := range next[node] {
			if !placed[to] && to != g.Start {
				ranks[to] = max(ranks[to], ranks[node]+1)
			}
		}
	}
	return ranks
}

// depthFirst lists all nodes in the order in which a search enters them, and in which it leaves them.
func depthFirst(next [][]int, start int) (entered, finished []int) {
	seen := make([]bool, len(next))
	var visit func(node int)
	visit = func(node int) {
		if seen[node] {
			return
		}
		seen[node] = true
		entered = append(entered, node)
		for _, to := range next[node] {
			visit(to)
		}
		finished = append(finished, node)
	}
	visit(start)
	for node := range next {
		visit(node)
	}
	return entered, finished
}

// layered sets the nodes in columns, and orders each column by the mean height of its nodes' neighbours.
func (g Graph) layered(ranks []int) []Point {
	neighbours := g.neighbours()
	columns := make([][]int, slices.Max(ranks)+1)
	entered, _ := depthFirst(neighbours, max(0, g.Start))
	tallest := 0
	for _, node := range entered {
		columns[ranks[node]] = append(columns[ranks[node]], node)
		tallest = max(tallest, len(columns[ranks[node]]))
	}
	at := make([]Point, len(ranks))
	spread := func(column []int) {
		pitch := float64(tallest-1) / float64(max(1, min(tallest-1, len(column))))
		for i, node := range column {
			at[node] = Point{float64(ranks[node]), pitch * (float64(i) - float64(len(column)-1)/2)}
		}
	}
	for _, column := range columns {
		spread(column)
	}
	wanted := make([]float64, len(ranks))
	for _, side := range []int{-1, 1, -1, 1, -1} {
		for i := range columns {
			if side > 0 {
				i = len(columns) - 1 - i
			}
			for _, node := range columns[i] {
				wanted[node] = meanHeight(at, node, neighbours[node], side)
			}
			slices.SortStableFunc(columns[i], func(a, b int) int { return cmp.Compare(wanted[a], wanted[b]) })
			spread(columns[i])
		}
	}
	return at
}

// meanHeight is that of a node's neighbours to the left (-1) or the right (1), or its own if it has none there.
func meanHeight(at []Point, node int, neighbours []int, side int) float64 {
	var sum, count float64
	for _, other := range neighbours {
		if cmp.Compare(at[other].X, at[node].X) == side {
			sum += at[other].Y
			count++
		}
	}
	if count == 0 {
		return at[node].Y
	}
	return sum / count
}

// tidyTree gives each leaf a row, and centres each parent on its children. It is nil unless the graph is a tree.
func (g Graph) tidyTree() []Point {
	neighbours := g.neighbours()
	depths := hops(neighbours, max(0, g.Start))
	if len(g.Links) != len(g.Sizes)-1 || slices.Contains(depths, unreached) {
		return nil
	}
	at := make([]Point, len(g.Sizes))
	leaves := 0.0
	_, finished := depthFirst(neighbours, max(0, g.Start))
	for _, node := range finished {
		var children []Point
		for _, other := range neighbours[node] {
			if depths[other] > depths[node] {
				children = append(children, at[other])
			}
		}
		first, last := Bounds(children)
		at[node] = Point{float64(depths[node]), (first.Y + last.Y) / 2}
		if children == nil {
			at[node].Y = leaves
			leaves++
		}
	}
	return at
}
