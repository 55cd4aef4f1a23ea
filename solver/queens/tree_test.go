package queens

import (
	"testing"

	"boardwalk/solver/tree"
)

func TestAConstraintTreeHasEveryQueenAndEndsOnlyInDeadEndsAndSolutions(t *testing.T) {
	for placed, algorithm := range map[int]Algorithm{
		1724: PlainForwardChecking, 1360: ForwardChecking, 738: ArcConsistency,
	} {
		recorded := algorithm.Tree(t.Context(), Problem{Size: 8}, tree.Options{})
		whole := recorded.Whole()
		if recorded.Len() != placed+1 || len(whole.Solutions(tree.None)) != 92 {
			t.Errorf("%s has %d nodes, want the root and %d", algorithm, recorded.Len(), placed)
		}
		for id := range tree.ID(recorded.Len()) {
			fate := whole.Fate(id)
			if ends := fate == tree.DeadEnd || fate == tree.Solution; ends != (recorded.Size(id) == 1) {
				t.Fatalf("%s: node %d is %s, with %d below", algorithm, id, fate, recorded.Size(id)-1)
			}
		}
	}
}
