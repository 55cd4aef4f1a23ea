package queens

import (
	"context"

	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/classes"
	"boardwalk/solver/queens/internal/complete"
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
	if a.Name == Backtracking.Name && len(chess.FreeRows(problem)) > 0 {
		return streamBatches(ctx, problem, receiver)
	}
	found := func(find Find) bool {
		return receiver.Found(Streamed{find.Solution, find.Unique, func() Snapshot { return find.Search }})
	}
	return a.List(ctx, problem, Listener{Found: found, Progress: receiver.Progress, Keeps: receiver.Keeps})
}

func streamBatches(ctx context.Context, problem Problem, receiver Receiver) (Snapshot, search.Outcome) {
	walk := complete.NewBatchWalk(problem)
	snapshot := walk.Snapshot
	known := classes.NewLeastBoards(problem.Size)
	memory := search.Memory(problem.Memory)
	pace := search.NewPace()
	full := false

	walk.Poll = func() bool {
		if receiver.Progress != nil && pace.Due() {
			receiver.Progress(snapshot())
		}
		return search.Proceed(ctx)
	}
	walk.Found = func(board Board) bool {
		solution := Solution{Board: board}
		if len(problem.Fixed) == 0 {
			solution = known.Label(board)
		} else {
			solution.Label = classes.QuickLabel(board)
		}
		if !receiver.Found(Streamed{solution, classes.StandsForClass(solution, problem.Fixed), snapshot}) {
			return false
		}
		full = known.Bytes()+walk.Solutions*receiver.Keeps > memory
		return !full && ctx.Err() == nil
	}

	last, outcome := walk.Run()
	if full {
		outcome = search.Limit
	}
	return last, outcome
}
