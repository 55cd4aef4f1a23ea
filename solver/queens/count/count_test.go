package count

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"boardwalk/solver/queens"
	"boardwalk/solver/search"
)

// Published counts, by size: OEIS A000170 and A002562.
var (
	allCounts = []int64{
		0, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512, 95815104,
	}
	uniqueCounts = []int64{0, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939}
)

func eachKernel(t *testing.T, test func(*testing.T, Options)) {
	for _, kernel := range Kernels {
		t.Run(kernel.String(), func(t *testing.T) {
			if err := kernel.Check(); err != nil {
				t.Skip(err)
			}
			test(t, Options{Kernel: kernel})
		})
	}
}

func TestPublishedCounts(t *testing.T) {
	eachKernel(t, func(t *testing.T, options Options) {
		for size := 1; size < len(allCounts) && (size < 14 || !testing.Short()); size++ {
			got := Solutions(t.Context(), size, nil, options, nil)
			if got.All != allCounts[size] || got.Unique != uniqueCounts[size] || !got.Done {
				t.Errorf("size %d: %+v", size, got)
			}
		}
	})
}

func randomQueens(random *search.Random, size, count int) (fixed []queens.Square) {
	for tries := 0; len(fixed) < count && tries < 5000; tries++ {
		more := slices.Concat(fixed, []queens.Square{{Row: random.Below(size), Col: random.Below(size)}})
		if queens.CheckPeace(more, size) == nil {
			fixed = more
		}
	}
	return fixed
}

func TestKernelsAgreeWithBacktracking(t *testing.T) {
	random := search.NewRandom(1)
	var problems []queens.Problem
	for size := 1; size <= 13 && (size < 11 || !testing.Short()); size++ {
		problems = append(problems, queens.Problem{Size: size})
	}
	for range 150 {
		size := 1 + random.Below(queens.MaxSize)
		fixed := randomQueens(random, size, max(1, size-random.Below(11+size/8)))
		problems = append(problems, queens.Problem{Size: size, Fixed: fixed})
	}
	wanted := make([]int64, len(problems))
	for i, problem := range problems {
		last, _ := queens.Backtracking.List(t.Context(), problem, queens.Listener{})
		wanted[i] = last.Solutions
	}
	eachKernel(t, func(t *testing.T, options Options) {
		for i, problem := range problems {
			if got := Solutions(t.Context(), problem.Size, problem.Fixed, options, nil).All; got != wanted[i] {
				t.Errorf("%+v: %d, want %d", problem, got, wanted[i])
			}
		}
	})
}

func TestHeatAgreesWithTheListedSolutions(t *testing.T) {
	for _, problem := range []queens.Problem{
		{Size: 7}, {Size: 8}, {Size: 9, Fixed: []queens.Square{{Row: 3, Col: 1}}},
	} {
		size := problem.Size
		want := make([]int64, size*size)
		queens.Backtracking.List(t.Context(), problem, queens.Listener{Found: func(found queens.Find) bool {
			for row, col := range found.Board {
				want[row*size+col]++
			}
			return true
		}})
		for at, got := range Heat(t.Context(), size, problem.Fixed, Options{}, func([]int64) {}) {
			square := queens.Square{Row: at / size, Col: at % size}
			if _, attacked := square.Attacker(problem.Fixed); attacked || slices.Contains(problem.Fixed, square) {
				want[at] = Unknown
			}
			if got != want[at] {
				t.Errorf("size %d, %s: %d, want %d", size, square, got, want[at])
			}
		}
	}
}

func TestACountCanBeStopped(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if got := Solutions(ctx, queens.MaxSize, nil, Options{}, func(Totals) { cancel() }); got.Done {
		t.Errorf("got %+v", got)
	}
}

// classic is the baseline: one bit mask a row, and only the left half of the first row.
func classic(full, columns, left, right uint32) (found int64) {
	if columns == full {
		return 1
	}
	open := full &^ (columns | left | right)
	for ; open != 0; open &= open - 1 {
		if bit := open & -open; columns != 0 || bit*bit <= full {
			found += classic(full, columns|bit, (left|bit)<<1, (right|bit)>>1)
		}
	}
	return found
}

func BenchmarkSixteen(b *testing.B) {
	b.Run("baseline", func(b *testing.B) {
		for b.Loop() {
			classic(1<<16-1, 0, 0, 0)
		}
	})
	for _, kernel := range Kernels {
		b.Run(kernel.String(), func(b *testing.B) {
			if err := kernel.Check(); err != nil {
				b.Skip(err)
			}
			for b.Loop() {
				Solutions(b.Context(), 16, nil, Options{Threads: 1, Kernel: kernel}, nil)
			}
		})
	}
}

func ExampleSolutions() {
	totals := Solutions(context.Background(), 12, nil, Options{}, nil)
	fmt.Println(totals.All, totals.Unique)
	// Output: 14200 1787
}
