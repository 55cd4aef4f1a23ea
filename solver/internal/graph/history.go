package graph

import "slices"

// History is every expansion so far, in order. A search only appends to it, so all its snapshots share one.
type History struct {
	States  []State
	G       []Cost
	Parents []int32 // each is a place in the history, from 1; 0 for the start
	Rounds  []int   // where each round of a deepening search begins
}

// add returns the expansion's place, from 1.
func (h *History) add(state State, g Cost, parent int32) int32 {
	h.States = append(h.States, state)
	h.G = append(h.G, g)
	h.Parents = append(h.Parents, parent)
	return int32(len(h.States))
}

// bytes allows for the slices to grow.
func (h *History) bytes() int64 {
	const expansionBytes = 16
	return 2 * expansionBytes * int64(len(h.States))
}

// ThisRound is where the latest round begins, or 0 for a search that has no rounds.
func (h History) ThisRound() int {
	if len(h.Rounds) == 0 {
		return 0
	}
	return h.Rounds[len(h.Rounds)-1]
}

// WayTo lists the states from the start to a node.
func (h History) WayTo(n Node[State]) []State {
	way := []State{n.State}
	for place := n.From; place > 0; place = h.Parents[place-1] {
		way = append(way, h.States[place-1])
	}
	slices.Reverse(way)
	return way
}
