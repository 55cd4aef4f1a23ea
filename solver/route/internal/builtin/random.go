package builtin

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"boardwalk/solver/route/internal/notation"
	"boardwalk/solver/search"
)

// The sizes of a random graph. The largest uses every letter.
const (
	LeastNodes   = 4
	DefaultNodes = 8
	MostNodes    = 26
)

const (
	innerNames = "ABCDEFHIJKLMNOPQRTUVWXYZ"
	dearest    = 9
	spacing    = 10
)

// Random is a graph such as an exam sets, from S to G. No edges cross, h is consistent, there is one cheapest path,
// and some other path has fewer edges. 0 nodes means DefaultNodes, and any other number is brought within the sizes.
func Random(nodes int, seed uint64) notation.Map {
	nodes = min(max(cmp.Or(nodes, DefaultNodes), LeastNodes), MostNodes)
	random := search.NewRandom(seed)
	for {
		s := newSketch(nodes, random)
		toGoal := s.distances(byCost)
		if edges, isOnlyOne := s.cheapestPath(toGoal); isOnlyOne && edges > s.distances(byEdges)[0] {
			return mustRead(s.text(s.guesses(toGoal, random)))
		}
	}
}

// sketch is a graph in columns, with S alone in the first and G alone in the last. Every edge goes both ways.
type sketch struct {
	at    []point
	edges []edge
}

type point struct{ x, y int }

type edge struct{ a, b, cost int }

func newSketch(nodes int, random *search.Random) *sketch {
	s := &sketch{}
	join := func(a, b int) { s.edges = append(s.edges, edge{a, b, 1 + random.Below(dearest)}) }
	var before []int
	for x, height := range columnHeights(nodes, random) {
		var column []int
		for row := range height {
			column = append(column, len(s.at))
			s.at = append(s.at, point{x * spacing, (height - 1 - 2*row) * spacing / 2})
		}
		if before != nil {
			zip(before, column, random, join)
		}
		for row := 1; row < height; row++ {
			if random.Below(2) == 0 {
				join(column[row-1], column[row])
			}
		}
		before = column
	}
	slices.SortFunc(s.edges, func(e, f edge) int { return cmp.Or(e.a-f.a, e.b-f.b) })
	return s
}

// columnHeights shares the nodes out evenly, in about as many columns as suit a wide screen.
func columnHeights(nodes int, random *search.Random) []int {
	inner := nodes - 2
	columns := 1
	for (columns+1)*(columns+1) <= 3*inner/2 && 2*(columns+1) <= inner {
		columns++
	}
	heights := make([]int, columns)
	for node := range inner {
		heights[node%columns]++
	}
	search.Shuffle(random, heights)
	return slices.Concat([]int{1}, heights, []int{1})
}

// zip joins two columns from the top down. It never goes back up on either side, so no edges cross.
func zip(left, right []int, random *search.Random, join func(a, b int)) {
	for i, j := 0, 0; ; {
		join(left[i], right[j])
		leftToGo, rightToGo := len(left)-1-i, len(right)-1-j
		switch {
		case leftToGo+rightToGo == 0:
			return
		case leftToGo > 0 && rightToGo > 0 && random.Below(3) > 0:
			i++
			j++
		case leftToGo > rightToGo || leftToGo == rightToGo && random.Below(2) == 0:
			i++
		default:
			j++
		}
	}
}

// directions lists every edge once each way.
func (s *sketch) directions() []edge {
	all := slices.Clone(s.edges)
	for _, e := range s.edges {
		all = append(all, edge{e.b, e.a, e.cost})
	}
	return all
}

// relax lowers each value until none is more than an edge's length above a neighbour's.
func (s *sketch) relax(values []int, length func(edge) int) {
	directions := s.directions()
	for range values {
		for _, e := range directions {
			values[e.a] = min(values[e.a], length(e)+values[e.b])
		}
	}
}

func byCost(e edge) int { return e.cost }
func byEdges(edge) int  { return 1 }

// distances gives each node's distance to G.
func (s *sketch) distances(length func(edge) int) []int {
	toGoal := slices.Repeat([]int{dearest * MostNodes}, len(s.at))
	toGoal[len(toGoal)-1] = 0
	s.relax(toGoal, length)
	return toGoal
}

// cheapestPath counts the edges of the cheapest path, if there is only one.
func (s *sketch) cheapestPath(toGoal []int) (edges int, isOnlyOne bool) {
	for node := 0; toGoal[node] > 0; edges++ {
		onward := slices.DeleteFunc(s.directions(), func(e edge) bool {
			return e.a != node || e.cost+toGoal[e.b] != toGoal[node]
		})
		if len(onward) > 1 {
			return 0, false
		}
		node = onward[0].b
	}
	return edges, true
}

// guesses takes up to half off each true distance, and then lowers those that an edge shows to be inconsistent.
func (s *sketch) guesses(toGoal []int, random *search.Random) []int {
	h := make([]int, len(toGoal))
	for node, distance := range toGoal {
		h[node] = distance - random.Below(distance/2+1)
	}
	s.relax(h, byCost)
	return h
}

func (s *sketch) text(h []int) string {
	names := "S" + innerNames[:len(s.at)-2] + "G"
	var out strings.Builder
	for _, e := range s.edges {
		fmt.Fprintf(&out, "%c - %c %d\n", names[e.a], names[e.b], e.cost)
	}
	for node, at := range s.at {
		fmt.Fprintf(&out, "h(%c)=%d, at(%[1]c)=%[3]d %d\n", names[node], h[node], at.x, at.y)
	}
	return out.String()
}
