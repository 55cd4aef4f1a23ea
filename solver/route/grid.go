package route

import (
	"cmp"
	"errors"
	"slices"

	"boardwalk/solver/route/internal/grid"
	"boardwalk/solver/route/internal/notation"
	"boardwalk/solver/statespace"
)

// Wall is in the place of the cost of a square that cannot be entered.
const Wall = grid.Wall

// Squares returns a grid's size, and what each square costs to enter, from 0 to 9 or Wall. It must not be changed.
func (m *Map) Squares() (rows, cols int, costs []uint8) {
	g := m.written.Grid
	return g.Rows, g.Cols, g.Costs
}

// HasDiagonals reports whether the map is a grid with eight moves.
func (m *Map) HasDiagonals() bool { return m.IsGrid() && m.written.Grid.Diagonal }

// WithDiagonals returns a grid with eight moves or with four. A graph stays as it is.
func (m *Map) WithDiagonals(diagonal bool) *Map {
	if !m.IsGrid() || m.HasDiagonals() == diagonal {
		return m
	}
	changed := *m.written.Grid
	changed.Diagonal = diagonal
	return newMap(notation.Map{Grid: &changed}, nil)
}

// WithWallToggled returns a grid in which a wall is open ground, or open ground a wall.
func (m *Map) WithWallToggled(square statespace.State) (*Map, error) {
	if square == m.start || m.IsGoal(square) {
		return nil, errors.New("a wall cannot stand on the start or the goal; move that first")
	}
	changed := *m.written.Grid
	changed.Costs = slices.Clone(changed.Costs)
	changed.Costs[square] = Wall
	if m.written.Grid.Costs[square] == Wall {
		changed.Costs[square] = 1
	}
	return newMap(notation.Map{Grid: &changed}, nil), nil
}

// openSquares returns the first square that is no wall, and the last.
func (m *Map) openSquares() (ends [2]statespace.State) {
	costs := m.written.Grid.Costs
	ends[0] = statespace.State(max(0, slices.IndexFunc(costs, func(cost uint8) bool { return cost != Wall })))
	for square, cost := range costs {
		if cost != Wall {
			ends[1] = statespace.State(square)
		}
	}
	return ends
}

// gridSpace is a grid as the searches see it.
type gridSpace struct {
	*Map
	turns [8]int8 // by direction: when it is tried
	guess func(statespace.State) statespace.Cost
}

func (s gridSpace) H(square statespace.State) statespace.Cost { return s.guess(square) }
func (s gridSpace) Unit() statespace.Unit                     { return grid.StraightCost }

// Compare goes by row, and then by column.
func (s gridSpace) Compare(a, b statespace.State) int { return cmp.Compare(a, b) }

func (s gridSpace) Successors(square statespace.State, edges []statespace.Edge) []statespace.Edge {
	if s.written.Grid.Costs[square] == Wall {
		return edges
	}
	var room [8]grid.Step
	steps := s.written.Grid.Neighbours(int32(square), room[:0])
	slices.SortFunc(steps, func(a, b grid.Step) int { return cmp.Compare(s.turns[a.Direction], s.turns[b.Direction]) })
	for _, step := range steps {
		edges = append(edges, statespace.Edge{To: statespace.State(step.To), Cost: statespace.Cost(step.Cost)})
	}
	return edges
}
