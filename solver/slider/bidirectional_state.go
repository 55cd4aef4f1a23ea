package slider

import (
	"slices"

	"boardwalk/solver/search"
)

// bidirectional is the bookkeeping behind the loop in bidirectional.go.
type bidirectional struct {
	forward, backward *graphSearch // from the start, and from the goal
	thisEnd, otherEnd *graphSearch // the same two, by whose turn it is
	maxFrontier       int64        // of both together
	solution          []Move
}

func newBidirectional(problem Problem) search.Run[Snapshot] {
	reverse := problem
	reverse.Start, reverse.Goal = problem.Goal, problem.Start
	forward := newGraphSearch(problem, strategy{structure: "start's queue", frontier: &queue{}})
	backward := newGraphSearch(reverse, strategy{structure: "goal's queue", frontier: &queue{}})
	return &bidirectional{forward: forward, backward: backward, thisEnd: forward, otherEnd: backward, maxFrontier: 2}
}

func (b *bidirectional) startIsGoal() bool { return b.forward.goal == b.backward.goal }

func (b *bidirectional) outOfMemory() bool { return b.Bytes() > b.forward.memory }

// Bytes is what both ends may hold after one more expansion.
func (b *bidirectional) Bytes() int64 { return b.forward.Bytes() + b.backward.Bytes() }

// otherEndReached need not look for a repeat: the ends would have met when that state was new.
func (b *bidirectional) otherEndReached(child *workingNode) bool {
	return !child.wasReached() && b.otherEnd.nodes.find(child.tiles) != noNode
}

func (b *bidirectional) addToFrontier(child *workingNode) search.Action {
	action := b.thisEnd.addToFrontier(child)
	b.maxFrontier = max(b.maxFrontier, b.forward.frontierSize+b.backward.frontierSize)
	return action
}

func (b *bidirectional) stopAtStart() search.Action {
	b.solution = []Move{}
	return goalChild
}

// stopAtMeeting gives this end a node for the state too, and joins the two paths that lead to it.
func (b *bidirectional) stopAtMeeting(child *workingNode) search.Action {
	b.addToFrontier(child)
	fates := b.thisEnd.fates
	fates[len(fates)-1] = Reached

	b.solution = b.forward.nodes.pathTo(child.tiles)
	for _, move := range slices.Backward(b.backward.nodes.pathTo(child.tiles)) {
		b.solution = append(b.solution, move.Opposite())
	}
	return goalChild
}

// Snapshot shows the end whose turn it is, with the totals of both.
func (b *bidirectional) Snapshot() Snapshot {
	s := b.thisEnd.Snapshot()
	s.Expanded += b.otherEnd.Expanded
	s.Generated += b.otherEnd.Generated
	s.Seen += b.otherEnd.nodes.reached
	s.MaxFrontier = b.maxFrontier
	s.Opposite = b.otherEnd.frontierSize
	s.Goal = b.forward.goal
	s.GoalWaits = false // the ends stop where they meet
	s.Moves = b.solution
	return s
}
