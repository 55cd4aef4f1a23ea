package slider

import (
	"slices"
	"testing"

	"boardwalk/solver/internal/asktest"
	"boardwalk/solver/search"
)

// countedByHand is the h of a board of three columns whose goal is 123456780.
func countedByHand(h Heuristic, tiles []int) (sum float64) {
	cost := byBlocks
	if h == Misplaced {
		cost = byAway
	}
	for cell, tile := range tiles {
		if tile != Gap {
			sum += cost(cell, tile-1)
		}
	}
	return sum
}

// waitingAfter lists the boards that have joined the frontier and not left it, as the steps tell.
func waitingAfter(frames []search.Frame[Snapshot]) map[Board]bool {
	waiting := map[Board]bool{}
	for _, frame := range frames {
		delete(waiting, frame.State.Current.Board)
		for _, child := range frame.State.Children {
			if child.Fate == Added || child.Fate == Cheaper {
				waiting[child.Board] = true
			}
		}
	}
	return waiting
}

func TestEveryKindOfQuestionAgainstACountByHand(t *testing.T) {
	asked := asktest.Tally{}
	for seed, start := range []string{"413726580", "813402765", "867254301", "123405786"} {
		for _, algorithm := range Algorithms {
			problem := problemOf(t, start)
			problem.Heuristic = []Heuristic{Manhattan, Misplaced}[seed%2]
			traced := algorithm.For(problem)
			if traced.Ask == nil {
				continue
			}
			all := asktest.Frames(traced, problem, 120)
			judge := func(question search.Question, choice search.Choice, frames []search.Frame[Snapshot]) bool {
				now, next := frames[0].State, frames[1].State
				switch {
				case question.Kind == search.AskWaiting:
					return waitingAfter(all[:frames[0].Step+1])[now.Goal.Arranged(choice.Card.State)]
				case question.Kind == search.AskH:
					return asktest.Value(choice) == countedByHand(problem.Heuristic, question.About)
				case choice.Card.State != nil:
					return slices.Equal(choice.Card.State, next.Current.Board.Tiles())
				}
				f := float64(now.Current.G + 1)
				if algorithm.Informed {
					f += countedByHand(problem.Heuristic, question.About)
				}
				switch {
				case question.Kind == search.AskF:
					return asktest.Value(choice) == f
				case f > float64(now.Bound):
					return choice.Card.Label == "cut it"
				}
				return choice.Card.Label == "visit it"
			}
			asktest.Check(t, traced, all, uint64(seed), asked, judge)
		}
	}
	asked.Require(t, search.AskNext, search.AskH, search.AskF, search.AskWaiting)
}
