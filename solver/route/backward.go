package route

import "boardwalk/solver/statespace"

// backward is a map with every edge turned round, and no goal. It starts at one more state,
// from which an edge of no cost leads to each of the map's goals.
type backward struct {
	statespace.Space
	of       *Map
	arriving [][]statespace.Edge // by node of a graph
}

func newBackward(m *Map, space statespace.Space) backward {
	b := backward{Space: space, of: m}
	if m.IsGrid() {
		return b
	}
	b.arriving = make([][]statespace.Edge, m.Len())
	for from := range statespace.State(m.Len()) {
		for _, edge := range space.Successors(from, nil) {
			b.arriving[edge.To] = append(b.arriving[edge.To], statespace.Edge{To: from, Cost: edge.Cost})
		}
	}
	return b
}

func (b backward) Start() statespace.State            { return statespace.State(b.of.Len()) }
func (b backward) IsGoal(statespace.State) bool       { return false }
func (b backward) H(statespace.State) statespace.Cost { return 0 }

func (b backward) Successors(state statespace.State, edges []statespace.Edge) []statespace.Edge {
	switch {
	case state == b.Start():
		for _, goal := range b.of.goals {
			edges = append(edges, statespace.Edge{To: goal})
		}
		return edges
	case b.arriving != nil:
		return append(edges, b.arriving[state]...)
	}
	var out, back [8]statespace.Edge
	for _, neighbour := range b.Space.Successors(state, out[:0]) { // every move on a grid can be taken back
		for _, edge := range b.Space.Successors(neighbour.To, back[:0]) {
			if edge.To == state {
				edges = append(edges, statespace.Edge{To: neighbour.To, Cost: edge.Cost})
			}
		}
	}
	return edges
}
