package slider

import (
	"slices"

	"boardwalk/solver/internal/graph"
	"boardwalk/solver/search"
)

// Totals are the counters that every search reports.
type Totals = graph.Totals

// Node is a state as a screen shows it.
type Node struct {
	Board Board
	G, H  int
	Move  Move  // from its parent, if G is above 0
	Born  int64 // its place in the order that states joined the frontier, from 1
}

// Fate is what a search did with a child.
type Fate = graph.Fate

// The fates.
const (
	Pending  = graph.Pending // not looked at yet
	Added    = graph.Added
	Repeat   = graph.Repeat
	Cheaper  = graph.Cheaper  // seen before, but queued again by a shorter way
	Cut      = graph.Cut      // beyond the bound, or the depth limit
	Searched = graph.Searched // everything below it is done
	Reached  = graph.Reached  // the goal, or a state that the other side has seen
)

// Child is one of the current node's children.
type Child struct {
	Node
	Fate Fate
}

// Snapshot is a search at one step.
type Snapshot struct {
	Totals
	Goal      Board
	Current   Node
	Ancestors []Node  // the parent first
	Children  []Child // in the order that they are considered
	Structure string  // what the frontier is: "queue", "stack" and so on
	Frontier  []Node  // the next to leave first
	Waiting   int64   // the whole frontier's size
	Seen      int64
	Informed  bool  // H means something
	Bound     int   // of a deepening search, in whole moves
	Round     int   // of a deepening search, from 1
	Opposite  int64 // the other end's frontier, in a bidirectional search
	Moves     []Move

	GoalWaits  bool // the goal is in the frontier, perhaps beyond those listed
	Weight     Weight
	DepthLimit DepthLimit
	ExactBound Cost // Bound, with the decimals that a weight gives it
	atLeast    int  // a deepening search has proved that no path has fewer moves

	cycle   []Board               // the latest that a tree search was seen to go round
	general graph.Snapshot[Board] // the same, as the sentences and the questions read it
}

// F is a node's g + h, with the search's weight on h.
func (s Snapshot) F(n Node) Cost { return weighted(s.Weight, n.G, n.H) }

// Counters lists the totals so far.
func (s Snapshot) Counters() []search.Counter {
	return []search.Counter{
		{Name: "expanded", Value: s.Expanded},
		{Name: "generated", Value: s.Generated},
		{Name: "frontier", Value: s.Waiting + s.Opposite},
		{Name: "seen", Value: s.Seen},
	}
}

// Latest returns the child that was considered last.
func (s Snapshot) Latest() (Child, bool) {
	for _, child := range slices.Backward(s.Children) {
		if child.Fate != Pending {
			return child, true
		}
	}
	return Child{}, false
}

func snapshotOf(general graph.Snapshot[Board]) Snapshot {
	s := Snapshot{
		Totals:     general.Totals,
		Current:    nodeOf(general.Current),
		Ancestors:  nodesOf(general.Ancestors),
		Structure:  general.Structure,
		Round:      general.Round,
		Frontier:   nodesOf(general.Frontier),
		Waiting:    general.Waiting,
		Seen:       general.Seen,
		Informed:   general.Basis.Informed(),
		Opposite:   general.Opposite,
		Weight:     general.Weight,
		ExactBound: Cost(graph.BoundInThousandths(general)),
		atLeast:    int(graph.AtLeast(general)),
		general:    general,
	}
	s.Bound = int(s.ExactBound / oneMove)
	for _, child := range general.Children {
		s.Children = append(s.Children, Child{nodeOf(child.Node), child.Fate})
	}
	if general.Solution != nil {
		s.Moves = make([]Move, len(general.Solution.Edges))
		for i, edge := range general.Solution.Edges {
			s.Moves[i] = Move(edge.Move)
		}
	}
	return s
}

func nodeOf(n graph.Node[Board]) Node {
	return Node{Board: n.State, G: int(n.G), H: int(n.H), Move: Move(n.Move), Born: n.Born}
}

func nodesOf(general []graph.Node[Board]) (nodes []Node) {
	for _, n := range general {
		nodes = append(nodes, nodeOf(n))
	}
	return nodes
}
