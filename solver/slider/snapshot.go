package slider

import (
	"slices"

	"boardwalk/solver/search"
)

// Totals are the counters that every search reports.
type Totals struct {
	Expanded    int64 // states whose children were made; the goal is not one
	Generated   int64 // children, repeats included
	MaxFrontier int64
}

// Node is a state as a screen shows it.
type Node struct {
	Board Board
	G, H  int
	Move  Move  // from its parent, if G is above 0
	Born  int64 // its place in the order that states joined the frontier, from 1
}

// Fate is what a search did with a child.
type Fate uint8

// The fates.
const (
	Pending Fate = iota // not looked at yet
	Added
	Repeat
	Cheaper  // seen before, but queued again by a shorter way
	Cut      // beyond the bound, or the depth limit
	Searched // everything below it is done
	Reached  // the goal, or a state that the other side has seen
)

func (f Fate) String() string {
	return [...]string{"", "new", "repeat", "cheaper", "cut", "done", "goal"}[f]
}

// Child is one of the current node's children.
type Child struct {
	Node
	Fate Fate
}

// How much of a search a Snapshot copies.
const (
	shownFrontier  = 24
	shownAncestors = 3
)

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
	Opposite  int64 // the other end's frontier, in a bidirectional search
	Moves     []Move

	GoalWaits  bool // the goal is in the frontier, perhaps beyond those listed
	Weight     Weight
	DepthLimit DepthLimit
	ExactBound Cost // Bound, with the decimals that a weight gives it
	atLeast    int  // a deepening search has proved that no path has fewer moves
}

// F is a node's g + h, with the search's weight on h.
func (s Snapshot) F(n Node) Cost { return s.Weight.f(n.G, n.H) }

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

// children lists a node's children with the fates that they have met so far.
func children(parent Node, moves []legalMove, fates []Fate, h estimator) []Child {
	list := make([]Child, len(moves))
	for i, legal := range moves {
		board, _ := parent.Board.Slide(legal.move)
		list[i].Node = Node{Board: board, G: parent.G + 1, H: h.of([]byte(board.tiles)), Move: legal.move}
		if i < len(fates) {
			list[i].Fate = fates[i]
		}
	}
	return list
}
