package layout

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

// mostStudied is the most nodes that get the full effort. A larger graph is a view that changes as a search moves.
const mostStudied = 30

// Arrange finds a shape for a graph that suits a room, with the start on the left. Columns are taken if they
// have no fault, since a class reads them best. Otherwise several first guesses are improved on a lattice,
// whose rows and columns keep the picture orderly, and the best one wins.
func Arrange(g Graph, room Point) []Point {
	const anyStretch, faultless = 1e3, 1.5
	if len(g.Sizes) < 2 {
		return make([]Point, len(g.Sizes))
	}
	var guesses []*Plan
	for _, shape := range [][]Point{g.tidyTree(), g.layered(g.ranksByHops()), g.layered(g.ranksByFlow())} {
		if shape != nil {
			guesses = append(guesses, NewPlan(g, shape, room, anyStretch))
		}
	}
	for _, plan := range guesses {
		if plan.Crossings() == 0 && plan.Crowding() < faultless && plan.goalIsLast() {
			return plan.At
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	springs := g.springs()
	relaxations := 8
	if len(g.Sizes) > mostStudied {
		relaxations = 2
	}
	for range relaxations {
		guesses = append(guesses, NewPlan(g, g.relaxed(springs, random), room, anyStretch))
	}
	return bestOf(guesses, random).At
}

// goalIsLast reports whether a goal stands in the last column, as it need not in a tree.
func (p *Plan) goalIsLast() bool {
	_, most := Bounds(p.At)
	isLast := func(goal int) bool { return p.At[goal].X > most.X-1 }
	return len(p.Goals) == 0 || len(p.Links) < len(p.At) || slices.ContainsFunc(p.Goals, isLast)
}

// bestOf is a knockout: each round anneals the guesses that are left, and keeps the best third.
func bestOf(guesses []*Plan, random *rand.Rand) *Plan {
	const effortOfRound, movesOfNode = 700_000, 400
	var field []*lattice
	for _, plan := range guesses {
		field = append(field, newLattice(plan))
	}
	nodes := len(guesses[0].At)
	pairs := 0
	for node := range nodes {
		pairs += guesses[0].pairsAt(node)
	}
	effort := effortOfRound
	if nodes > mostStudied {
		effort /= 4
	}
	moves := nodes * min(movesOfNode, effort/pairs)
	for {
		for _, l := range field {
			l.anneal(moves/len(field), random)
		}
		slices.SortStableFunc(field, func(a, b *lattice) int {
			return cmp.Compare(math.Round(a.total/tie), math.Round(b.total/tie))
		})
		if len(field) == 1 {
			return field[0].Plan
		}
		field = field[:(len(field)+1)/3]
	}
}
