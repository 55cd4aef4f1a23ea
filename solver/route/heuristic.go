package route

import (
	"fmt"
	"math"
	"math/bits"

	"boardwalk/solver/route/internal/grid"
	"boardwalk/solver/route/internal/notation"
	"boardwalk/solver/statespace"
)

// Heuristic is a way to guess the cost that is left. The zero value is the one that suits the map.
type Heuristic uint8

// The heuristics.
const (
	Given Heuristic = iota + 1
	Zero
	StraightLine
	Manhattan
	Octile
)

// Heuristics is the table of them.
var Heuristics = []Heuristic{Given, Zero, StraightLine, Manhattan, Octile}

// heuristicRows gives a distance as so far across and so far down, and exactly in a grid's units.
var heuristicRows = [...]struct {
	name, about string
	distance    func(across, down float64) float64
	onGrid      func(across, down int) int64
}{
	Given:        {name: "given", about: "the h that the graph gives each node"},
	Zero:         {name: "zero", about: "no guess at all, so A* is uniform cost"},
	StraightLine: {"straight-line", "the distance as the crow flies", math.Hypot, straightOnGrid},
	Manhattan: {
		"manhattan", "the distance by four moves over open ground",
		func(across, down float64) float64 { return across + down },
		func(across, down int) int64 { return int64(across+down) * grid.StraightCost },
	},
	Octile: {
		"octile", "the distance by eight moves over open ground",
		func(across, down float64) float64 { return max(across, down) + (math.Sqrt2-1)*min(across, down) },
		grid.OctileOf,
	},
}

func (h Heuristic) String() string { return heuristicRows[h].name }

// About says in a few words what the heuristic guesses.
func (h Heuristic) About() string { return heuristicRows[h].about }

// On is the heuristic itself, or for the zero value the one that suits a map.
func (h Heuristic) On(m *Map) Heuristic {
	switch {
	case h != 0:
		return h
	case m.HasDiagonals():
		return Octile
	case m.IsGrid():
		return Manhattan
	}
	return Given
}

// Suits returns an error if the map lacks what the heuristic needs.
func (h Heuristic) Suits(m *Map) error {
	switch _, _, placed := m.Position(0); {
	case h == Given && m.IsGrid():
		return fmt.Errorf("a grid has no given h; use %s", Heuristic(0).On(m))
	case heuristicRows[h].distance != nil && !m.IsGrid() && !placed:
		return fmt.Errorf("the %s heuristic needs a position for every node, such as at(A) = 10 40", h)
	}
	return nil
}

// Guesses reports whether the heuristic says anything on a map.
func (h Heuristic) Guesses(m *Map) bool {
	h = h.On(m)
	return h != Zero && (h != Given || m.written.Network.H != nil)
}

// toward makes the heuristic ready for a map. With several goals, a distance is that to the nearest.
func (h Heuristic) toward(m *Map) func(statespace.State) statespace.Cost {
	h = h.On(m)
	switch {
	case !h.Guesses(m):
		return func(statespace.State) statespace.Cost { return 0 }
	case h == Given:
		return func(node statespace.State) statespace.Cost { return statespace.Cost(m.written.Network.H[node]) }
	}
	distance := h.betweenNodes
	if m.IsGrid() {
		distance = h.betweenSquares
	}
	return func(state statespace.State) statespace.Cost {
		nearest := int64(math.MaxInt64)
		for _, goal := range m.goals {
			nearest = min(nearest, distance(m, state, goal))
		}
		return statespace.Cost(nearest)
	}
}

func (h Heuristic) betweenSquares(m *Map, a, b statespace.State) int64 {
	rowA, colA := m.written.Grid.RowCol(int32(a))
	rowB, colB := m.written.Grid.RowCol(int32(b))
	return heuristicRows[h].onGrid(max(colA-colB, colB-colA), max(rowA-rowB, rowB-rowA))
}

// betweenNodes rounds down to a unit, which keeps a distance admissible and consistent if it was so.
func (h Heuristic) betweenNodes(m *Map, a, b statespace.State) int64 {
	const slack = 1 + 1e-12 // so that a distance of exactly 5 is not 4.99
	const largest = 10 * notation.MostCost
	n := m.written.Network
	distance := heuristicRows[h].distance(math.Abs(n.At[a].X-n.At[b].X), math.Abs(n.At[a].Y-n.At[b].Y))
	return int64(min(distance*float64(n.Unit)*slack, largest))
}

// straightOnGrid rounds down exactly. An error of one unit would make a sound h look inconsistent.
func straightOnGrid(across, down int) int64 {
	const unitSquared = grid.StraightCost * grid.StraightCost
	squared := uint64(across*across + down*down)
	wantHigh, wantLow := bits.Mul64(squared, unitSquared)
	for root := uint64(math.Sqrt(float64(squared))*grid.StraightCost) + 1; ; root-- {
		if high, low := bits.Mul64(root, root); high < wantHigh || high == wantHigh && low <= wantLow {
			return int64(root)
		}
	}
}
