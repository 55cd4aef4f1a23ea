package slider

import (
	"context"
	"fmt"

	"boardwalk/solver/search"
)

// Census is every state that can reach a small goal, in order of distance.
type Census struct {
	States []int64 // at each distance
	nodes  *nodeStore
}

// TakeCensus searches breadth first from a goal that is Small.
func TakeCensus(ctx context.Context, goal Board) Census {
	everywhere := newGraphSearch(Problem{Start: goal}, strategy{frontier: &queue{}})
	withoutGoal := traceable{New: func(Problem) search.Run[Snapshot] { return everywhere }}
	// A run whose solutions are watched is never started again, which this one could not be.
	withoutGoal.Drive(ctx, Problem{}, search.Watch[Snapshot]{Solution: func(Snapshot) bool { return true }})
	nodes := everywhere.nodes
	farthest := nodes.node(nodes.count).g
	census := Census{States: make([]int64, farthest+1), nodes: nodes}
	for id := nodeID(1); id <= nodes.count; id++ {
		census.States[nodes.node(id).g]++
	}
	return census
}

// Distance returns the fewest moves from a board to the goal, or false if it cannot get there.
func (c Census) Distance(board Board) (int, bool) {
	id := c.nodes.find([]byte(board.tiles))
	return int(c.nodes.node(id).g), id != noNode
}

// Random returns any board at exactly a distance.
func (c Census) Random(distance int, random *search.Random) (Board, error) {
	if distance >= len(c.States) {
		return Board{}, fmt.Errorf("no %s board is %d moves from this goal; give a depth from 0 to %d",
			c.nodes.shape, distance, len(c.States)-1)
	}
	id := 1 + random.Below(int(c.States[distance]))
	for _, nearer := range c.States[:distance] {
		id += int(nearer)
	}
	return c.nodes.board(nodeID(id)), nil
}
