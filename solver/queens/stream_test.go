package queens

import (
	"context"
	"reflect"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/queens/internal/classes"
	"boardwalk/solver/queens/internal/complete"
	"boardwalk/solver/search"
)

// streamProblems are the plain boards up to a size, and seeded ones with any number of fixed queens.
func streamProblems(largest int) []Problem {
	var problems []Problem
	random := search.NewRandom(11)
	for size := 1; size <= largest; size++ {
		problems = append(problems, Problem{Size: size})
		for tries := 1; tries < 40; tries++ {
			var fixed []Square
			for range 1 + tries*tries/40 {
				more := append(slices.Clone(fixed), Square{Row: random.Below(size), Col: random.Below(size)})
				if CheckPeace(more, size) == nil {
					fixed = more
				}
			}
			problems = append(problems, Problem{Size: size, Fixed: fixed})
		}
	}
	return problems
}

// sameAsList compares the first solutions, each with its snapshot, and how the two searches end.
func sameAsList(t *testing.T, algorithm Algorithm, problem Problem, most int) {
	t.Helper()
	var want, got []Find
	wantLast, wantOutcome := algorithm.List(t.Context(), problem, Listener{Found: func(found Find) bool {
		want = append(want, found)
		return len(want) < most
	}})
	last, outcome := algorithm.Stream(t.Context(), problem, Receiver{Found: func(found Streamed) bool {
		found.Board = slices.Clone(found.Board)
		got = append(got, Find{found.Solution, found.Unique, found.Search()})
		return len(got) < most
	}})
	if len(got) != len(want) || outcome != wantOutcome || !reflect.DeepEqual(last, wantLast) {
		t.Fatalf("%+v ends %v at\n%+v, want %v at\n%+v", problem, outcome, last, wantOutcome, wantLast)
	}
	for i := range want {
		if !reflect.DeepEqual(got[i], want[i]) {
			t.Fatalf("%+v: solution %d is\n%+v, want\n%+v", problem, i+1, got[i], want[i])
		}
	}
}

func TestStreamIsPlainBacktrackingAtEverySolution(t *testing.T) {
	largest := 12
	if testing.Short() {
		largest = 10
	}
	for _, problem := range streamProblems(largest) {
		sameAsList(t, Backtracking, problem, 1<<30)
		sameAsList(t, Backtracking, problem, 3)
	}
	sameAsList(t, ForwardChecking, Problem{Size: 8}, 1<<30)
}

func TestStreamOnLargeBoards(t *testing.T) {
	sameAsList(t, Backtracking, Problem{Size: 17}, 100)
	sameAsList(t, Backtracking, Problem{Size: 20}, 2)
	solution, _ := firstOf(t, MinConflicts, Problem{Size: MaxSize, Seed: 1})
	queens := solution.Board.Queens()
	sameAsList(t, Backtracking, Problem{Size: MaxSize, Fixed: queens[:16]}, 50)
	sameAsList(t, Backtracking, Problem{Size: MaxSize, Fixed: queens[16:]}, 50)
}

func TestEveryPollIsATrueMomentOfPlainBacktracking(t *testing.T) {
	for _, problem := range streamProblems(10) {
		if len(chess.FreeRows(problem)) == 0 {
			continue
		}
		var polled []Snapshot
		walk := complete.NewBatchWalk(problem)
		walk.Found = func(Board) bool { return true }
		walk.Poll = func() bool {
			polled = append(polled, walk.Snapshot())
			return true
		}
		walk.Run()
		for _, got := range polled {
			want := Backtracking.New(problem).Snapshot()
			if steps := got.Tried + got.Backtracks; steps > 0 { // a step tries a square or pops a queen
				want, _ = Backtracking.Drive(t.Context(), problem, search.Watch[Snapshot]{Steps: steps})
			}
			if !reflect.DeepEqual(got, want) {
				t.Fatalf("%+v is polled at\n%+v, want\n%+v", problem, got, want)
			}
		}
	}
}

func TestStreamStopsBeforeItsFirstSolution(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	last, outcome := Backtracking.Stream(ctx, Problem{Size: MaxSize}, Receiver{
		Found:    func(Streamed) bool { return true },
		Progress: func(Snapshot) { cancel() },
	})
	if outcome != search.Stopped || last.Placed == 0 {
		t.Errorf("outcome %v at %+v", outcome, last.Totals)
	}
}

func TestStreamStopsAtTheMemoryLimit(t *testing.T) {
	all := func(Streamed) bool { return true }
	for memory, receiver := range map[int64]Receiver{1 << 15: {Found: all}, 1 << 20: {Found: all, Keeps: 100}} {
		_, outcome := Backtracking.Stream(t.Context(), Problem{Size: 12, Memory: memory}, receiver)
		if outcome != search.Limit {
			t.Errorf("with %d bytes the outcome is %v", memory, outcome)
		}
	}
}

// From size 14, two least boards can agree in all the rows of their keys.
func TestStreamNumbersEveryClassOfSize14(t *testing.T) {
	if testing.Short() {
		t.Skip("a long sweep")
	}
	known := classes.NewMap()
	last, _ := Backtracking.Stream(t.Context(), Problem{Size: 14}, Receiver{Found: func(got Streamed) bool {
		if want := known.Label(got.Board); got.Class != want.Class || got.Label != want.Label {
			t.Fatalf("got %+v, want %+v", got.Solution, want)
		}
		return true
	}})
	if last.Solutions != allCounts[14] || known.Count != uniqueCounts[14] {
		t.Errorf("%d solutions in %d classes", last.Solutions, known.Count)
	}
}

func TestStreamWaitsBehindAShutGate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, gate := search.WithGate(t.Context())
		var found atomic.Int64
		go Backtracking.Stream(ctx, Problem{Size: 12}, Receiver{Found: func(Streamed) bool {
			if found.Add(1) == 1 {
				gate.Shut()
			}
			return true
		}})
		synctest.Wait()
		if found.Load() > complete.BatchSize {
			t.Errorf("it found %d solutions behind the gate", found.Load())
		}
		gate.Open()
		synctest.Wait()
		if found.Load() != allCounts[12] {
			t.Errorf("it found %d solutions in all", found.Load())
		}
	})
}
