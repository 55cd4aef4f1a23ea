package graph

import (
	"math"
	"slices"

	"boardwalk/solver/search"
)

const nothingCut Cost = math.MaxInt64

// longestPath keeps the recursion well within the stack that Go allows.
const longestPath = 1 << 20

// deepening is the bookkeeping behind the recursion in deepening.go. A method that makes a step counts it
// and returns its action. It names only the states on its path and their children, so a problem may use
// the numbers of all others again, unless the rule is to skip cycles.
type deepening struct {
	Setup
	Totals
	strategy Strategy
	measure  Measure

	path     []pathNode
	onPath   pages[bool] // by state; kept only under SkipCycles
	rounds   int
	bound    Cost
	leastCut Cost // the least f that this round has cut
	solution *Solution
	history  History
	watch    cycleWatch
	recorded recording
}

// pathNode is one node of the path. Its depth is its place there.
type pathNode struct {
	state      State
	move       Move // from the parent
	g          Cost
	place      int32 // in the history
	successors []Edge
	fates      []Fate // of those that are finished
}

// costs are those of a child.
type costs struct{ g, f Cost }

func newDeepening(strategy Strategy, setup Setup) *deepening {
	s := &deepening{Setup: setup, strategy: strategy, measure: strategy.measure(setup)}
	s.MaxFrontier = 1
	start := setup.Problem.Start()
	s.push(Edge{To: start}, costs{})
	s.listSuccessors()
	s.bound = s.measure.f(0, 0, setup.Problem.H(start))
	return s
}

func (s *deepening) last() *pathNode { return &s.path[len(s.path)-1] }

func (s *deepening) HasReached(State) bool { return false }

func (s *deepening) Bytes() int64 {
	const bytesPerCall = 512 // a node with its edges, and its frame on the stack
	return s.Problem.Bytes() + bytesPerCall*int64(len(s.path)) + s.history.bytes()
}

// cannotGoOn returns Running unless something other than the algorithm itself ends the search.
func (s *deepening) cannotGoOn() search.Outcome {
	const countEvery = 256 // expansions, since most problems hold no more as the search goes on
	full := s.Expanded%countEvery == 0 && (s.Bytes() > s.Memory || len(s.path) > longestPath)
	switch {
	case full || s.last().g > MostG(s.Rules.Weight):
		return search.Limit
	case s.isEndless():
		return search.Stuck
	}
	return search.Running
}

func (s *deepening) beginRound() search.Action {
	s.rounds++
	s.leastCut = nothingCut
	s.last().fates = s.last().fates[:0]
	if s.KeepsHistory {
		s.history.Rounds = append(s.history.Rounds, len(s.history.States))
	}
	if s.rounds == 1 {
		return firstBound
	}
	return nextBound
}

func (s *deepening) expand() search.Action {
	s.Expanded++
	s.countPath()
	s.listSuccessors()
	if s.KeepsHistory {
		s.last().place = s.history.add(s.last().state, s.last().g, s.placeAbove(len(s.path)-1))
	}
	if len(s.path) == 1 {
		return visitStart
	}
	return visitChild
}

// placeAbove is the place in the history of the parent of the path's node at a depth.
func (s *deepening) placeAbove(depth int) int32 {
	if depth == 0 {
		return 0
	}
	return s.path[depth-1].place
}

func (s *deepening) listSuccessors() {
	node := s.last()
	node.fates = node.fates[:0]
	node.successors = s.Problem.Successors(node.state, node.successors[:0])
	switch {
	case s.Rules.Skip == SkipCycles:
		node.successors = slices.DeleteFunc(node.successors, func(e Edge) bool { return s.onPath.get(int32(e.To)) })
	case s.Rules.Skip == SkipParent && len(s.path) > 1:
		parent := s.path[len(s.path)-2].state
		node.successors = slices.DeleteFunc(node.successors, func(e Edge) bool { return e.To == parent })
	}
}

func (s *deepening) stopAtGoal() search.Action {
	s.countPath()
	s.solution = &Solution{Edges: make([]Edge, 0, len(s.path)), Cost: s.last().g}
	for _, node := range s.path[:len(s.path)-1] {
		s.solution.Edges = append(s.solution.Edges, node.successors[len(node.fates)])
	}
	return visitGoal
}

// countPath counts the path as the search's frontier.
func (s *deepening) countPath() { s.MaxFrontier = max(s.MaxFrontier, int64(len(s.path))) }

func (s *deepening) generate(edge Edge) costs {
	s.Generated++
	g := s.last().g + edge.Cost
	if s.strategy.Basis == ByDepth {
		return costs{g, Cost(len(s.path))}
	}
	return costs{g, s.Rules.Weight.f(g, s.Problem.H(edge.To))}
}

func (s *deepening) cut(child costs) search.Action {
	s.leastCut = min(s.leastCut, child.f)
	parent := s.last()
	parent.fates = append(parent.fates, Cut)
	return cutChild
}

// push uses again the slices of the node that last stood at its depth.
func (s *deepening) push(edge Edge, child costs) {
	s.path = slices.Grow(s.path, 1)[:len(s.path)+1]
	node := s.last()
	node.state = edge.To
	node.move = edge.Move
	node.g = child.g
	node.successors = node.successors[:0]
	if s.Rules.Skip == SkipCycles {
		s.onPath.set(int32(edge.To), true)
	}
}

func (s *deepening) pop() {
	if s.Rules.Skip == SkipCycles {
		s.onPath.set(int32(s.last().state), false)
	}
	s.path = s.path[:len(s.path)-1]
	parent := s.last()
	parent.fates = append(parent.fates, Searched)
}
