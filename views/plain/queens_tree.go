package plain

import (
	"strconv"
	"strings"

	"boardwalk/solver/queens"
	"boardwalk/solver/tree"
)

// QueensTree writes a state as each row's column, with a dot, or null, for a row that has no queen yet.
func QueensTree(t queens.Tree) Tree {
	words := func(id tree.ID) string {
		var columns []string
		for _, col := range t.Board(id) {
			if col == queens.Empty {
				columns = append(columns, ".")
			} else {
				columns = append(columns, strconv.Itoa(col))
			}
		}
		return strings.Join(columns, " ")
	}
	return oneRowTree(t.Tree, words, func(id tree.ID) string {
		columns := make([]*int, t.Problem.Size)
		for _, queen := range t.Board(id).Queens() {
			columns[queen.Row] = &queen.Col
		}
		return toJSON(columns)
	})
}
