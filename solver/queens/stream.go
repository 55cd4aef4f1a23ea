package queens

import (
	"context"

	"boardwalk/solver/search"
)

// Streamed is a solution on its way past. Its board and Search are good only until Found returns.
type Streamed struct {
	Solution
	Unique bool            // it stands for its class in a list of unique solutions
	Search func() Snapshot // the search at the moment that it finds this solution
}

// Receiver is a Listener for Stream. Only Progress may be nil.
type Receiver struct {
	Found    func(Streamed) bool // false stops the search
	Progress func(Snapshot)
	Keeps    int64 // bytes stored for each solution, which count toward the problem's memory
}

// Stream gives the solutions, labels and counters that List gives. For
// backtracking it takes a tuned path, which copies nothing unless it is asked.
func (a Algorithm) Stream(ctx context.Context, problem Problem, receiver Receiver) (Snapshot, search.Outcome) {
	if a.Name == Backtracking.Name && len(problem.freeRows()) > 0 {
		return streamBatches(ctx, problem, receiver)
	}
	found := func(find Find) bool {
		return receiver.Found(Streamed{find.Solution, find.Unique, func() Snapshot { return find.Search }})
	}
	return a.List(ctx, problem, Listener{Found: found, Progress: receiver.Progress, Keeps: receiver.Keeps})
}

func streamBatches(ctx context.Context, problem Problem, receiver Receiver) (Snapshot, search.Outcome) {
	walk := newBatchWalk(problem)
	snapshot := walk.snapshot
	known := newLeastBoards(problem.Size)
	memory := search.Memory(problem.Memory)
	pace := search.NewPace()
	full := false

	walk.poll = func() bool {
		if receiver.Progress != nil && pace.Due() {
			receiver.Progress(snapshot())
		}
		return search.Proceed(ctx)
	}
	walk.found = func(board Board) bool {
		solution := Solution{Board: board}
		if len(problem.Fixed) == 0 {
			solution = known.label(board)
		} else {
			solution.Label = new(pattern).setToLeast(board)
		}
		if !receiver.Found(Streamed{solution, standsForClass(solution, problem.Fixed), snapshot}) {
			return false
		}
		full = known.bytes()+walk.solutions*receiver.Keeps > memory
		return !full && ctx.Err() == nil
	}

	last, outcome := walk.run()
	if full {
		outcome = search.Limit
	}
	return last, outcome
}
