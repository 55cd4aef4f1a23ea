package queens

import (
	"fmt"
	"slices"

	"boardwalk/solver/search"
)

// SwapRepair is Sosič and Gu's search. The board is always a permutation, so
// only diagonals can clash. A greedy random start leaves a few queens attacked,
// however large the board, and swaps with random rows then repair those.
var SwapRepair = Algorithm{MaxSize: 10_000_000, Algorithm: script{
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
}

func (s *swapSearch) Search(probe *search.Probe) search.Outcome {
	for s.deal(); ; s.restarts++ {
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

// deal gives the free columns to the free rows, in order.
func (s *swapSearch) deal() {
	s.rows, s.falling, s.rising = freeRows(s.problem), make([]uint8, 2*len(s.board)), make([]uint8, 2*len(s.board))
	col := 0
	for _, row := range s.rows {
		for slices.ContainsFunc(s.problem.Fixed, func(queen Square) bool { return queen.Col == col }) {
			col++
		}
		s.board[row], col = col, col+1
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
// tries last. It returns the rows that then had to take any.
func (s *swapSearch) scatter() []int {
	clear(s.falling)
	clear(s.rising)
	s.pairs = 0
	for _, queen := range s.problem.Fixed {
		s.put(queen.Row)
	}
	done, safe := 0, 0
	for tries := len(s.rows)*31/10 + 8; done < len(s.rows); tries-- {
		s.tried++
		row, other := s.rows[done], s.rows[done+s.random.Below(len(s.rows)-done)]
		if falling, rising := s.diagonals(row, s.board[other]); *falling|*rising == 0 || tries <= 0 {
			s.board[row], s.board[other] = s.board[other], s.board[row]
			if s.put(row); tries > 0 {
				safe++
			}
			done++
		}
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
