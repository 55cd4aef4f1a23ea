package graph

import (
	"slices"

	"boardwalk/solver/search"
)

// bidirectional is the bookkeeping behind the loop in bidirectional.go.
type bidirectional struct {
	forward, backward *frontierSearch // from the start, and from the goal
	thisEnd, otherEnd *frontierSearch // the same two, by whose turn it is
	undo              func(Move) Move
	maxFrontier       int64 // of both together
	solution          *Solution
}

// fromGoal is a problem that starts at its goal.
type fromGoal struct {
	Problem
	goal State
}

func (p fromGoal) Start() State { return p.goal }

// NewBidirectional prepares a search from both ends, for a problem with one goal in which every move can be undone.
func NewBidirectional(setup Setup, goal State, undo func(Move) Move) Run {
	setup.Rules = Rules{}
	reverse := setup
	reverse.Problem = fromGoal{setup.Problem, goal}
	b := &bidirectional{forward: newFrontierSearch(BFS, setup), backward: newFrontierSearch(BFS, reverse)}
	b.forward.strategy.structure = "start's queue"
	b.backward.strategy.structure = "goal's queue"
	b.thisEnd = b.forward
	b.otherEnd = b.backward
	b.undo = undo
	b.maxFrontier = 2
	return b
}

func (b *bidirectional) startIsGoal() bool {
	return b.forward.Problem.Start() == b.backward.Problem.Start()
}

// HasReached is false, since no state waits for a goal test: the ends stop where they meet.
func (b *bidirectional) HasReached(State) bool { return false }

func (b *bidirectional) outOfRoom() bool {
	return b.Bytes() > b.forward.Memory || b.thisEnd.nodes.count > mostNodes
}

// Bytes counts the problem once, since the two ends share its states.
func (b *bidirectional) Bytes() int64 { return b.forward.Bytes() + b.backward.ownBytes() }

func (b *bidirectional) addToFrontier(child *workingNode) search.Action {
	action := b.thisEnd.addToFrontier(child)
	b.maxFrontier = max(b.maxFrontier, b.forward.waiting+b.backward.waiting)
	return action
}

func (b *bidirectional) stopAtStart() search.Action {
	b.solution = &Solution{}
	return goalChild
}

// stopAtMeeting gives this end a node for the state too, and joins the two paths that lead to it.
func (b *bidirectional) stopAtMeeting(child *workingNode) search.Action {
	b.addToFrontier(child)
	fates := b.thisEnd.fates
	fates[len(fates)-1] = Reached

	there := b.forward.reached.get(int32(child.state))
	back := b.backward.reached.get(int32(child.state))
	edges := b.forward.nodes.path(there)
	backEdges := b.backward.nodes.path(back)
	for i, edge := range slices.Backward(backEdges) {
		from := b.backward.Problem.Start()
		if i > 0 {
			from = backEdges[i-1].To
		}
		edges = append(edges, Edge{To: from, Move: b.undo(edge.Move), Cost: edge.Cost})
	}
	b.solution = &Solution{Edges: edges, Cost: b.forward.nodes.g(there) + b.backward.nodes.g(back)}
	return goalChild
}

// Snapshot shows the end whose turn it is, with the totals of both.
func (b *bidirectional) Snapshot() Snapshot[State] {
	s := b.thisEnd.Snapshot()
	s.Expanded += b.otherEnd.Expanded
	s.Generated += b.otherEnd.Generated
	s.Seen += b.otherEnd.seen
	s.MaxFrontier = b.maxFrontier
	s.Opposite = b.otherEnd.waiting
	s.Solution = b.solution
	return s
}
