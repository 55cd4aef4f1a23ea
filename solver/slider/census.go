package slider

import (
	"context"
	"fmt"

	"boardwalk/solver/internal/graph"
	"boardwalk/solver/search"
)

// Census is every state that can reach a small goal, in order of distance.
type Census struct {
	States []int64 // at each distance
	boards *boardStore
}

// TakeCensus lists the boards layer by layer, from a goal that is Small. The store numbers
// them as it meets them, so it is its own queue, and each layer is one stretch of numbers.
func TakeCensus(ctx context.Context, goal Board) Census {
	states := newStoredStates(Problem{Start: goal}, nil)
	census := Census{boards: states.boardStore}
	var edges []graph.Edge
	for first := states.Start(); first <= states.count && search.Proceed(ctx); {
		last := states.count
		census.States = append(census.States, int64(last-first+1))
		for ; first <= last; first++ {
			edges = states.Successors(first, edges[:0])
		}
	}
	return census
}

// Distance returns the fewest moves from a board to the goal, or false if it cannot get there.
func (c Census) Distance(board Board) (int, bool) {
	place := int64(*c.boards.entry([]byte(board.tiles)))
	for distance, states := range c.States {
		if place > 0 && place <= states {
			return distance, true
		}
		place -= states
	}
	return 0, false
}

// Random returns any board at exactly a distance.
func (c Census) Random(distance int, random *search.Random) (Board, error) {
	if distance >= len(c.States) {
		return Board{}, fmt.Errorf("no %s board is %d moves from this goal; give a depth from 0 to %d",
			c.boards.shape, distance, len(c.States)-1)
	}
	state := 1 + random.Below(int(c.States[distance]))
	for _, nearer := range c.States[:distance] {
		state += int(nearer)
	}
	return c.boards.board(graph.State(state)), nil
}
