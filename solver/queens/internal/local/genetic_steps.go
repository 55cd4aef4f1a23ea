package local

import (
	"fmt"

	"boardwalk/solver/queens/internal/state"
)

func sayWillBreed(s state.Snapshot) string {
	if state.NotesOf(&s).Given {
		return fmt.Sprintf("The search will add %d more boards to this one, and then breed them.", populationSize-1)
	}
	return fmt.Sprintf("The search will fill %d boards %s, and then breed them.", populationSize, manner(s))
}

func sayPopulated(s state.Snapshot) string {
	return fmt.Sprintf("A board scores its pairs of queens that do not attack. The fittest has %d of %d.",
		s.Board.Score(), s.Board.BestScore())
}

func sayRepopulated(s state.Snapshot) string {
	return fmt.Sprintf("Too many children without a solution, so restart with %d new boards.",
		len(s.Breeding.Population))
}

func sayMated(s state.Snapshot) string {
	parents := s.Breeding.Parents
	return fmt.Sprintf("Parents A and B score %d and %d. A fitter board is likelier to be picked.",
		parents[0].Score, parents[1].Score)
}

func sayCrossed(s state.Snapshot) string {
	return fmt.Sprintf("Cut below row %d: the child has A's top and B's bottom, and scores %d.",
		s.Breeding.Cut-1, s.Breeding.Child.Score)
}

func sayMutated(s state.Snapshot) string {
	return fmt.Sprintf("A mutation moves row %d's queen to column %d, and the child now scores %d.",
		s.At.Row, s.At.Col, s.Breeding.Child.Score)
}

func sayReplaced(s state.Snapshot) string {
	return fmt.Sprintf("The child, which scores %d, replaces the least fit board, which scores %d.",
		s.Breeding.Child.Score, state.NotesOf(&s).ReplacedScore)
}
