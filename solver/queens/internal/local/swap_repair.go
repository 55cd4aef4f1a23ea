package local

import (
	"fmt"

	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/state"
	"boardwalk/solver/search"
)

// SwapRepair is Sosič and Gu's search. The board is always a permutation, so
// only diagonals can clash. A greedy random start leaves a few queens attacked,
// however large the board, and swaps with random rows then repair those.
var SwapRepair = traceable{
	Name:  "swap-repair",
	Title: "Swap repair",
	About: "local search for millions of queens; from the command line only",
	Steps: []step{
		search.Start: {Name: "start", Say: func(state.Snapshot) string {
			return "The search will fill the rows greedily, and then repair them."
		}},
		scatter: {Name: "scatter", Say: func(state.Snapshot) string {
			return "Every row has its own column; only the last few were placed blindly."
		}},
		repair: {Name: "swap", Say: func(s state.Snapshot) string {
			return fmt.Sprintf("A swap puts a queen on %s, and both are safe.", s.At)
		}},
		repaired: {Name: "solution", Event: search.Solution, Say: sayRepaired},
		giveUp:   {Name: "none", Say: sayUnsolvable, Stress: stressNoSolution},
		runOut:   {Name: "stuck", Say: sayRunOut, Stress: stressStuck},
	},
	New: func(p chess.Problem) search.Run[state.Snapshot] { return &swapSearch{localSearch: newLocalSearch(p)} },
}

type swapSearch struct {
	localSearch
	falling, rising []uint8 // the queens on each diagonal
	columns         []int32 // those without a fixed queen
}

func (s *swapSearch) Search(probe *search.Probe) search.Outcome {
	s.prepare()
	for {
		unchecked := s.placeGreedily()
		if !probe.Step(scatter) {
			return search.Stopped
		}
		for _, row := range unchecked {
			if !s.attacked(row) {
				continue
			}
			swapped := s.swapAway(row)
			if swapped && !probe.Step(repair) {
				return search.Stopped
			}
		}
		if s.conflicts == 0 && chess.Solved(s.board) {
			s.solutions = 1
			probe.Step(repaired)
			return search.Found
		}
		if outcome := s.endIfHopeless(probe); outcome != search.Running {
			return outcome
		}
		s.restarts++
	}
}

func (s *swapSearch) prepare() {
	s.falling = make([]uint8, 2*len(s.board))
	s.rising = make([]uint8, 2*len(s.board))
	s.columns = make([]int32, 0, len(s.rows))
	for col := range s.board {
		if !chess.FixesColumn(s.problem, col) {
			s.columns = append(s.columns, int32(col))
		}
	}
}

func (s *swapSearch) diagonals(row, col int) (falling, rising *uint8) {
	return &s.falling[col-row+len(s.board)], &s.rising[col+row]
}

func (s *swapSearch) put(row int) {
	falling, rising := s.diagonals(row, s.board[row])
	s.conflicts += int(*falling) + int(*rising)
	*falling++
	*rising++
}

func (s *swapSearch) lift(row int) {
	falling, rising := s.diagonals(row, s.board[row])
	*falling--
	*rising--
	s.conflicts -= int(*falling) + int(*rising)
}

func (s *swapSearch) attacked(row int) bool {
	falling, rising := s.diagonals(row, s.board[row])
	return *falling > 1 || *rising > 1
}

// placeGreedily gives each row in turn a random free column that is safe, while its
// tries last. It returns the rows that then had to take any. Its time goes in
// cache misses, so it works on narrow numbers and a bit for each diagonal.
func (s *swapSearch) placeGreedily() []int {
	size := len(s.board)
	falling := newBitmap(2 * size)
	rising := newBitmap(2 * size)
	safe := 0
	mostTries := len(s.rows)*31/10 + 8 // about three for each row leave only a few rows over
	for tries := mostTries; tries > 0 && safe < len(s.rows); tries-- {
		s.tried++
		other := safe + s.random.Below(len(s.rows)-safe)
		row := s.rows[safe]
		col := int(s.columns[other])
		down := uint(col - row + size)
		up := uint(col + row)
		if falling.bit(down)|rising.bit(up) == 0 { // one branch, where || would make two
			falling.set(down)
			rising.set(up)
			s.columns[safe], s.columns[other] = s.columns[other], s.columns[safe]
			safe++
		}
	}
	search.Shuffle(s.random, s.columns[safe:])
	for i, row := range s.rows {
		s.board[row] = int(s.columns[i])
	}
	clear(s.falling)
	clear(s.rising)
	s.conflicts = 0
	for row := range s.board {
		s.put(row)
	}
	if len(s.problem.Fixed) > 0 { // they were not looked at, so they may attack any row
		return s.rows
	}
	return s.rows[safe:]
}

func (s *swapSearch) swap(row, other int) {
	s.lift(row)
	s.lift(other)
	s.board[row], s.board[other] = s.board[other], s.board[row]
	s.put(row)
	s.put(other)
}

// swapAway looks for a swap that leaves both queens safe.
func (s *swapSearch) swapAway(row int) bool {
	const mostTries = 7000
	for range min(mostTries, 4*len(s.rows)) {
		s.tried++
		other := s.randomRow()
		if other == row {
			continue
		}
		s.swap(row, other)
		if !s.attacked(row) && !s.attacked(other) {
			s.moves++
			s.at = chess.Square{Row: row, Col: s.board[row]}
			return true
		}
		s.swap(row, other)
	}
	return false
}

// Snapshot leaves the board out until it is solved, since it may have millions of rows.
func (s *swapSearch) Snapshot() state.Snapshot {
	snapshot := s.snapshotWithoutBoard()
	if s.solutions > 0 {
		snapshot.Board = s.board
	}
	return snapshot
}

// bitmap is a long row of bits.
type bitmap []uint64

func newBitmap(length int) bitmap { return make(bitmap, length/64+1) }

func (b bitmap) bit(i uint) uint64 { return b[i/64] >> (i % 64) & 1 }

func (b bitmap) set(i uint) { b[i/64] |= 1 << (i % 64) }
