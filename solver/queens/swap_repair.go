package queens

import (
	"fmt"
	"slices"

	"boardwalk/solver/search"
)

// SwapRepair is Sosič and Gu's search. The board is always a permutation, so
// only diagonals can clash. A greedy random start leaves a few queens attacked,
// however large the board, and swaps with random rows then repair those.
var SwapRepair = Algorithm{MaxSize: 10_000_000, CommandOnly: true, Algorithm: script{
	Name:  "swap-repair",
	Title: "Swap repair",
	About: "local search for millions of queens; from the command line only",
	Steps: []step{
		search.Start: {Name: "start", Say: func(Snapshot) string { return "The search will fill the rows greedily, and then repair them." }},
		scatter:      {Name: "scatter", Say: func(Snapshot) string { return "Every row has its own column; only the last few were placed blindly." }},
		repair:       {Name: "swap", Say: func(s Snapshot) string { return fmt.Sprintf("A swap puts a queen on %s, and both are safe.", s.At) }},
		repaired:     {Name: "solution", Event: search.Solution, Say: sayRepaired},
		giveUp:       {Name: "none", Say: sayHopeless},
	},
	New: func(p Problem) search.Run[Snapshot] { return &swapSearch{localSearch: newLocalSearch(p)} },
}}

type swapSearch struct {
	localSearch
	falling, rising []uint8 // the queens on each diagonal
	columns         []int32 // those without a fixed queen
}

func (s *swapSearch) Search(probe *search.Probe) search.Outcome {
	for s.prepare(); ; s.restarts++ {
		blind := s.scatter()
		if !probe.Step(scatter) {
			return search.Stopped
		}
		for _, row := range blind {
			if s.attacked(row) && s.swapAway(row) && !probe.Step(repair) {
				return search.Stopped
			}
		}
		if s.pairs == 0 && s.board.solved() {
			s.solution = 1
			probe.Step(repaired)
			return search.Found
		}
		if s.hopeless() {
			probe.Step(giveUp)
			return search.Exhausted
		}
	}
}

func (s *swapSearch) prepare() {
	s.rows, s.falling, s.rising = freeRows(s.problem), make([]uint8, 2*len(s.board)), make([]uint8, 2*len(s.board))
	s.columns = make([]int32, 0, len(s.rows))
	for col := range s.board {
		if !slices.ContainsFunc(s.problem.Fixed, func(queen Square) bool { return queen.Col == col }) {
			s.columns = append(s.columns, int32(col))
		}
	}
}

func (s *swapSearch) diagonals(row, col int) (falling, rising *uint8) {
	return &s.falling[col-row+len(s.board)], &s.rising[col+row]
}

func (s *swapSearch) put(row int) {
	falling, rising := s.diagonals(row, s.board[row])
	s.pairs += int(*falling) + int(*rising)
	*falling, *rising = *falling+1, *rising+1
}

func (s *swapSearch) lift(row int) {
	falling, rising := s.diagonals(row, s.board[row])
	*falling, *rising = *falling-1, *rising-1
	s.pairs -= int(*falling) + int(*rising)
}

func (s *swapSearch) attacked(row int) bool {
	falling, rising := s.diagonals(row, s.board[row])
	return *falling > 1 || *rising > 1
}

// scatter gives each row in turn a random free column that is safe, while its
// tries last. It returns the rows that then had to take any. Its time goes in
// cache misses, so it works on narrow numbers and a bit for each diagonal.
func (s *swapSearch) scatter() []int {
	size := len(s.board)
	falling, rising := make([]uint64, size/32+1), make([]uint64, size/32+1)
	safe := 0
	for tries := len(s.rows)*31/10 + 8; tries > 0 && safe < len(s.rows); tries-- {
		s.tried++
		other := safe + s.random.Below(len(s.rows)-safe)
		row, col := s.rows[safe], int(s.columns[other])
		if f, r := uint(col-row+size), uint(col+row); (falling[f/64]>>(f%64)|rising[r/64]>>(r%64))&1 == 0 {
			falling[f/64], rising[r/64] = falling[f/64]|1<<(f%64), rising[r/64]|1<<(r%64)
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
	s.pairs = 0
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
	for range min(7000, 4*len(s.rows)) {
		s.tried++
		if other := s.rows[s.random.Below(len(s.rows))]; other != row {
			if s.swap(row, other); !s.attacked(row) && !s.attacked(other) {
				s.moves, s.at = s.moves+1, Square{row, s.board[row]}
				return true
			}
			s.swap(row, other)
		}
	}
	return false
}

// Snapshot leaves the board out until it is solved, since it may have millions of rows.
func (s *swapSearch) Snapshot() Snapshot {
	snapshot := s.counters()
	if s.solution > 0 {
		snapshot.Board = s.board
	}
	return snapshot
}
