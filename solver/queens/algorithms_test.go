package queens

import (
	"slices"
	"testing"

	"boardwalk/solver/queens/internal/chess"
	"boardwalk/solver/search"
)

func keysOf(catalog *Catalog, unique bool) (keys []string) {
	for n := range catalog.Len(unique) {
		s := catalog.At(n+1, unique)
		keys = append(keys, s.Board.Key()+s.Label.String())
	}
	slices.Sort(keys)
	return keys
}

func TestEverySearchAgreesWithBacktracking(t *testing.T) {
	random := search.NewRandom(1)
	for round := range 90 {
		problem := Problem{Size: 1 + round%9, Seed: uint64(round)}
		for range round / 18 {
			queen := Square{Row: random.Below(problem.Size), Col: random.Below(problem.Size)}
			more := append(slices.Clip(problem.Fixed), queen)
			if CheckPeace(more, problem.Size) == nil {
				problem.Fixed = more
			}
		}
		truth, _ := catalogOf(t.Context(), Backtracking, problem)
		for _, algorithm := range Algorithms[1:] {
			catalog, _ := catalogOf(t.Context(), algorithm, problem)
			got, want := keysOf(catalog, false), keysOf(truth, false)
			agrees := slices.Equal(got, want) && slices.Equal(keysOf(catalog, true), keysOf(truth, true))
			if !algorithm.Complete && len(want) > 0 {
				agrees = len(got) == 1 && slices.Contains(want, got[0])
			}
			if !agrees {
				t.Fatalf("%s on %+v: %v, want %v", algorithm, problem, got, want)
			}
		}
	}
}

func TestLocalSearchesSolveLargeBoards(t *testing.T) {
	for size, algorithm := range map[int]Algorithm{
		2000: MinConflicts, 20: MinConflicts, 100_000: SwapRepair, 33: SwapRepair, 200: SwapRepair,
	} {
		first, _ := firstOf(t, algorithm, Problem{Size: size, Seed: 1})
		again, _ := firstOf(t, algorithm, Problem{Size: size, Seed: 1})
		_, _, clash := Clash(first.Board[:min(size, 2000)].Queens())
		if clash || len(first.Board) != size || !chess.Solved(first.Board) || !slices.Equal(first.Board, again.Board) {
			t.Errorf("%s fails on size %d", algorithm, size)
		}
	}
}

func BenchmarkAMillionQueens(b *testing.B) {
	for b.Loop() {
		SwapRepair.List(b.Context(), Problem{Size: 1_000_000}, Listener{Found: func(Find) bool { return true }})
	}
}

func TestNothingIsAskedWhenTheFixedQueensFillTheBoard(t *testing.T) {
	problem := Problem{Size: 4, Fixed: Board{1, 3, 0, 2}.Queens()}
	for _, algorithm := range Racers() {
		frames := []search.Frame[Snapshot]{{State: algorithm.New(problem).Snapshot()}}
		algorithm.Trace(problem, 1, func(frame search.Frame[Snapshot]) bool {
			frames = append(frames, frame)
			return true
		})
		if _, question, asked := algorithm.NextQuestion(frames); asked {
			t.Errorf("%s asks %q", algorithm, question.Text)
		}
	}
}
