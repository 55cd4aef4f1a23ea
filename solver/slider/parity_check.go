package slider

import (
	"boardwalk/solver/search"
	"boardwalk/solver/tree"
)

const oddParity search.Action = 1

// parityCheck is traced in place of a search that would never end.
var parityCheck = traceable{
	Title: "Parity",
	Code:  []string{"count the pairs out of order", "if the parity is odd:", "  there is no solution"},
	Steps: []step{
		search.Start: {Name: "start", Line: 1, Say: sayParityFirst},
		oddParity:    {Name: "parity", Line: 3, Say: sayParity},
	},
	New: func(p Problem) search.Run[Snapshot] { return parityRun(p) },
}

type parityRun Problem

func (p parityRun) Search(probe *search.Probe) search.Outcome {
	parity := ParityOf(p.Start, p.Goal) // count the pairs out of order
	if !parity.Solvable() {             // if the parity is odd:
		probe.Step(oddParity) // there is no solution
		return search.Exhausted
	}
	return search.Stopped // parity finds no path
}

func (p parityRun) Snapshot() Snapshot {
	return Snapshot{Goal: p.Goal, Current: Node{Board: p.Start}, Structure: "frontier"}
}

// Record has only the start, which parity shows to lead nowhere.
func (parityRun) Record(r *tree.Recorder) func(search.Action) {
	root := r.Add(tree.None, tree.Move{})
	return func(search.Action) { r.EndIn(root, tree.DeadEnd) }
}

func sayParityFirst(Snapshot) string {
	return "This search could not end on an unsolvable board, so parity is checked first."
}

func sayParity(s Snapshot) string { return ParityOf(s.Current.Board, s.Goal).Explain() }
