package complete

import (
	"testing"

	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/state"
	"boardwalk/solver/search"
)

func TestPermutationTestsEveryOrder(t *testing.T) {
	last, _ := Permutation.Drive(t.Context(), chess.Problem{Size: 8}, search.Watch[state.Snapshot]{})
	if last.Tried != 40320 || last.Solutions != 92 {
		t.Errorf("%d of %d", last.Solutions, last.Tried)
	}
}
