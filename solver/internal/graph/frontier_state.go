package graph

import (
	"slices"

	"boardwalk/solver/search"
)

// workingNode is a node with its costs at hand. A search has two and reuses them, so that its loop allocates nothing.
type workingNode struct {
	node
	id nodeID // noNode for a child that is not in the frontier
	g  Cost
}

// frontierSearch is the bookkeeping behind the loop in frontier_search.go. A method
// that makes a step counts it and returns its action.
type frontierSearch struct {
	Setup
	Totals
	strategy  Strategy
	measure   Measure
	requeues  bool
	mostDepth int32

	nodes    nodeStore
	frontier frontier
	// A heap cannot cheaply drop a node that a cheaper one replaces. The node stays
	// there, but is marked as gone, left out of this count and passed over.
	waiting int64
	reached pages[nodeID] // by state: its first node, or the cheapest if that has replaced it
	seen    int64         // the states in reached
	closed  pages[nodeID] // by state: the node that was expanded; kept only under SkipExpanded

	current    workingNode // the node last taken
	child      workingNode // the child last generated
	successors []Edge      // of the current node, once it is expanded
	fates      []Fate      // of those so far
	earlier    nodeID      // the node that had reached the latest child's state, if any had
	replaced   bool        // that node was waiting, and the child has taken its place
	deepest    int32
	hasCut     bool // a child lay past the depth limit
	solution   *Solution

	history History
	places  pages[int32] // by node: its place in the history
	dictation
	watch    cycleWatch
	recorded recording
}

func newFrontierSearch(strategy Strategy, setup Setup) *frontierSearch {
	s := &frontierSearch{
		Setup:     setup,
		strategy:  strategy,
		measure:   strategy.measure(setup),
		requeues:  strategy.takesCheaperWays(setup.Rules),
		mostDepth: int32(setup.Rules.DepthLimit.Moves()),
		nodes:     nodeStore{countsMoves: setup.Unit == Moves},
	}
	s.frontier = s.newFrontier()
	s.current.state = setup.Problem.Start()
	s.markReached(s.push(&s.current))
	return s
}

// testsOnTaking is true of the start under either goal test, since the start is never generated.
func (s *frontierSearch) testsOnTaking(n *workingNode) bool {
	return s.Rules.GoalTest == OnExpand || n.parent == noNode
}

func (s *frontierSearch) HasReached(state State) bool { return s.reached.get(int32(state)) != noNode }

// isClosed lets a state be expanded again only under a depth limit, and from a lesser depth.
func (s *frontierSearch) isClosed(n *node) bool {
	if s.Rules.Skip != SkipExpanded {
		return false
	}
	earlier := s.closed.get(int32(n.state))
	if earlier == noNode {
		return false
	}
	return !s.Rules.DepthLimit.IsSet() || s.nodes.at(earlier).depth <= n.depth
}

func (s *frontierSearch) Bytes() int64 { return s.ownBytes() + s.Problem.Bytes() }

func (s *frontierSearch) ownBytes() int64 {
	return s.nodes.bytes() + s.reached.bytes() + s.closed.bytes() + s.frontier.bytes() +
		s.history.bytes() + s.places.bytes() + s.dictationBytes()
}

// cannotGoOn returns Running unless something other than the algorithm itself ends the search.
func (s *frontierSearch) cannotGoOn() search.Outcome {
	overflows := s.nodes.count > mostNodes || s.current.g > MostG(s.Rules.Weight)
	switch {
	case overflows || s.Bytes() > s.Memory:
		return search.Limit
	case s.Dictated != nil && s.dictatedNode() == noNode:
		return search.Stopped
	case s.isEndless():
		return search.Stuck
	}
	return search.Running
}

// takeFromFrontier returns the next node, which is good until the next call.
func (s *frontierSearch) takeFromFrontier() *workingNode {
	id := s.nextNode()
	s.leaveFrontier(id)
	s.current = workingNode{node: *s.nodes.at(id), id: id, g: s.nodes.g(id)}
	s.successors = s.successors[:0]
	s.fates = s.fates[:0]
	return &s.current
}

func (s *frontierSearch) nextNode() nodeID {
	if s.Dictated != nil {
		return s.takeDictated()
	}
	id := s.frontier.pop()
	for s.nodes.at(id).gone {
		id = s.frontier.pop()
	}
	return id
}

func (s *frontierSearch) leaveFrontier(id nodeID) {
	s.nodes.at(id).gone = true
	s.waiting--
}

func (s *frontierSearch) expand(n *workingNode) search.Action {
	s.Expanded++
	s.successors = s.Problem.Successors(n.state, s.successors)
	if s.strategy.lastFirst {
		slices.Reverse(s.successors)
	}
	if s.Rules.Skip == SkipExpanded {
		s.closed.set(int32(n.state), n.id)
	}
	if s.KeepsHistory {
		s.places.set(int32(n.id), s.history.add(n.state, n.g, s.places.get(int32(n.parent))))
	}
	if n.depth > s.deepest {
		s.deepest = n.depth
		return takeDeeper
	}
	return take
}

// generate returns the child that an edge leads to, which is good until the next call.
func (s *frontierSearch) generate(parent *workingNode, edge Edge) *workingNode {
	s.Generated++
	child := &s.child
	child.id = noNode
	child.parent = parent.id
	child.state = edge.To
	child.move = edge.Move
	child.depth = parent.depth + 1
	child.g = parent.g + edge.Cost
	s.earlier = s.reached.get(int32(edge.To))
	return child
}

func (s *frontierSearch) skip() search.Action {
	s.fates = append(s.fates, Repeat)
	return repeatChild
}

func (s *frontierSearch) cut() search.Action {
	s.hasCut = true
	s.fates = append(s.fates, Cut)
	return tooDeep
}

func (s *frontierSearch) addToFrontier(child *workingNode) search.Action {
	if s.earlier != noNode && s.Rules.Skip == SkipReached {
		return s.replace(child)
	}
	s.push(child)
	s.fates = append(s.fates, Added)
	if s.earlier != noNode {
		return addChildAgain
	}
	s.markReached(child)
	return addChild
}

// replace puts a cheaper way in the place of an earlier one, whether that still waits or has been expanded.
func (s *frontierSearch) replace(child *workingNode) search.Action {
	s.replaced = !s.nodes.at(s.earlier).gone
	if s.replaced {
		s.leaveFrontier(s.earlier)
	}
	s.push(child)
	s.reached.set(int32(child.state), child.id)
	s.fates = append(s.fates, Cheaper)
	return cheaperChild
}

func (s *frontierSearch) push(n *workingNode) *workingNode {
	n.id = s.nodes.add(n.node, n.g)
	var h Cost
	if s.measure.Basis.Informed() {
		h = s.Problem.H(n.state)
	}
	s.frontier.push(n.id, s.measure.f(int(n.depth), n.g, h), h)
	if s.Dictated != nil {
		s.joins(n.state, n.id)
	}
	s.waiting++
	s.MaxFrontier = max(s.MaxFrontier, s.waiting)
	return n
}

func (s *frontierSearch) markReached(n *workingNode) {
	s.reached.set(int32(n.state), n.id)
	s.seen++
}

func (s *frontierSearch) stopAtNode(goal *workingNode) search.Action {
	s.solution = &Solution{Edges: s.nodes.path(goal.id), Cost: goal.g}
	return takeGoal
}

func (s *frontierSearch) stopAtChild(goal *workingNode) search.Action {
	last := s.successors[len(s.fates)]
	s.solution = &Solution{Edges: append(s.nodes.path(goal.parent), last), Cost: goal.g}
	s.fates = append(s.fates, Reached)
	return goalChild
}
