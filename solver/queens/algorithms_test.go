package queens

import (
	"slices"
	"strings"
	"testing"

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
			more := append(slices.Clip(problem.Fixed), Square{random.Below(problem.Size), random.Below(problem.Size)})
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
		if clash || len(first.Board) != size || !first.Board.solved() || !slices.Equal(first.Board, again.Board) {
			t.Errorf("%s fails on size %d", algorithm, size)
		}
	}
	for _, board := range []Board{{0, 0}, {0, 1}, {1, 0}, {Empty}} {
		if board.solved() {
			t.Errorf("%v counts as solved", board)
		}
	}
}

func TestPermutationTestsEveryOrder(t *testing.T) {
	if _, last := catalogOf(t.Context(), Permutation, Problem{Size: 8}); last.Tried != 40320 || last.Solutions != 92 {
		t.Errorf("%d of %d", last.Solutions, last.Tried)
	}
}

func TestParseFixed(t *testing.T) {
	for _, typed := range []string{
		"b4 d5", "B4,D5", "Qb4; Qd5", "4,1 3,3", "(4, 1), (3, 3)", "{{4,1},{3,3}}", "4,1/3,3", "b4 3,3",
	} {
		if got, err := ParseFixed(typed, 8); Pairs(got) != "4,1/3,3" {
			t.Errorf("%q: %v, %v", typed, got, err)
		}
	}
	for typed, want := range map[string]string{
		"a1 h8": "a1 and h8 attack each other along a diagonal", "0,0 0,5": "along a row", "i1": "i1 is off",
		"a0": "a0 is off", "8,0": "8,0 is off",
		"-1,0": "off", "3": "not a square", "3,x": "not a column", "": "no square", "b4 b4": "two queens stand",
	} {
		if _, err := ParseFixed(typed, 8); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", typed, err)
		}
	}
}

func TestAClashNamesAQueenWhoseColumnHasNoLetter(t *testing.T) {
	_, err := ParseFixed("0,30 a32", 32)
	if err == nil || !strings.HasPrefix(err.Error(), "0,30 and a32 attack each other along a row") {
		t.Errorf("got %q", err)
	}
}

func BenchmarkAMillionQueens(b *testing.B) {
	for b.Loop() {
		SwapRepair.List(b.Context(), Problem{Size: 1_000_000}, Listener{Found: func(Find) bool { return true }})
	}
}
