package queens

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"boardwalk/solver/search"
)

// Published counts, by size: OEIS A000170 and A002562.
var (
	allCounts = []int64{
		0, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512, 95815104,
	}
	uniqueCounts = []int64{0, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939}
)

func catalogOf(ctx context.Context, algorithm Algorithm, problem Problem) (*Catalog, Snapshot) {
	catalog := &Catalog{}
	last, _ := algorithm.List(ctx, problem, Listener{Found: func(s Find) bool {
		catalog.Add(s.Solution, s.Unique)
		return true
	}})
	return catalog, last
}

func firstOf(t *testing.T, algorithm Algorithm, problem Problem) (first Solution, last Snapshot) {
	t.Helper()
	last, _ = algorithm.List(t.Context(), problem, Listener{Found: func(s Find) bool {
		first = s.Solution
		return false
	}})
	return first, last
}

func TestPublishedCounts(t *testing.T) {
	for size := 1; size <= 13 && (size < 12 || !testing.Short()); size++ {
		catalog, _ := catalogOf(t.Context(), Backtracking, Problem{Size: size})
		all, unique := catalog.Len(false), catalog.Len(true)
		if all != allCounts[size] || unique != uniqueCounts[size] {
			t.Errorf("size %d: %d solutions, %d unique", size, all, unique)
		}
	}
}

func TestHandoutLabels(t *testing.T) {
	for size, want := range map[int]string{
		4: "1302 #1 Unique Solution; 2031 #1 MIRRORED",
		6: "135024 #1 Unique Solution; 251403 #1 Rotated 090; 304152 #1 Mirrored + Rotated 090; 420531 #1 MIRRORED",
		5: "02413 #1 Unique Solution; 03142 #1 Mirrored + Rotated 270; " +
			"13024 #1 Rotated 180; 14203 #2 Unique Solution; " +
			"20314 #1 Mirrored + Rotated 090; 24130 #1 Rotated 090; 30241 #2 MIRRORED; 31420 #1 MIRRORED; " +
			"41302 #1 Rotated 270; 42031 #1 Mirrored + Rotated 180",
	} {
		catalog, _ := catalogOf(t.Context(), Backtracking, Problem{Size: size})
		var lines []string
		for n := range catalog.Len(false) {
			s := catalog.At(n+1, false)
			lines = append(lines, fmt.Sprintf("%s #%d %s", s.Board.Key(), s.Class, s.Label))
		}
		if got := strings.Join(lines, "; "); got != want {
			t.Errorf("size %d: %s", size, got)
		}
	}
}

func TestTheMapAgreesWithComputingEachLabel(t *testing.T) {
	catalog, _ := catalogOf(t.Context(), Backtracking, Problem{Size: 12})
	keys, bare := map[string]bool{}, map[string]bool{}
	for n := range catalog.Len(false) {
		s := catalog.At(n+1, false)
		if s.Label != s.Board.Label() || !slices.Equal(catalog.At(s.Class, true).Board, s.Board.Least()) {
			t.Fatalf("solution %d is %+v", n+1, s)
		}
		if members := len(s.Members()); members != 8 && members != 4 && members != 2 {
			t.Fatalf("solution %d has a class of %d", n+1, members)
		}
		keys[s.Board.Key()], bare[strings.ReplaceAll(s.Board.Key(), ",", "")] = true, true
	}
	if len(keys) != 14200 || len(bare) != 14166 {
		t.Errorf("%d keys, %d without commas", len(keys), len(bare))
	}
}

func TestHandoutCounters(t *testing.T) {
	for size, want := range map[int][2]Totals{
		4: {
			{Tried: 26, Placed: 8, Backtracks: 4, Solutions: 1},
			{Tried: 60, Placed: 16, Backtracks: 16, Solutions: 2},
		},
		8: {
			{Tried: 876, Placed: 113, Backtracks: 105, Solutions: 1},
			{Tried: 15720, Placed: 2056, Backtracks: 2056, Solutions: 92},
		},
	} {
		_, first := firstOf(t, Backtracking, Problem{Size: size})
		_, whole := catalogOf(t.Context(), Backtracking, Problem{Size: size})
		if got := [2]Totals{first.Totals, whole.Totals}; got != want {
			t.Errorf("size %d: %v, want %v", size, got, want)
		}
	}
}

func TestFirstSolutions(t *testing.T) {
	for size, want := range map[int]string{
		8: "04752613", 11: "0,2,4,6,8,10,1,3,5,7,9", 14: "0,2,4,6,11,9,12,3,13,8,1,5,7,10",
	} {
		if first, _ := firstOf(t, Backtracking, Problem{Size: size}); first.Board.Key() != want {
			t.Errorf("size %d: %s", size, first.Board.Key())
		}
	}
}

func TestListingStopsAtTheMemoryLimit(t *testing.T) {
	listener := Listener{Found: func(Find) bool { return true }}
	_, outcome := Backtracking.List(t.Context(), Problem{Size: 12, Memory: 1 << 16}, listener)
	if outcome != search.Limit {
		t.Errorf("outcome %v", outcome)
	}
}

func ExampleAlgorithm_List() {
	Backtracking.List(context.Background(), Problem{Size: 4}, Listener{Found: func(s Find) bool {
		fmt.Println(s.Board.Key(), s.Label)
		return true
	}})
	// Output:
	// 1302 Unique Solution
	// 2031 MIRRORED
}
