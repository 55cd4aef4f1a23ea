package mark

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"

	"boardwalk/solver/mark/internal/bugs"
	"boardwalk/solver/queens"
	"boardwalk/solver/queens/count"
	"boardwalk/solver/queens/index"
)

// The true solutions are counted, and listed only as far as a report needs.

func (m *queensMarker) totalsOf(size int, fixed []queens.Square) count.Totals {
	totals, known := m.totals[size]
	if known {
		return totals
	}
	totals = count.Solutions(m.ctx, size, fixed, m.Counting, nil)
	if len(fixed) > 0 { // fixed queens break the symmetry, so the classes can only be listed
		m.list(func(found queens.Streamed) bool {
			if found.Unique {
				totals.Unique++
			}
			return true
		})
	}
	m.totals[size] = totals
	return totals
}

func (m *queensMarker) list(visit func(queens.Streamed) bool) {
	queens.Backtracking.Stream(m.ctx, m.Problem, queens.Receiver{Found: visit})
}

func (m *queensMarker) count(byClass bool) *big.Int {
	totals := m.totalsOf(m.Problem.Size, m.Problem.Fixed)
	if byClass {
		return big.NewInt(totals.Unique)
	}
	return big.NewInt(totals.All)
}

func (m *queensMarker) firstMissing(seen map[string]entry, byClass bool) (first entry) {
	m.list(func(found queens.Streamed) bool {
		if byClass && !found.Unique {
			return true
		}
		first = m.valid(slices.Clone(found.Board))
		_, known := seen[keyOf(first, byClass)]
		return known
	})
	return first
}

func (m *queensMarker) valid(board queens.Board) entry {
	key := board.Key()
	return entry{shown: key, key: key, class: board.Least().Key(), spot: &Spot{Queens: board.Queens()}}
}

func (m *queensMarker) listed(e entry) *Spot { return m.inSolve(e, m.Unique) }

// inSolve finds a solution in Solve mode, in the list or beside the rest of its class. It is nil if that is too far.
func (m *queensMarker) inSolve(e entry, withClass bool) *Spot {
	const farthest = 50_000
	var spot *Spot
	var number int64
	if m.Problem.Size > LargestQueens {
		return nil
	}
	board := boardOf(e)
	m.list(func(found queens.Streamed) bool {
		number++
		if slices.Equal(found.Board, board) {
			spot = &Spot{At: number}
		}
		return spot == nil && number < farthest
	})
	if spot != nil && withClass {
		spot.Flags = []string{"--class"}
	}
	return spot
}

func boardOf(e entry) queens.Board { return queens.NewBoard(len(e.spot.Queens), e.spot.Queens...) }

var symmetryNames = [queens.Symmetries]string{
	"", "a quarter turn to the left", "a half turn", "a quarter turn to the right",
	"a mirror from top to bottom", "a mirror in the rising diagonal", "a mirror from left to right",
	"a mirror in the falling diagonal",
}

func (m *queensMarker) link(first, second entry) string {
	for symmetry, image := range boardOf(first).Images {
		if image.Key() == second.key {
			return fmt.Sprintf("%s turns %s into it", symmetryNames[symmetry], first.shown)
		}
	}
	return ""
}

// classOf numbers a solution's class, as the handout does.
func (m *queensMarker) classOf(board queens.Board) int64 {
	const largestListed = 12
	least := board.Least()
	if m.Problem.Size > largestListed {
		if m.index == nil {
			m.index = index.Build(m.ctx, m.Problem.Size, m.Counting.Threads, func(float64) {})
		}
		if m.index == nil {
			return 0
		}
		return m.index.Number(least, true)
	}
	if m.classes == nil {
		m.classes = map[string]int64{}
		m.list(func(found queens.Streamed) bool {
			if found.Unique {
				m.classes[found.Board.Key()] = found.Class
			}
			return true
		})
	}
	return m.classes[least.Key()]
}

func (m *queensMarker) explain(entries []entry, byClass bool) string {
	var all, wrong [][]queens.Square
	var boards []queens.Board
	for _, e := range entries {
		all = append(all, e.spot.Queens)
		if !e.isValid() {
			wrong = append(wrong, e.spot.Queens)
		} else {
			boards = append(boards, boardOf(e))
		}
	}
	if len(m.Problem.Fixed) > 0 {
		return bugs.SharedLine(wrong)
	}
	if wrong == nil {
		if cause := m.explainValid(boards, byClass); cause != "" {
			return cause
		}
	}
	onlyFirst := len(entries) == 1 && wrong != nil
	cause := bugs.Queens(m.Problem.Size, all, onlyFirst)
	shared := bugs.SharedLine(wrong)
	if cause != "" && shared != "" {
		return cause + "; " + shared
	}
	return cmp.Or(cause, shared)
}

// explainValid names the bug of a list whose boards are all solutions.
func (m *queensMarker) explainValid(boards []queens.Board, byClass bool) string {
	if m.One {
		return ""
	}
	all := m.count(false).Int64()
	if byClass {
		if int64(len(boards)) > m.count(true).Int64() {
			return bugs.QueensSymmetry(boards, all)
		}
		return ""
	}
	inRightHalf := func(board queens.Board) bool { return 2*board[0] >= len(board) }
	if len(boards) > 1 && 2*int64(len(boards)) >= all && !slices.ContainsFunc(boards, inRightHalf) {
		return "mirrors are forgotten: the first queen stays in the left half, and no mirror image is printed"
	}
	return ""
}
