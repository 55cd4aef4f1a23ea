package slider

import (
	"context"
	"fmt"

	"boardwalk/solver/search"
)

// Census is every state that can reach a small goal, in order of distance.
type Census struct {
	States []int64 // at each distance
	space  *space
}

// TakeCensus searches breadth first from a goal that is Small.
func TakeCensus(ctx context.Context, goal Board) Census {
	everywhere := newGraphSearch(Problem{Start: goal}, strategy{frontier: &queue{}})
	script{New: func(Problem) search.Run[Snapshot] { return everywhere }}.Drive(ctx, Problem{}, search.Watch[Snapshot]{})
	census := Census{make([]int64, everywhere.space.node(everywhere.space.count).g+1), everywhere.space}
	for id := range census.space.count {
		census.States[census.space.node(id+1).g]++
	}
	return census
}

// Distance returns the fewest moves from a board to the goal, or false if it cannot get there.
func (c Census) Distance(board Board) (int, bool) {
	id := *c.space.slot([]byte(board.tiles))
	return int(c.space.node(id).g), id != noNode
}

// Random returns any board at exactly a distance.
func (c Census) Random(distance int, random *search.Random) (Board, error) {
	if distance >= len(c.States) {
		return Board{}, fmt.Errorf("no %s board is %d moves from this goal; give a depth from 0 to %d", c.space.shape, distance, len(c.States)-1)
	}
	id := 1 + random.Below(int(c.States[distance]))
	for _, nearer := range c.States[:distance] {
		id += int(nearer)
	}
	return c.space.board(nodeID(id)), nil
}
