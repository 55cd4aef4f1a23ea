package slider

import "boardwalk/solver/internal/graph"

// Cost is a number of moves in thousandths, so that a weighted f is exact and ties are true ties.
type Cost int64

const oneMove Cost = 1000

func (c Cost) String() string { return graph.Measure{Unit: graph.Unit(oneMove)}.Amount(graph.Cost(c)) }

// Weight is the W of f = g + W·h. The zero value is 1, which is no weight. A path
// that is found with a weight is at most W times as long as a shortest one.
type Weight = graph.Weight

// ParseWeight reads a number from 1 to 100, with up to three decimals.
func ParseWeight(typed string) (Weight, error) { return graph.ParseWeight(typed) }

// weighted is g + W·h.
func weighted(w Weight, g, h int) Cost { return Cost(g)*oneMove + Cost(h)*Cost(graph.Thousandths(w)) }

// fewestMoves is the least length of a shortest path, given that a search with a weight has found one of so many.
func fewestMoves(w Weight, found int) int {
	each := weighted(w, 0, 1)
	return int((weighted(w, found, 0) + each - 1) / each)
}
