// Package route finds the cheapest way through a graph or a grid that the user brings.
// It is a problem for the searches of package statespace.
package route

import (
	"fmt"
	"slices"
	"sync"

	"boardwalk/solver/route/internal/builtin"
	"boardwalk/solver/route/internal/notation"
	"boardwalk/solver/statespace"
)

// Map is a graph or a grid, with its start and its goals. It never changes.
// Its states are a graph's nodes in the order first named, or a grid's squares row by row.
type Map struct {
	written notation.Map
	start   statespace.State
	goals   []statespace.State // in rising order
	sorted  *sortedGraph       // nil for a grid
	line    func() string
}

// Options are the flags that bear on reading a map.
type Options = notation.Options

func newMap(written notation.Map, sorted *sortedGraph) *Map {
	m := &Map{written: written, sorted: sorted, line: sync.OnceValue(written.Line)}
	var start int32
	var goals []int32
	if g := written.Grid; g != nil {
		start, goals = g.Start, g.Goals
	} else {
		start, goals = written.Network.Start, written.Network.Goals
	}
	if written.Network != nil && sorted == nil {
		m.sorted = sortGraph(written.Network)
	}
	m.start = statespace.State(start)
	for _, goal := range goals {
		m.goals = append(m.goals, statespace.State(goal))
	}
	slices.Sort(m.goals)
	return m
}

var (
	romania = sync.OnceValue(func() *Map { return newMap(builtin.Romania(), nil) })
	maze    = sync.OnceValue(func() *Map { return newMap(builtin.Maze(), nil) })
)

// Romania is the textbook's road map.
func Romania() *Map { return romania() }

// Maze is a small maze on which the searches differ.
func Maze() *Map { return maze() }

// The sizes of a random graph.
const (
	LeastNodes = builtin.LeastNodes
	MostNodes  = builtin.MostNodes
)

// Random is a graph such as an exam sets. It has the usual number of nodes for 0.
func Random(nodes int, seed uint64) *Map { return newMap(builtin.Random(nodes, seed), nil) }

// Read reads a graph or a grid in any of the forms that people write.
// Only a Moving AI map may lack its ends.
func Read(typed string, options Options) (*Map, error) {
	written, err := notation.Read(typed, options)
	if err != nil {
		return nil, err
	}
	return newMap(written, nil), nil
}

// WithEnds returns the map with another start and other goals, as they are typed. "" keeps those that it has.
func (m *Map) WithEnds(start, goals string) (*Map, error) {
	if start == "" && goals == "" {
		return m, nil
	}
	written, err := m.written.WithEnds(start, goals)
	if err != nil {
		return nil, err
	}
	return newMap(written, m.sorted), nil
}

// CheckEnds returns an error if the map lacks a start or a goal.
func (m *Map) CheckEnds() error {
	if m.start >= 0 && len(m.goals) > 0 {
		return nil
	}
	const advice = "the map has no start or no goal; give them as row,column, as in --start %s --goal %s"
	open := m.openSquares()
	return fmt.Errorf(advice, m.Name(open[0]), m.Name(open[1]))
}

// String writes the map on one line, in a form that Read reads back.
func (m *Map) String() string { return m.line() }

// Text writes the map on several lines, in a form that Read reads back.
func (m *Map) Text() string { return m.written.Text() }

// IsGrid is false for a graph.
func (m *Map) IsGrid() bool { return m.written.Grid != nil }

// Len is the number of states, walls included.
func (m *Map) Len() int {
	if m.IsGrid() {
		return len(m.written.Grid.Costs)
	}
	return len(m.written.Network.Names)
}

// Start is where every search begins.
func (m *Map) Start() statespace.State { return m.start }

// Goals lists the states at which a search may end.
func (m *Map) Goals() []statespace.State { return slices.Clone(m.goals) }

// IsGoal reports whether a state is one of them.
func (m *Map) IsGoal(state statespace.State) bool {
	_, found := slices.BinarySearch(m.goals, state)
	return found
}

// Name is a node's name, or a square's "row,column".
func (m *Map) Name(state statespace.State) string {
	if m.IsGrid() {
		return m.written.Grid.Name(int32(state))
	}
	return m.written.Network.Names[state]
}

// Find returns the state that has a name, as it would be typed for a start, or as Name writes a wall.
func (m *Map) Find(name string) (statespace.State, error) {
	if g := m.written.Grid; g != nil {
		var row, col int
		_, err := fmt.Sscanf(name, "%d,%d", &row, &col)
		if err == nil && g.Contains(row, col) && g.Name(g.Square(row, col)) == name {
			return statespace.State(g.Square(row, col)), nil
		}
	}
	moved, err := m.written.WithEnds(name, "")
	switch {
	case err != nil:
		return 0, err
	case moved.Grid != nil:
		return statespace.State(moved.Grid.Start), nil
	}
	return statespace.State(moved.Network.Start), nil
}

// Position is where a graph's node is drawn, with y growing upward. It is false unless every node has one.
func (m *Map) Position(node statespace.State) (x, y float64, ok bool) {
	if m.IsGrid() || m.written.Network.At == nil {
		return 0, 0, false
	}
	at := m.written.Network.At[node]
	return at.X, at.Y, true
}
