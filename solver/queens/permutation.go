package queens

import (
	"fmt"
	"slices"
	"strconv"

	"boardwalk/solver/permute"
	"boardwalk/solver/search"
	"boardwalk/solver/text"
)

// Permutation gives each row a different column, in every order, and only then
// looks at the diagonals. It never prunes, which is what backtracking improves on.
var Permutation = Algorithm{MaxSize: MaxSize, Complete: true, Algorithm: traceable{
	Name:  "permutation",
	Title: "Permutation",
	About: "every order of the columns, tested when whole",
	Code:  slices.Delete(permute.Code("test diagonals"), skipLine-1, skipLine),
	Steps: permutationSteps(),
	Ask:   permute.Ask(walkOf),
	New:   newPermuter,
}}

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

func walkOf(s Snapshot) permute.Snapshot { return *s.Walk }

// permuter walks the orders of the free columns over the free rows.
type permuter struct {
	*permute.Walk
	problem    Problem
	rows, cols []int
	fixed      lines
}

func newPermuter(problem Problem) search.Run[Snapshot] {
	p := &permuter{problem: problem, rows: problem.freeRows(), fixed: linesOf(problem.Fixed)}
	var names []string
	for col := range problem.Size {
		if !problem.fixesColumn(col) {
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
		queen := Square{p.rows[place], p.cols[item]}
		if taken.attack(queen) {
			return false
		}
		taken = taken.toggle(queen)
	}
	return true
}

func (p *permuter) Snapshot() Snapshot {
	walk := p.Walk.Snapshot()
	s := Snapshot{
		Totals:   Totals{Tried: walk.Leaves, Solutions: walk.Solutions},
		Walk:     &walk,
		Progress: walk.Progress(),
		Board:    NewBoard(p.problem.Size, p.problem.Fixed...),
		Fixed:    p.problem.Fixed,
		At:       Nowhere,
		Own:      []search.Counter{{Name: "swaps", Value: walk.Swaps}},
	}
	for place, item := range walk.Order {
		s.Board[p.rows[place]] = p.cols[item]
	}
	if walk.AtLeaf() {
		_, s.At, s.Refused = Clash(s.Board.Queens())
	}
	return s
}

func sayLeaf(s Snapshot) string {
	if attacker, found := s.Attacker(); s.Refused && found {
		return fmt.Sprintf("A leaf, but the queen in row %d is attacked by the one in row %d, along a diagonal.",
			s.At.Row, attacker.Row)
	}
	return fmt.Sprintf("A leaf where no two queens share a diagonal: solution %s is %s.",
		text.Number(s.Solutions), text.Shorten(s.Board.Key()))
}
