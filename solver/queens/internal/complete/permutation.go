package complete

import (
	"fmt"
	"slices"
	"strconv"

	"boardwalk/solver/permute"
	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/state"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// Permutation gives each row a different column, in every order, and only then
// looks at the diagonals. It never prunes, which is what backtracking improves on.
var Permutation = traceable{
	Name:   "permutation",
	Title:  "Permutation",
	About:  "every order of the columns, tested when whole",
	Code:   slices.Delete(permute.Code("test diagonals"), skipLine-1, skipLine),
	Steps:  permutationSteps(),
	Ask:    permute.Ask(walkOf),
	Askers: permute.Askers(walkOf),
	New:    newPermuter,
}

// skipLine is the line of the walk's pseudocode that skips a repeated item.
// Columns never repeat, so the permutation search leaves it out.
const skipLine = 3

func permutationSteps() []step {
	steps := permute.Steps(walkOf, sayLeaf)
	for i := range steps {
		step := &steps[i]
		switch {
		case step.Line == skipLine:
			step.Line = 0
		case step.Line > skipLine:
			step.Line--
		case step.Name == "leaf" && step.Event != search.Solution:
			step.Stress = stressAttacked
		}
	}
	return steps
}

func walkOf(s state.Snapshot) permute.Snapshot { return *s.Walk }

// permuter walks the orders of the free columns over the free rows.
type permuter struct {
	*permute.Walk
	problem    chess.Problem
	rows, cols []int
	fixed      lines
}

func newPermuter(problem chess.Problem) search.Run[state.Snapshot] {
	p := &permuter{problem: problem, rows: chess.FreeRows(problem), fixed: linesOf(problem.Fixed)}
	var names []string
	for col := range problem.Size {
		if !chess.FixesColumn(problem, col) {
			p.cols = append(p.cols, col)
			names = append(names, strconv.Itoa(col))
		}
	}
	p.Walk = permute.NewWalk(permute.ItemsOf(names), p.noneAttacked)
	return p
}

func (p *permuter) noneAttacked(order []int) bool {
	// walk(k): at the end, test diagonals
	taken := p.fixed
	for place, item := range order {
		queen := chess.Square{Row: p.rows[place], Col: p.cols[item]}
		if taken.attack(queen) {
			return false
		}
		taken = taken.toggle(queen)
	}
	return true
}

func (p *permuter) Snapshot() state.Snapshot {
	walk := p.Walk.Snapshot()
	s := state.Snapshot{
		Totals:   state.Totals{Tried: walk.Leaves, Solutions: walk.Solutions},
		Walk:     &walk,
		Progress: walk.Progress(),
		Board:    chess.NewBoard(p.problem.Size, p.problem.Fixed...),
		Fixed:    p.problem.Fixed,
		At:       chess.Nowhere,
		Own:      []search.Counter{{Name: "swaps", Value: walk.Swaps}},
	}
	for place, item := range walk.Order {
		s.Board[p.rows[place]] = p.cols[item]
	}
	if walk.AtLeaf() {
		_, s.At, s.Refused = chess.Clash(s.Board.Queens())
	}
	return s
}

func sayLeaf(s state.Snapshot) string {
	if attacker, found := s.Attacker(); s.Refused && found {
		return fmt.Sprintf("A leaf, but the queen in row %d is attacked by the one in row %d, along a diagonal.",
			s.At.Row, attacker.Row)
	}
	return fmt.Sprintf("A leaf where no two queens share a diagonal: solution %s is %s.",
		text.Number(s.Solutions), text.Shorten(s.Board.Key()))
}
