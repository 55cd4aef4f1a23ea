package complete

import (
	"math/bits"
	"slices"

	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/state"
)

// Snapshot is plain backtracking at the step that places the last queen of the
// board where the walk stands. The walk has looked further ahead than that, so
// the counters are worked out from the board's place in each batch.
func (w *BatchWalk) Snapshot() state.Snapshot {
	s := w.finishedBatches()
	push := func(row, at, col int) {
		if b := &w.rows[row]; !b.fixed {
			s.stack = append(s.stack, chess.Square{Row: row, Col: col})
			s.byRow[row] += b.placedUpTo(at, col)
		}
	}
	if w.solved {
		push(w.row, w.at, w.board[w.row])
	}
	at := w.at
	for row := w.row; row > 0; row-- {
		parent, col := w.parent(row, at)
		push(row-1, parent, col)
		at = parent
	}
	slices.Reverse(s.stack)
	s.Totals = w.totals(&s)
	// The boards on the stack's path have tried their next row only as far as its queen.
	for _, queen := range s.stack {
		s.Tried -= int64(w.problem.Size - 1 - queen.Col)
		s.at = queen
	}
	if !w.solved {
		s.Tried -= int64(w.problem.Size) // the newest board has tried nothing
	}
	return s.Snapshot()
}

// lastSnapshot is plain backtracking at its end.
func (w *BatchWalk) lastSnapshot() state.Snapshot {
	s := w.finishedBatches()
	s.Totals = w.totals(&s)
	// Its last step is on the top free row's last square: it is refused, or its queen is popped.
	s.at = chess.Square{Row: s.rows[0], Col: w.problem.Size - 1}
	s.refused = s.attacked(s.at)
	return s.Snapshot()
}

// finishedBatches is a search with an empty stack, and by row the queens that the finished batches placed.
func (w *BatchWalk) finishedBatches() stackSearch {
	s := newStackSearch(w.problem)
	for _, row := range s.rows {
		s.byRow[row] = w.rows[row].placed
	}
	return s
}

// totals counts as if every board that is not full, the empty one too, had tried its whole next row.
func (w *BatchWalk) totals(s *stackSearch) state.Totals {
	var placed int64
	for _, inRow := range s.byRow {
		placed += inRow
	}
	return state.Totals{
		Tried:      int64(w.problem.Size) * (1 + placed - w.Solutions),
		Placed:     placed,
		Backtracks: placed - int64(len(s.stack)),
		Solutions:  w.Solutions,
	}
}

// placedUpTo counts the queens that the batch places, up to and including a column of one of its boards.
func (b *batch) placedUpTo(at, col int) int64 {
	placed := bits.OnesCount32(b.boards[at].safe << (chess.MaxSize - 1 - col))
	for _, earlier := range b.boards[:at] {
		placed += bits.OnesCount32(earlier.safe)
	}
	return int64(placed)
}
