package graph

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

// Node is a state as a screen shows it, with the way that it was reached.
type Node[S comparable] struct {
	State S
	G, H  Cost
	Depth int
	Move  Move  // from its parent, if it has one
	Born  int64 // its place in the order that nodes joined the frontier, from 1
	From  int32 // its parent's place in the History, from 1; 0 if it has none, or none is kept
}

// Fate is what a search did with a child.
type Fate uint8

// The fates.
const (
	Pending Fate = iota // not looked at yet
	Added
	Repeat
	Cheaper  // seen before, but queued again by a cheaper way
	Cut      // beyond the bound, or the depth limit
	Searched // everything below it is done
	Reached  // the goal, or a state that the other side has seen
)

func (f Fate) String() string {
	return [...]string{"", "new", "repeat", "cheaper", "cut", "done", "goal"}[f]
}

// Child is one of the current node's children.
type Child[S comparable] struct {
	Node[S]
	Fate Fate
}

// Solution is a path from the start to a goal.
type Solution struct {
	Edges []Edge
	Cost  Cost
}

// How much of a search a Snapshot copies.
const (
	shownFrontier  = 24
	shownAncestors = 3
	mostWaiting    = 1 << 13
)

// Snapshot is a search at one step.
type Snapshot[S comparable] struct {
	Totals
	Measure
	Current   Node[S]
	Ancestors []Node[S]  // the parent first
	Children  []Child[S] // in the order that they are considered
	Structure string     // what the frontier is: "queue", "stack" and so on
	Frontier  []Node[S]  // the next to leave first
	Waiting   int64      // the whole frontier's size
	Opposite  int64      // the other end's frontier, in a bidirectional search
	Seen      int64
	Round     int       // of a deepening search, from 1; 0 before the first
	Solution  *Solution // nil until it is found

	EarlierG Cost // of the node that had reached the latest child's state before
	Replaced bool // that node was still waiting when a cheaper way took its place

	// These are kept only if the Setup asks for them.
	History    History
	AllWaiting []State   // the frontier in no order, or some thousands of a larger one
	Verdicts   []Verdict // on each dictated choice
	Cycle      []State   // the latest that a tree search was seen to go round

	bound Cost // of a deepening search, as Measure.f gives it
}

// Counters lists the totals so far.
func (s Snapshot[S]) Counters() []search.Counter {
	return []search.Counter{
		{Name: "expanded", Value: s.Expanded},
		{Name: "generated", Value: s.Generated},
		{Name: "frontier", Value: s.Waiting + s.Opposite},
		{Name: "seen", Value: s.Seen},
	}
}

// Latest returns the child that was considered last.
func (s Snapshot[S]) Latest() (Child[S], bool) {
	for _, child := range slices.Backward(s.Children) {
		if child.Fate != Pending {
			return child, true
		}
	}
	return Child[S]{}, false
}

// Bound writes the bound of a deepening search.
func (s Snapshot[S]) Bound() string { return s.Measure.bound(s.bound) }

func (s Snapshot[S]) costs(n Node[S]) string { return s.Measure.costs(n.Depth, n.G, n.H) }

// BoundInThousandths is the bound of a deepening search over a problem that counts in moves.
func BoundInThousandths[S comparable](s Snapshot[S]) int64 { return s.inThousandths(s.bound) }

func (m Measure) inThousandths(f Cost) int64 { return int64(f) * thousand / m.Weight.parts() }

// AtLeast is the least f that a deepening search has not ruled out, without its weight.
func AtLeast[S comparable](s Snapshot[S]) Cost { return s.Weight.leastCost(s.bound) }

// WithValues puts each state's value in the place of its number, which means nothing once the search has gone on.
func WithValues[S comparable](s Snapshot[State], value func(State) S) Snapshot[S] {
	children := make([]Child[S], len(s.Children))
	for i, child := range s.Children {
		children[i] = Child[S]{withValue(child.Node, value), child.Fate}
	}
	return Snapshot[S]{
		Totals:    s.Totals,
		Measure:   s.Measure,
		Current:   withValue(s.Current, value),
		Ancestors: withValues(s.Ancestors, value),
		Children:  children,
		Structure: s.Structure,
		Frontier:  withValues(s.Frontier, value),
		Waiting:   s.Waiting,
		Opposite:  s.Opposite,
		Seen:      s.Seen,
		Round:     s.Round,
		Solution:  s.Solution,
		EarlierG:  s.EarlierG,
		Replaced:  s.Replaced,
		bound:     s.bound,
	}
}

func withValue[S comparable](n Node[State], value func(State) S) Node[S] {
	return Node[S]{State: value(n.State), G: n.G, H: n.H, Depth: n.Depth, Move: n.Move, Born: n.Born}
}

func withValues[S comparable](nodes []Node[State], value func(State) S) []Node[S] {
	valued := make([]Node[S], len(nodes))
	for i, n := range nodes {
		valued[i] = withValue(n, value)
	}
	return valued
}

// childrenOf lists a node's children with the fates that they have met so far.
func childrenOf(problem Problem, parent Node[State], edges []Edge, fates []Fate) []Child[State] {
	children := make([]Child[State], len(edges))
	for i, edge := range edges {
		children[i].Node = childOf(problem, parent, edge)
		if i < len(fates) {
			children[i].Fate = fates[i]
		}
	}
	return children
}

func childOf(problem Problem, parent Node[State], edge Edge) Node[State] {
	return Node[State]{
		State: edge.To, G: parent.G + edge.Cost, H: problem.H(edge.To), Depth: parent.Depth + 1, Move: edge.Move,
	}
}
