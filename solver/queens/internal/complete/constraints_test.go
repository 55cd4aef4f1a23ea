package complete

import (
	"slices"
	"strings"
	"testing"

	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/state"
	"boardwalk/solver/search"
)

func TestQueensPlacedByEachConstraintIdea(t *testing.T) {
	placed := func(algorithm traceable, size int, watch search.Watch[state.Snapshot]) int64 {
		last, _ := algorithm.Drive(t.Context(), chess.Problem{Size: size}, watch)
		return last.Placed
	}
	first := search.Watch[state.Snapshot]{Solution: func(state.Snapshot) bool { return false }}
	all := search.Watch[state.Snapshot]{}
	for _, row := range []struct {
		algorithm                    traceable
		first8, all8, all12, first20 int64
	}{
		{Backtracking, 113, 2056, 856_188, 199_635},
		{PlainForwardChecking, 88, 1724, 641_974, 145_151},
		{ForwardChecking, 75, 1360, 416_828, 145},
		{ArcConsistency, 20, 738, 184_886, 52},
	} {
		got := []int64{placed(row.algorithm, 8, first), placed(row.algorithm, 8, all)}
		want := []int64{row.first8, row.all8}
		if !testing.Short() {
			got = append(got, placed(row.algorithm, 12, all), placed(row.algorithm, 20, first))
			want = append(want, row.all12, row.first20)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s places %v, want %v", row.algorithm, got, want)
		}
	}
}

func everyFrame(algorithm traceable, problem chess.Problem) []frame {
	frames := []frame{{State: algorithm.New(problem).Snapshot()}}
	algorithm.Trace(problem, 1, func(f frame) bool {
		frames = append(frames, f)
		return true
	})
	return frames
}

func squaresOf(size int) (squares []chess.Square) {
	for at := range size * size {
		squares = append(squares, chess.Square{Row: at / size, Col: at % size})
	}
	return squares
}

func hasSupport(s state.Snapshot, square chess.Square, row int) bool {
	for col := range s.Board {
		if other := (chess.Square{Row: row, Col: col}); s.Domains.Has(other) && square.Line(other) == "" {
			return true
		}
	}
	return false
}

var constraintProblems = []chess.Problem{
	{Size: 1}, {Size: 3}, {Size: 7}, {Size: 8, Fixed: []chess.Square{{Row: 4, Col: 1}}},
}

func TestForwardCheckingShowsExactlyTheSafeSquares(t *testing.T) {
	for _, algorithm := range []traceable{PlainForwardChecking, ForwardChecking} {
		for _, problem := range constraintProblems {
			frames := everyFrame(algorithm, problem)
			for i, f := range frames[1:] {
				for _, square := range squaresOf(problem.Size) {
					_, attacked := square.Attacker(f.State.Board.Queens())
					free := f.State.Board[square.Row] == chess.Empty
					lost := free && attacked && frames[i].State.Domains.Has(square)
					if f.State.Domains.Has(square) != (free && !attacked) || f.State.Domains.JustLost(square) != lost {
						t.Fatalf("%s shows %s wrongly at step %d of %+v", algorithm, square, f.Step, problem)
					}
				}
			}
		}
	}
}

func TestAC3TakesTheFrontArcAndCrossesOutOnlyWhatHasNoSupport(t *testing.T) {
	for _, problem := range constraintProblems {
		frames := everyFrame(ArcConsistency, problem)
		for i, f := range frames[1:] {
			before, s := frames[i].State, f.State
			arc := s.Arcs.Taken
			if s.Arcs.Revising != (f.Action == keepRow || f.Action == trimRow) {
				t.Fatalf("step %d shows an arc that is not its own", f.Step)
			}
			waiting := before.Arcs.Waiting - 1 + s.Arcs.Requeued
			if s.Arcs.Revising && (arc != before.Arcs.Queue[0] || s.Arcs.Waiting != waiting) {
				t.Fatalf("step %d takes %s from %v, and leaves %v", f.Step, arc, before.Arcs.Queue, s.Arcs.Queue)
			}
			for _, square := range squaresOf(problem.Size) {
				lost := square.Row == arc.A && before.Domains.Has(square) && !hasSupport(before, square, arc.B)
				if s.Arcs.Revising && s.Domains.JustLost(square) != lost {
					t.Fatalf("step %d is wrong about %s", f.Step, square)
				}
				for row, col := range s.Board {
					needed := f.Action == settle && s.Domains.Has(square) && col == chess.Empty && row != square.Row
					if needed && !hasSupport(s, square, row) {
						t.Fatalf("after step %d, %s has no support in row %d", f.Step, square, row)
					}
				}
			}
		}
	}
}

func TestTheReasonToBacktrackAgreesWithTheSquaresLeft(t *testing.T) {
	frames := everyFrame(PlainForwardChecking, chess.Problem{Size: 6})
	asked := 0
	for i, now := range frames[:len(frames)-1] {
		question, ok := PlainForwardChecking.Ask(now, frames[i+1:])
		if !ok || frames[i+1].Action != popStuck {
			continue
		}
		asked++
		why := question.Choices[question.Answer].Why
		if left := now.State.Choices[now.State.At.Row]; left < 1 || !strings.Contains(why, "had its turn") {
			t.Fatalf("step %d shows %d squares left, and says: %s", now.Step, left, why)
		}
	}
	if asked == 0 {
		t.Error("no answer was to backtrack")
	}
}

func TestAConstraintQuestionHasOneRightSquare(t *testing.T) {
	for _, algorithm := range []traceable{PlainForwardChecking, ForwardChecking, ArcConsistency} {
		for _, problem := range constraintProblems {
			frames := everyFrame(algorithm, problem)
			asked := 0
			for i, next := range frames[1:] {
				question, ok := algorithm.Ask(frames[i], frames[i+1:])
				if !ok {
					continue
				}
				asked++
				for c, choice := range question.Choices {
					square := chess.Square{Row: choice.Mark / problem.Size, Col: choice.Mark % problem.Size}
					var right bool
					switch {
					case choice.Mark == search.NoMark:
						right = next.Action == popStuck || next.Action == keepRow
					case next.Action == keepRow || next.Action == trimRow:
						right = next.State.Domains.JustLost(square)
					default:
						right = next.Action != popStuck && next.State.At == square
					}
					if right != (c == question.Answer) || choice.Why == "" {
						t.Fatalf("%s at step %d asks %+v", algorithm, i, question)
					}
				}
			}
			if asked == 0 {
				t.Errorf("%s asks nothing on %+v", algorithm, problem)
			}
		}
	}
}
