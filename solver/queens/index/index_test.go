package index

import (
	"context"
	"fmt"
	"reflect"
	"testing"

	"boardwalk/solver/queens"
	"boardwalk/solver/search"
)

func build(ctx context.Context, size int) *Index { return Build(ctx, size, 0, func(float64) {}) }

func TestTheIndexListsWhatBacktrackingDoes(t *testing.T) {
	for size := prefixRows + 1; size <= 11; size++ {
		x := build(t.Context(), size)
		catalog := &queens.Catalog{}
		problem := queens.Problem{Size: size}
		queens.Backtracking.List(t.Context(), problem, queens.Listener{Found: func(found queens.Find) bool {
			catalog.Add(found.Solution, found.Unique)
			return true
		}})
		for _, unique := range []bool{false, true} {
			if x.Len(unique) != catalog.Len(unique) {
				t.Fatalf("size %d has %d, want %d", size, x.Len(unique), catalog.Len(unique))
			}
			for n := range x.Len(unique) {
				x.From(n+1, unique, func(at int64, got queens.Solution) bool {
					want := catalog.At(at, unique)
					if !reflect.DeepEqual(got, want) || x.Number(got.Board, unique) != at {
						t.Fatalf("size %d, number %d: %v, want %v", size, at, got, want)
					}
					return at < n+3
				})
			}
		}
	}
}

func TestSixteen(t *testing.T) {
	if testing.Short() {
		t.Skip("a long sweep")
	}
	x := build(t.Context(), 16)
	if x.Len(false) != 14_772_512 || x.Len(true) != 1_846_955 {
		t.Errorf("%d solutions, %d unique", x.Len(false), x.Len(true))
	}
	// The last solution is the first, flipped left to right.
	x.From(x.Len(false), false, func(_ int64, last queens.Solution) bool {
		if last.Class != 1 || last.Label.String() != "Mirrored + Rotated 180" ||
			queens.CheckPeace(last.Board.Queens(), 16) != nil {
			t.Errorf("the last is %v", last)
		}
		return true
	})
}

func BenchmarkIndex(b *testing.B) {
	var x *Index
	b.Run("build", func(b *testing.B) {
		for b.Loop() {
			x = build(b.Context(), 16)
		}
	})
	b.Run("jump", func(b *testing.B) {
		for random := search.NewRandom(1); b.Loop(); {
			x.From(int64(1+random.Below(int(x.Len(false)))), false, func(int64, queens.Solution) bool { return false })
		}
	})
}

func ExampleIndex_From() {
	build(context.Background(), 8).From(92, false, func(_ int64, s queens.Solution) bool {
		fmt.Println(s.Board.Key(), s.Class, s.Label)
		return false
	})
	// Output: 73025164 1 Mirrored + Rotated 180
}
