package mark

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"boardwalk/solver/queens"
	"boardwalk/solver/text"
)

// LargestQueens is the largest size whose answer fits in a file that can be read.
const LargestQueens = 16

// queensMarker holds the true solutions of one problem.
type queensMarker struct {
	problem queens.Problem
	truth   *queens.Catalog
	unique  bool
}

// Queens marks lists of solutions against all the true ones, which are in lexicographic order.
func Queens(problem queens.Problem, truth *queens.Catalog, unique bool) Marker {
	return queensMarker{problem, truth, unique}.mark
}

func (m queensMarker) mark(contents string) Report {
	file := readQueens(contents, m.problem.Size)
	if len(file.drawn) > 0 { // the numbers of the columns, above a board, are no solution
		file.rest = slices.DeleteFunc(file.rest, func(p placement) bool {
			return p.rows == nil && slices.IsSorted(p.cols)
		})
	}
	// A program may print each solution in two ways. The fuller one is the answer; the other must only be valid.
	answers, others := file.drawn, file.rest
	switch {
	case len(file.mapped) > 0:
		answers = file.mapped
		others = nil
	case len(others) > len(answers):
		answers, others = others, answers
	case len(answers) == 0:
		return withoutAnswers(contents, "solution", "02413 or a drawn board", m.truth.Len(m.unique))
	}
	// The handout's "unique" prints the whole map, which is then marked whole.
	byClass := m.unique && (len(file.mapped) == 0 || 2*int64(len(answers)) <= m.truth.Len(true)+m.truth.Len(false))
	set := newAnswerSet("solution", byClass)
	base := baseOf(slices.Concat(answers, others), m.problem.Size)
	keyOf := func(board queens.Board) string {
		if byClass {
			board = board.Least()
		}
		return board.Key()
	}
	var labelled []claim
	for _, p := range answers {
		if board := m.read(set, p, base); board != nil {
			set.add(p.line, board.Key(), keyOf(board))
			if p.label != "" || p.class > 0 {
				labelled = append(labelled, claim{p, board})
			}
		}
	}
	for _, p := range others {
		m.read(set, p, base)
	}
	m.checkLabels(&set.findings, labelled, byClass)
	return set.finish(big.NewInt(m.truth.Len(byClass)), func(yield func(string, string) bool) {
		for n := int64(1); n <= m.truth.Len(byClass); n++ {
			if board := m.truth.At(n, byClass).Board; !yield(keyOf(board), board.Key()) {
				return
			}
		}
	})
}

// read returns a placement's board, or nil after it has reported why that is no solution.
func (m queensMarker) read(set *answerSet, p placement, base int64) queens.Board {
	squares := p.squares(base)
	why := p.flaw
	if why == "" {
		why = m.flawIn(squares)
	}
	if why == "" {
		return queens.NewBoard(m.problem.Size, squares...)
	}
	shown := "the board"
	if p.rows == nil {
		columns := make([]string, len(p.cols))
		for i, col := range p.cols {
			columns[i] = strconv.FormatInt(col, 10)
		}
		shown = text.Shorten(strings.Join(columns, map[bool]string{true: ","}[len(columns) > 9]))
	}
	set.invalid(p.line, shown, why)
	return nil
}

func (m queensMarker) flawIn(squares []queens.Square) string {
	size := m.problem.Size
	if len(squares) != size {
		return fmt.Sprintf("it has %s, not %d", text.Count(len(squares), "queen"), size)
	}
	if err := queens.CheckPeace(squares, size); err != nil {
		return err.Error()
	}
	for _, fixed := range m.problem.Fixed {
		if !slices.Contains(squares, fixed) {
			return "it lacks the fixed queen on " + fixed.String()
		}
	}
	return ""
}
