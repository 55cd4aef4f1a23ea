package plain

import (
	"fmt"
	"testing"

	"boardwalk/solver/queens"
)

func TestAppendedLinesAgreeWithTheGeneralWriters(t *testing.T) {
	for size := 1; size <= 120; size++ {
		s := queens.Solution{Class: int64(size * size), Label: queens.Symmetry(size) % queens.Symmetries}
		for row := range size {
			s.Board = append(s.Board, size-1-row)
		}
		label := fmt.Sprintf("before m[%s] = #%d %s", s.Board.Key(), s.Class, s.Label)
		if got := string(AppendLabel([]byte("before "), s)); got != label {
			t.Errorf("got %s, want %s", got, label)
		}
		o := new(object).int("index", 7).ints("columns", s.Board).int("class", s.Class).text("label", s.Label.String())
		if got := string(AppendQueensJSON([]byte("before "), 7, s)); got != "before "+o.String() {
			t.Errorf("got %s, want %s", got, o)
		}
	}
}
