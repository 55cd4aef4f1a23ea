package statespace_test

import (
	"slices"
	"testing"

	"boardwalk/solver/internal/asktest"
	"boardwalk/solver/search"
	"boardwalk/solver/statespace"
)

type frame = search.Frame[statespace.Snapshot]

func TestEveryKindOfQuestionAgainstTheOracle(t *testing.T) {
	asked := asktest.Tally{}
	seed := uint64(0)
	eachSearch(20, func(algorithm statespace.Algorithm, problem statespace.Problem) {
		seed++
		o := consult(algorithm, problem)
		traced := algorithm.For(problem)
		judge := func(question search.Question, choice search.Choice, frames []frame) bool {
			now := frames[0].State
			switch {
			case question.Kind == search.AskWaiting:
				return slices.Contains(o.waiting[now.Expanded-1], statespace.State(choice.Card.State[0]))
			case question.Kind == search.AskNext && !algorithm.Deepening:
				return now.Frontier[choice.Mark] == frames[1].State.Current
			}
			made := o.children[now.Generated]
			if question.About[0] != int(made.last()) {
				t.Fatalf("%+v is not about the child %v", question, made)
			}
			switch question.Kind {
			case search.AskG:
				return asktest.Value(choice) == made.g
			case search.AskF:
				return asktest.Value(choice) == o.f(made.way)
			}
			return choice.Card.Label == made.fate
		}
		asktest.Check(t, traced, asktest.Frames(traced, problem, 30), seed, asked, judge)
	})
	asked.Require(t, search.AskNext, search.AskG, search.AskF, search.AskWaiting, search.AskChild)
}
