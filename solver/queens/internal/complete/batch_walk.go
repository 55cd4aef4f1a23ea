package complete

import (
	"math/bits"

	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/state"
	"boardwalk/solver/search"
)

// BatchSize is how many boards of one row are extended together.
const BatchSize = 1024

// partial is a board whose top rows are filled, as bit masks over the next row.
type partial struct {
	columns, left, right uint32 // the squares attacked along each kind of line
	safe                 uint32
}

// batch is a run of boards, in lexicographic order, that wait for a queen in the same row.
type batch struct {
	boards  [BatchSize + 1]partial // extend reads one board ahead
	parents [BatchSize]uint16      // where each came from, in the batch of the row above
	count   int
	next    int    // the first board that is not wholly extended
	untried uint32 // its safe squares that are left
	allowed uint32 // the squares of this row that the fixed queens leave
	fixed   bool   // the only allowed square is a fixed queen's
	placed  int64  // queens put in this row by the earlier batches
}

// BatchWalk visits the boards that backtracking visits, but extends a batch of
// them at a time. Plain backtracking spends its time on branches that the
// processor guesses wrong, and extending a batch needs none. Each batch is
// finished before the next of its row, so the solutions keep their order.
type BatchWalk struct {
	problem chess.Problem
	rows    []batch
	Found   func(chess.Board) bool // false stops the walk
	Poll    func() bool            // called between batches; false stops the walk

	board     chess.Board
	row, at   int // the walk stands at rows[row].boards[at]
	solved    bool
	Solutions int64
}

// NewBatchWalk prepares a problem that has a free row. Set Found and Poll before Run.
func NewBatchWalk(problem chess.Problem) *BatchWalk {
	w := &BatchWalk{problem: problem, rows: make([]batch, problem.Size), board: make(chess.Board, problem.Size)}
	open := uint32(uint64(1)<<problem.Size - 1)
	for _, queen := range problem.Fixed {
		open &^= 1 << queen.Col
	}
	for row := range w.rows {
		w.rows[row].allowed = open &^ chess.Diagonals(problem.Fixed, row)
	}
	for _, queen := range problem.Fixed {
		w.rows[queen.Row].allowed = 1 << queen.Col
		w.rows[queen.Row].fixed = true
	}
	return w
}

// Run walks to the end, or until it is stopped.
func (w *BatchWalk) Run() (state.Snapshot, search.Outcome) {
	top := &w.rows[0]
	top.boards[0].safe = top.allowed
	if top.allowed != 0 {
		top.count = 1
	}
	if !w.finish(0) {
		return w.Snapshot(), search.Stopped
	}
	return w.lastSnapshot(), search.Exhausted
}

// finish reports every solution under the batch of a row. False means that it was stopped.
func (w *BatchWalk) finish(row int) bool {
	b := &w.rows[row]
	if b.count == 0 {
		return true
	}
	w.row = row
	w.at = 0
	w.solved = false
	if !b.fixed && !w.Poll() {
		return false
	}
	if row == len(w.rows)-1 {
		return w.report(b)
	}
	b.next = 0
	b.untried = b.boards[0].safe
	var placed int64
	for b.next < b.count {
		placed += b.extend(&w.rows[row+1])
		if !w.finish(row + 1) {
			return false
		}
	}
	b.placed += placed
	return true
}

// extend fills the batch below with the next children that have a safe square,
// and returns how many queens it placed, dead ends included.
func (b *batch) extend(below *batch) (placed int64) {
	next := uint(b.next)
	untried := b.untried
	count := min(uint(b.count), BatchSize) // the min spares the checks of bounds
	allowed := below.allowed
	var kept uint
	for next < count && kept < BatchSize {
		parent := &b.boards[next]
		following := b.boards[next+1].safe
		rest := untried & (untried - 1)
		queen := untried ^ rest
		columns := parent.columns | queen
		left := (parent.left | queen) << 1
		right := (parent.right | queen) >> 1
		safe := allowed &^ (columns | left | right)
		below.boards[kept] = partial{columns, left, right, safe}
		below.parents[kept] = uint16(next)
		kept += oneUnlessZero(safe) // a dead end is overwritten
		placed++

		// Move on to the next board if this one is used up.
		usedUp := (int64(rest) - 1) >> 63 // -1, which is all ones, or 0
		untried = rest | following&uint32(usedUp)
		next -= uint(usedUp)
	}
	b.next = int(next)
	b.untried = untried
	below.count = int(kept)
	return placed
}

// oneUnlessZero is arithmetic, because the compiler would turn an if into a branch in extend.
func oneUnlessZero(mask uint32) uint { return uint(-uint64(mask) >> 63) }

// report hands over a batch of the last row, where each board has just one safe square.
func (w *BatchWalk) report(b *batch) bool {
	w.solved = true
	for at := range b.count {
		w.at = at
		w.Solutions++
		w.board[w.row] = bits.TrailingZeros32(b.boards[at].safe)
		child := at
		for row := w.row; row > 0; row-- {
			child, w.board[row-1] = w.parent(row, child)
		}
		if !w.Found(w.board) {
			return false
		}
	}
	b.placed += int64(b.count)
	return true
}

// parent returns where a board's parent stands in the row above, and the column of the queen that it was given.
func (w *BatchWalk) parent(row, at int) (parent, col int) {
	b := &w.rows[row]
	parent = int(b.parents[at])
	return parent, bits.TrailingZeros32(b.boards[at].columns ^ w.rows[row-1].boards[parent].columns)
}
