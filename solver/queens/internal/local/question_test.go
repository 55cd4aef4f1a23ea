package local

import (
	"math"
	"strings"
	"testing"

	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/state"
	"boardwalk/solver/search"
)

// eachQuestion visits the questions of a search's first steps, with the frames before and after each.
func eachQuestion(t *testing.T, algorithm traceable, visit func(q search.Question, now, next state.Snapshot)) {
	asked := 0
	for seed := range uint64(10) {
		frames := framesOfLocal(algorithm, chess.Problem{Size: 8, Seed: seed, Sideways: int(seed % 3)}, 150)
		for i, now := range frames[:len(frames)-1] {
			q, ok := algorithm.Ask(now, frames[i+1:])
			if !ok {
				continue
			}
			asked++
			if len(q.Choices) < 2 || len(q.Choices) > search.MostChoices {
				t.Fatalf("%+v does not fit", q)
			}
			visit(q, now.State, frames[i+1].State)
		}
	}
	if asked < 50 {
		t.Errorf("%s asks only %d questions", algorithm, asked)
	}
}

func TestTheRightMoveIsTheOneMadeAndNoWrongOneTiesWithIt(t *testing.T) {
	for _, algorithm := range []traceable{HillClimbing, MinConflicts} {
		eachQuestion(t, algorithm, func(q search.Question, now, next state.Snapshot) {
			made := search.NoMark
			if next.At != chess.Nowhere {
				made = next.At.Row*8 + next.At.Col
			}
			for i, choice := range q.Choices {
				if (choice.Mark == made) != (i == q.Answer) {
					t.Fatalf("%s moves to %v, but asks %+v", algorithm, next.At, q)
				}
				if made == search.NoMark || choice.Mark == search.NoMark || i == q.Answer {
					continue
				}
				offered := chess.Square{Row: choice.Mark / 8, Col: choice.Mark % 8}
				other := chess.NewBoard(8, append(now.Board.Queens(), offered)...)
				if attackingPairs(other) <= attackingPairs(next.Board) {
					t.Fatalf("%s calls %q wrong on %v", algorithm, choice.Text, now.Board)
				}
			}
		})
	}
}

func TestAnnealingsQuestionHasTheTrueChance(t *testing.T) {
	eachQuestion(t, Annealing, func(q search.Question, now, _ state.Snapshot) {
		moved := chess.NewBoard(8, append(now.Board.Queens(), now.At)...)
		chance := math.Exp(float64(attackingPairs(now.Board)-attackingPairs(moved)) / now.Cooling.Temperature)
		limits := []float64{math.Inf(1), 1, 0.1, 0.01, 0}
		if chance >= limits[q.Answer] || chance < limits[q.Answer+1] {
			t.Fatalf("the chance is %f, but the answer is %q", chance, q.Choices[q.Answer].Text)
		}
	})
}

func TestGeneticSearchsQuestionsFollowItsSteps(t *testing.T) {
	eachQuestion(t, Genetic, func(q search.Question, now, next state.Snapshot) {
		breeding := next.Breeding
		want := breeding.Parents[0].Board.Key()[:breeding.Cut] + breeding.Parents[1].Board.Key()[breeding.Cut:]
		if strings.Contains(q.Text, "mutates") {
			switch gain := attackingPairs(now.Breeding.Child.Board) - attackingPairs(breeding.Child.Board); {
			case gain > 0:
				want = "the score rises"
			case gain < 0:
				want = "the score falls"
			default:
				want = "the score stays the same"
			}
		}
		if got := q.Choices[q.Answer].Text; got != want {
			t.Fatalf("%s %q, want %q", q.Text, got, want)
		}
	})
}
